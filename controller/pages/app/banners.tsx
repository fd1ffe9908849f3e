// What cannot wait. It stands at the foot of the page, and moves into a sheet while one is open.

import { t } from "../kit/phrases";
import { openSheets } from "../kit/sheet";
import { useStore } from "../kit/store";
import { obstacle, status } from "../link/link";
import { nameForm } from "../link/typing";
import { Banner } from "./banner";
import { ReactionClock, StartClock } from "./clocks";
import { isTv, useTable } from "./context";
import { LastingNotice, MindedSeats } from "./notices";
import { Requests } from "./requests";
import { Toast } from "./toasts";

export function Banners({ toastless }: { toastless?: boolean }) {
  const { play } = useTable();
  const online = useStore(status) === "online";
  const reason = useStore(obstacle);
  return (
    <div class="banners">
      {!toastless && <Toast />}
      {!online && (
        <Banner icon="offline" tone="bad" text={t("Offline. Reconnecting to the table…")} />
      )}
      {reason && <Banner icon="warning" tone="bad" text={reason} />}
      {online && <Questions />}
      {online && play?.countdown && <ReactionClock countdown={play.countdown} asked={play.asked} />}
      {online && <Starting />}
    </div>
  );
}

/** `toastless`: the page draws `PageToast` somewhere else. */
export function PageBanners({ toastless }: { toastless?: boolean }) {
  return useStore(openSheets).length ? null : <Banners toastless={toastless} />;
}

export function PageToast() {
  return useStore(openSheets).length ? null : <Toast />;
}

/** There may be several, so they scroll before they fill a small screen. */
function Questions() {
  return (
    <div class="questions">
      <Requests />
      {!isTv() && <LastingNotice />}
      <MindedSeats />
    </div>
  );
}

function Starting() {
  const countdown = useTable().lobby?.countdown;
  const form = useStore(nameForm);
  const onTop = useStore(openSheets).length ? "sheet" : "page";
  // A form that is in sight shows the clock itself.
  if (!countdown || form === onTop) return null;
  return <StartClock countdown={countdown} typist={form !== null} />;
}
