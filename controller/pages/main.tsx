import "./styles/theme.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/options.css";
import "./styles/cards.css";
import "./styles/seats.css";
import "./styles/story.css";
import "./styles/board.css";
import "./styles/die.css";
import "./styles/phone.css";
import "./styles/notices.css";
import "./styles/lobby.css";
import "./styles/after.css";
import "./styles/mock.css";
import "./styles/tv.css";
import "./styles/welcome.css";
import "./styles/stage.css";
import "./styles/solo.css";

import { unlockSound } from "./app/alerts";
import { keepBackInside } from "./app/back";
import { dropSecondTaps } from "./app/double-tap";
import { lazy } from "./app/lazy";
import { followScheme } from "./app/looks";
import { Splash } from "./app/splash";
import { isTooOld, showPage } from "./browsers";
import { onlookerIdentity, playerIdentity } from "./link/identity";
import { start } from "./link/link";
import { Phone } from "./phone/phone";
import { Root } from "./root";

// A game's screens import the kit from this same file, so that there is one Preact.
export * from "./kit";

const PAGES = {
  phone: () => <Phone />,
  table: lazy(async () => (await import("./on-demand")).TablePage, Splash),
  solo: lazy(async () => (await import("./on-demand")).SoloPage, Splash),
};
const path = location.pathname.split("/").pop();
const page = path === "table" || path === "solo" ? path : "phone";

document.documentElement.dataset.page = page;
followScheme();
if (page !== "table") unlockSound();
if (!isTooOld) {
  dropSecondTaps();
  keepBackInside();
  start(page === "table" ? onlookerIdentity() : playerIdentity());
  showPage(<Root Page={PAGES[page]} />);
}
