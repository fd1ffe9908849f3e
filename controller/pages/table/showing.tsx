// What the room should watch now: each highlight in its turn, or else the game's own spotlight.

import { useEffect, useState } from "preact/hooks";
import { Fitted } from "../app/fitted";
import { Spotlight } from "../app/public-facts";
import { useGame } from "../kit/game";
import { type HighlightLine, HighlightPicture, highlightLines } from "../kit/highlight";

/** How long one stays after its last change: with nothing new to show, and once play moves on. */
const LONGEST_MS = 12_000;
const SHORTEST_MS = 5000;
/** Bots can outrun the screen. It skips ahead rather than fall further behind than this. */
const MOST_WAITING = 2;

function useShownHighlight(): HighlightLine | undefined {
  const { history, turn } = useGame();
  const last = history.at(-1)?.number ?? 0;
  // A page that has just opened shows only what belongs to this turn.
  const [done, setDone] = useState(() =>
    Math.max(0, ...history.filter((line) => line.turn < turn).map(({ number }) => number)),
  );
  // After an undo, new lines take the numbers of those that went.
  if (done > last) setDone(last);

  const unseen = highlightLines(history)
    .filter(({ number }) => number > done)
    .sort((first, second) => first.number - second.number);
  const [line] = unseen.slice(-1 - MOST_WAITING);
  const [ripe, setRipe] = useState<number | null>(null);
  useEffect(() => {
    if (!line) return;
    const timers = [
      setTimeout(() => setRipe(line.number), SHORTEST_MS),
      setTimeout(() => setDone(line.number), LONGEST_MS),
    ];
    return () => {
      timers.forEach(clearTimeout);
      setRipe(null);
    };
  }, [line?.number]);

  const overtaken = unseen.length > 1 || (history.at(-1)?.turn ?? 0) > (line?.turn ?? 0);
  useEffect(() => {
    if (ripe !== null && overtaken) setDone(ripe);
  }, [ripe, overtaken]);
  return line;
}

/** It lies over a corner of the board. */
export function Showing() {
  const line = useShownHighlight();
  if (!line) return <Spotlight />;
  const { highlight } = line.detail;
  return (
    <Fitted key={`${line.turn} ${highlight.id}`} class="tv-highlight">
      <HighlightPicture highlight={highlight} />
    </Fitted>
  );
}
