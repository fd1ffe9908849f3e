// A glance at what is private, for as long as a button is held.

import { useEffect, useState } from "preact/hooks";
import { Fitted } from "../app/fitted";
import { findOption } from "../kit/choices";
import { Icon } from "../kit/icons";
import { t } from "../kit/phrases";
import type { PlayView } from "../kit/protocol";
import type { OpenOption } from "../kit/ship-contract";

/** A brush of the button while the phone is slid must not show the table a hand. */
const DELAY_MS = 250;
/** More than this many secret choices are a shop or a hand, which need the ordinary page. */
const FEW = 4;

export function Peek(props: { play: PlayView; open: OpenOption[]; onLook: () => void }) {
  const [held, setHeld] = useState(false);
  const [shown, setShown] = useState(false);
  const release = () => setHeld(false);
  useEffect(() => {
    setShown(false);
    if (!held) return;
    const timer = setTimeout(() => {
      setShown(true);
      props.onLook();
    }, DELAY_MS);
    document.addEventListener("visibilitychange", release);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", release);
    };
  }, [held]);
  return (
    <>
      <button
        type="button"
        class="button plain"
        data-no-swipe
        onPointerDown={() => setHeld(true)}
        onPointerUp={release}
        onPointerCancel={release}
        onPointerLeave={release}
        onKeyDown={({ key }) => [" ", "Enter"].includes(key) && setHeld(true)}
        onKeyUp={release}
        onBlur={release}
      >
        <Icon name="eye" /> {t("Hold to look")}
      </button>
      {held && shown && <Belongings {...props} />}
    </>
  );
}

function Belongings({ play, open }: { play: PlayView; open: OpenOption[] }) {
  const { panels, options, alert } = play.view;
  const news = play.history.filter((line) => line.private && line.turn === play.turn).slice(-2);
  const secret = options.filter(
    ({ choice, blocked }) => !blocked && choice.do !== "cancel" && !findOption(open, choice),
  );
  return (
    <div role="alert">
      <Fitted class="ship-peek">
        {alert && <strong>{alert}</strong>}
        {news.length > 0 && <p>{news.map(({ text }) => text).join(" ")}</p>}
        {secret.length > 0 && secret.length <= FEW && (
          <section>
            <h2 class="eyebrow">{t("If you pick up the phone")}</h2>
            {secret.map(({ label }) => (
              <p key={label}>
                <strong>{label}</strong>
              </p>
            ))}
          </section>
        )}
        {panels.map(({ id, title, items }) => (
          <section key={id}>
            <h2 class="eyebrow">{title}</h2>
            {items.map((item) => (
              <p key={item.id} class={item.working?.length ? "" : "brief"}>
                <strong>{item.title}</strong> <small>{item.badge}</small>{" "}
                {item.working?.map((line) => (
                  <small key={line}>{line}</small>
                ))}
              </p>
            ))}
          </section>
        ))}
      </Fitted>
    </div>
  );
}
