// Tells the table that a name is being entered here, so that the game does not start unawares.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Store, useStore } from "../kit/store";
import { latest, send, status } from "./link";

/** The table forgets after 30 seconds. */
const RENEW_MS = 10_000;
/** A form that nobody has touched for this long belongs to an onlooker. */
const IDLE_MS = 60_000;

/** Where this phone shows a form for a name, if it does. */
export const nameForm = new Store<"page" | "sheet" | null>(null);

/** `begun`: something has been typed, and has yet to be sent. */
export function useTyping(begun: boolean): void {
  const online = useStore(status) === "online";
  const { visible, idle } = useAttention();
  const typing = online && visible && (begun || !idle);
  // An ordinary effect waits for a frame, and a hidden page draws none.
  useLayoutEffect(() => {
    if (!typing) return;
    const say = (typing: boolean) => {
      if (latest.value?.table.lobby) void send({ type: "typing", typing });
    };
    say(true);
    const timer = setInterval(say, RENEW_MS, true);
    return () => {
      clearInterval(timer);
      say(false);
    };
  }, [typing]);
}

function useAttention(): { visible: boolean; idle: boolean } {
  const [visible, setVisible] = useState(!document.hidden);
  const [idle, setIdle] = useState(false);
  useEffect(() => {
    let timer = setTimeout(setIdle, IDLE_MS, true);
    const stir = () => {
      setVisible(!document.hidden);
      setIdle(false);
      clearTimeout(timer);
      timer = setTimeout(setIdle, IDLE_MS, true);
    };
    const events = ["visibilitychange", "pointerdown", "keydown"];
    for (const event of events) document.addEventListener(event, stir);
    return () => {
      clearTimeout(timer);
      for (const event of events) document.removeEventListener(event, stir);
    };
  }, []);
  return { visible, idle };
}
