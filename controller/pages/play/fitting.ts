// Shortens the briefing until the game's main control is in sight below it.
//
// It measures and does not assume, since any game may draw the play area. The feed gives way first,
// down to its last line. Then the tip folds into a button, a highlight about other players into its
// title, and the feed into its head. Then a board is drawn smaller. Last of all the feed goes,
// as the History tab has it too, and a game's style sheet may give way under `[data-tight]`.

import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const FOLDS = ["", "tip", "tip highlight", "tip highlight feed"];
const ALLOWED =
  '[data-choice]:not([aria-disabled="true"]), [data-choices]:not([data-choices="[]"])';
/** With no control to show, the feed still leaves this share of the room to the game. */
const GAMES_SHARE = 0.35;
const CLEARANCE_PX = 4;
/** Of a tall control such as a card, this much is enough to know it by. */
const TELLING_PX = 120;
const NARROWEST_BOARD_PX = 200;
/** About six letters. */
const NAME_PX = 48;

export function useFitting(briefing: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = briefing.current;
    const scroller = element?.closest(".scroller");
    if (!element || !scroller) return;
    const refit = () => fit(element, scroller);
    // Changes of content are fitted before they are painted; a font or a picture comes later.
    const contents = new MutationObserver((changes) => changes.some(isOfPage) && refit());
    contents.observe(scroller, { childList: true, characterData: true, subtree: true });
    const sizes = new ResizeObserver(() => requestAnimationFrame(refit));
    for (const box of [scroller, element.parentElement]) if (box) sizes.observe(box);
    refit();
    return () => {
      contents.disconnect();
      sizes.disconnect();
    };
  }, [briefing]);
}

/** The lights on a board change many times a second, and move nothing. */
function isOfPage({ target }: MutationRecord): boolean {
  return !(target instanceof Element ? target : target.parentElement)?.closest("svg, dialog");
}

function fit(briefing: HTMLElement, scroller: Element): void {
  const { scrollTop } = scroller;
  const main = mainControl(scroller);
  const room = scroller.clientHeight - (scroller.querySelector(".dock")?.clientHeight ?? 0);
  const board = scroller.querySelector<HTMLElement>(".board:not(dialog *)");
  if (board) board.style.maxWidth = "";
  briefing.removeAttribute("data-tight");
  const whole = !main || main === board || main.hasAttribute("data-main");
  const needed = (box: HTMLElement) => Math.min(box.offsetHeight, whole ? Infinity : TELLING_PX);
  const spare = (box = main ?? briefing) =>
    room - CLEARANCE_PX - topOf(box, scroller) - needed(box);

  const older = [...briefing.querySelectorAll<HTMLElement>(".feed > ol > li")].slice(0, -1);
  // In a folded feed the lines have no height.
  briefing.dataset.fold = "";
  for (const line of older) line.hidden = false;
  const heights = older.map((line) => line.offsetHeight);
  for (const line of older) line.hidden = true;
  for (const fold of main ? FOLDS : FOLDS.slice(0, 2)) {
    briefing.dataset.fold = fold;
    if (spare() >= 0) break;
  }
  narrowTools(briefing);
  // The reader's own highlight will go, and nothing else should change its size when it does.
  if (main && spare() < 0 && !briefing.querySelector("[data-own=true]")) {
    const narrowBoard = () => {
      if (!board || !main.contains(board)) return;
      const width = board.offsetWidth * (1 + spare() / board.offsetHeight);
      board.style.maxWidth = `${Math.max(NARROWEST_BOARD_PX, Math.floor(width))}px`;
    };
    narrowBoard();
    if (spare() < -CLEARANCE_PX) {
      briefing.setAttribute("data-tight", "");
      narrowBoard();
    }
  }

  let left = spare() - (main ? 0 : GAMES_SHARE * room);
  for (const line of older.reverse()) {
    left -= heights.pop() ?? 0;
    line.hidden = left < 0;
  }
  briefing.toggleAttribute(
    "data-shortened",
    (left < 0 && older.length > 0) || briefing.dataset.fold === FOLDS.at(-1),
  );
  if (scroller.scrollTop !== scrollTop) scroller.scrollTop = scrollTop;
}

/** Where the tools leave no room for the player's name, each one's word goes under its icon. */
function narrowTools(briefing: HTMLElement): void {
  const tools = briefing.querySelector(".tools");
  const name = tools?.querySelector("bdi");
  if (!tools || !name) return;
  tools.removeAttribute("data-narrow");
  tools.toggleAttribute("data-narrow", name.clientWidth < Math.min(name.scrollWidth, NAME_PX));
}

function mainControl(scroller: Element): HTMLElement | null {
  if (scroller.querySelector(".dock[data-main]")) return null;
  const first = (selector: string) =>
    [...scroller.querySelectorAll<HTMLElement>(selector)].find(
      (control) => control.offsetParent && !control.closest(".dock, dialog"),
    );
  const control = first("[data-main]") ?? first(ALLOWED);
  return control?.closest<HTMLElement>(".board") ?? control ?? null;
}

/** By offsets, which neither scrolling nor an animation changes. */
function topOf(element: HTMLElement, scroller: Element): number {
  let top = 0;
  let box: Element | null = element;
  while (box instanceof HTMLElement && box !== scroller) {
    top += box.offsetTop;
    box = box.offsetParent;
  }
  return top;
}
