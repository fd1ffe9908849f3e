// What a lying phone says. All of it is public: a request may quote a secret, so it is only pointed to.

import { useEffect, useRef } from "preact/hooks";
import { t } from "../kit/phrases";
import type { PlayView, TableView } from "../kit/protocol";
import type { Deck } from "../kit/ship-contract";
import type { Helm } from "./helm";
import { usePassing } from "./passing";
import type { Positions } from "./positions";

const ANNOUNCEMENT_MS = 5000;

export interface Words {
  text: string;
  tone: "news" | "lamp" | "bad";
  /** The answer is on the ordinary page. */
  pickUp?: boolean;
}

export function wordsOf(now: {
  table: TableView;
  play: PlayView;
  seat: number;
  online: boolean;
  deck: Deck;
  helm: Helm;
  positions: Positions;
  canSail: boolean;
  announcement: string | null;
}): Words {
  const { table, play, seat, deck, helm, positions } = now;
  const { hold, requests, notices, seats, you } = table;
  const lamp = (text: string, pickUp = false): Words => ({ text, tone: "lamp", pickUp });
  const place = positions.titleOf(seat);

  if (!now.online) return { text: t("Offline. Reconnecting to the table…"), tone: "bad" };
  if (helm.refusal) return { text: helm.refusal.text, tone: "bad" };
  if (requests.some(({ can_vote }) => can_vote)) {
    return lamp(t("The table asks for your yes or no. Pick up the phone to answer."), true);
  }
  if (deck.skip) return { text: deck.news, tone: "news" };
  if (helm.sliding) return lamp(t("Slide the phone after the ship, to {place}.", { place }));
  if (helm.unconfirmed) {
    return lamp(helm.unconfirmed.blocked || deck.warning(helm.unconfirmed));
  }
  if (positions.misplaced) return lamp(t("Put this phone on {place}.", { place }));
  if (hold && hold.code !== "rolling") return lamp(hold.text, you?.host && !requests.length);
  if (play.tapped === seat) {
    return lamp(
      t("{name} confirms the attack on their own phone.", { name: seats[play.active]?.name }),
    );
  }
  const absent = play.waiting_for.find((other) => seats[other]?.online === false);
  if (absent !== undefined)
    return lamp(t("{name} is offline. Wake the phone.", { name: seats[absent]?.name }));

  if (now.announcement) return lamp(now.announcement);
  const lasting = notices.find((notice) => notice.lasting);
  if (lasting && !play.asked) return lamp(lasting.text, true);

  const history = play.history.filter((line) => !line.private).slice(-2);
  const news = deck.news || history.map(({ text }) => text).join(" ");
  if (!play.asked || hold) return { text: news, tone: "news" };
  if (play.question === "roll" && deck.deeds.length) return lamp(deck.news || play.view.waiting);
  if (!deck.deeds.length) return lamp(deck.news || t("Pick up the phone to answer."), true);
  const unpractised = now.canSail && play.turn <= seats.length && !deck.news;
  return lamp(
    unpractised ? t("Swipe towards a square, and slide the phone after the ship.") : news,
  );
}

/** The latest notice, for a while after it comes. */
export function useAnnouncement({ notices }: TableView): string | null {
  const [text, setText] = usePassing<string>(ANNOUNCEMENT_MS);
  const latest = notices.at(-1);
  const heard = useRef(latest?.number);
  useEffect(() => {
    if (latest && latest.number !== heard.current) setText(latest.text);
    heard.current = latest?.number;
  }, [latest?.number]);
  return text;
}
