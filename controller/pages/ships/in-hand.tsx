// The ordinary page on a phone that has been picked up. Left alone, it covers itself.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "../kit/controls";
import { t } from "../kit/phrases";
import { useStore } from "../kit/store";
import { setting } from "../link/memory";

const idle = () => ({
  short: { seconds: 30, text: t("Private. It covers itself after 30 seconds untouched.") },
  long: { seconds: 300, text: t("Private. It covers itself after 5 minutes untouched.") },
});
/** A page cannot tell that a screen reader is moving through it, so its user needs longer. */
const patience = setting("ships.patience", ["short", "long"]);
/** Not `scroll` or `focusin`, which the page causes too. */
const SIGNS_OF_LIFE = ["pointerdown", "click", "keydown", "wheel"];

/** `waiting`: its player must keep it in hand while another thinks. */
export function InHand(props: {
  waiting: boolean;
  onPutDown: () => void;
  children: ComponentChildren;
}) {
  const chosen = useStore(patience);
  const { seconds, text } = idle()[props.waiting ? "long" : chosen];
  const fuse = useRef<HTMLSpanElement>(null);
  // An ordinary effect waits for a frame, during which the old timer could still cover the page.
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const restart = () => {
      clearTimeout(timer);
      timer = setTimeout(props.onPutDown, 1000 * seconds);
      for (const burning of fuse.current?.getAnimations() ?? []) burning.currentTime = 0;
    };
    restart();
    for (const name of SIGNS_OF_LIFE) document.addEventListener(name, restart, true);
    document.addEventListener("visibilitychange", props.onPutDown);
    return () => {
      clearTimeout(timer);
      for (const name of SIGNS_OF_LIFE) document.removeEventListener(name, restart, true);
      document.removeEventListener("visibilitychange", props.onPutDown);
    };
  }, [seconds]);
  return (
    <>
      <section class="ship-in-hand" aria-label={t("Picked up")}>
        <p role="status">{text}</p>
        {!props.waiting && (
          <IconButton
            icon="clock"
            label={chosen === "short" ? t("Give me longer") : t("Cover sooner")}
            onClick={() => patience.set(chosen === "short" ? "long" : "short")}
          />
        )}
        <Button onClick={props.onPutDown}>{t("Put down")}</Button>
        <span ref={fuse} class="ship-fuse" style={{ animationDuration: `${seconds}s` }} />
      </section>
      {props.children}
    </>
  );
}
