// Commands whose answer is a document, such as a page of history.

import { useEffect, useState } from "preact/hooks";
import type { Command } from "../kit/protocol";
import { type Store, useStore } from "../kit/store";
import { send, status } from "./link";

/** The document is not left in its store, since the phone's next holder may not read it. */
export async function ask<T>(command: Command, store: Store<T | null>): Promise<T | string> {
  let heard = null as T | null;
  const stop = store.listen((document) => {
    heard = document ?? heard;
  });
  const answer = await send(command);
  stop();
  store.set(null);
  return answer.type === "refused" ? answer.text : (heard ?? "");
}

/** The document, or why there is none, or null at first. It is asked for anew as `moment` changes. */
export function useAsked<T>(command: Command, store: Store<T | null>, moment: unknown) {
  const [answer, setAnswer] = useState<T | string | null>(null);
  const online = useStore(status) === "online";
  useEffect(() => {
    let wanted = true;
    void ask(command, store).then((heard) => wanted && setAnswer(heard));
    return () => {
      wanted = false;
    };
  }, [moment, online]);
  return answer;
}
