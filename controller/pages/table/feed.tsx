import { useRef } from "preact/hooks";
import { useFit } from "../app/fitted";
import { classes } from "../kit/controls";
import { useGame } from "../kit/game";
import { t } from "../kit/phrases";

const MOST_LINES = 16;

/** As many of the latest lines as fit whole. A rule stands between one turn and the next. */
export function Feed() {
  const lines = useGame().history.slice(-MOST_LINES);
  const list = useRef<HTMLOListElement>(null);
  useFit(() => list.current && hideOldest(list.current), list);
  const recent = lines.at(-1)?.turn;
  return (
    <ol ref={list} class="tv-feed" aria-label={t("Latest")}>
      {lines.map(({ number, turn, text }, index) => (
        <li
          key={number}
          class={classes(turn === recent && "recent", turn !== lines[index - 1]?.turn && "first")}
        >
          {text}
        </li>
      ))}
    </ol>
  );
}

function hideOldest(list: HTMLElement): void {
  const items = [...list.querySelectorAll("li")];
  for (const item of items) item.hidden = false;
  const room = list.clientHeight;
  const heights = items.map((item) => item.offsetHeight);
  let needed = heights.reduce((sum, height) => sum + height, 0);
  for (const [index, item] of items.slice(0, -1).entries()) {
    if (needed <= room + 1) break;
    item.hidden = true;
    needed -= heights[index] ?? 0;
  }
}
