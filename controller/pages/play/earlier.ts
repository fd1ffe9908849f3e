// The lines of history that are older than those in the view, or that only the end reveals.

import { useEffect, useState } from "preact/hooks";
import { toast } from "../app/toasts";
import { locale } from "../kit/phrases";
import type { Line, PlayView } from "../kit/protocol";
import { useStore } from "../kit/store";
import { ask } from "../link/asking";
import { historyPage, status } from "../link/link";

function readPage(savedAs: number, before: number | null) {
  return ask({ type: "read-history", saved_as: savedAs, before }, historyPage);
}

/** After a gap, as when the phone has slept, the older lines are dropped. */
function joined(read: Line[], latest: Line[]): Line[] {
  const first = latest[0]?.number ?? 1;
  const older = read.filter(({ number }) => number < first);
  return older.at(-1)?.number === first - 1 ? [...older, ...latest] : latest;
}

/** The view's lines, those that have left it since, and the pages that `readEarlier` has added. */
function useGathered({ saved_as: savedAs, history: latest }: PlayView) {
  const [read, setRead] = useState<Line[]>([]);
  useEffect(() => setRead((had) => joined(had, latest)), [latest]);
  // What was read in another language is read again.
  useEffect(() => setRead(latest), [locale()]);
  const lines = joined(read, latest);
  const start = lines[0]?.number ?? 1;
  /** Resolves to the reason, if it fails. */
  const readEarlier = async () => {
    const page = await readPage(savedAs, start);
    if (typeof page === "string") return page;
    setRead((had) => (had[0]?.number === start ? [...page.lines, ...had] : had));
  };
  return { lines, start, readEarlier };
}

/** Every line after the one numbered `since`, however far back that is. */
export function useLinesAfter(play: PlayView, since: number): Line[] {
  const { lines, start, readEarlier } = useGathered(play);
  // A finished game's pages are numbered afresh, and would not join the view's lines.
  const wanted = useStore(status) === "online" && !play.result && start > since + 1;
  useEffect(() => {
    if (wanted) void readEarlier();
  }, [wanted, start]);
  return lines.filter(({ number }) => number > since);
}

/** `more` asks for the page before the first line, and is null once that is the first of all. */
export function useWholeHistory(play: PlayView, mayAsk: boolean) {
  const gathered = useGathered(play);
  // Once the game is over, the table tells it again with its secrets.
  const [retold, setRetold] = useState<Line[]>([]);
  const over = mayAsk && play.result !== null;
  const readRetold = async (after: Line[]) => {
    const page = await readPage(play.saved_as, after[0]?.number ?? null);
    if (typeof page === "string") return page;
    setRetold([...page.lines, ...after]);
  };
  useEffect(() => {
    if (over) void readRetold([]);
  }, [over, locale()]);

  const lines = over && retold.length ? retold : gathered.lines;
  const more = async () => {
    const failure = await (over ? readRetold(retold) : gathered.readEarlier());
    if (failure) toast(failure, "refusal");
  };
  return { lines, more: mayAsk && (lines[0]?.number ?? 1) > 1 ? more : null };
}
