// A pointer or a keyboard standing in for a hand on the mock table.

import { useContext, useRef, useState } from "preact/hooks";
import { FrameContext } from "../kit/board-context";
import { useDrag } from "../kit/board-drag";
import { asSeen, centreOf, type Point, pointUnder, tileAt } from "../kit/geometry";
import { Store } from "../kit/store";

const STEPS: Record<string, Point> = {
  ArrowLeft: { x: -100, y: 0 },
  ArrowRight: { x: 100, y: 0 },
  ArrowUp: { x: 0, y: -100 },
  ArrowDown: { x: 0, y: 100 },
};

/** A sliding piece stays on the board and trips each sensor on its way. Shift slides too. */
export const travel = new Store<"lift" | "slide">("lift");

export interface Held<Id> {
  piece: Id;
  /** Where it was picked up. */
  from: string | null;
  /** The tile that it is over. */
  tile: string | null;
  point: Point | null;
}

/** What the hand does to the table. */
export interface Moves<Id> {
  lift?(piece: Id): void;
  slide?(piece: Id, tile: string): void;
  /** To null is off the board. */
  setDown(piece: Id, from: string | null, tile: string | null): Promise<unknown>;
}

export type Hand<Id> = ReturnType<typeof useHand<Id>>;

export function useHand<Id>(moves: Moves<Id>) {
  const frame = useContext(FrameContext);
  const drag = useDrag();
  const [held, show] = useState<Held<Id> | null>(null);
  // Pointer events can come faster than the page is drawn.
  const now = useRef<Held<Id> | null>(null);
  const hold = (next: Held<Id>) => {
    now.current = next;
    show(next);
  };

  const pickUp = (piece: Id, from: string | null, slide: boolean) => {
    if (now.current?.piece === piece) return;
    if (now.current) void putBack();
    hold({ piece, from, tile: from, point: from ? centreOf(from) : null });
    if (from && !slide) moves.lift?.(piece);
  };

  const setDown = async (tile: string | null) => {
    if (!now.current) return;
    const { piece, from } = now.current;
    const landing = { piece, from, tile, point: tile ? centreOf(tile) : null };
    now.current = null;
    show(landing);
    await moves.setDown(piece, from, tile);
    show((shown) => (shown === landing ? null : shown));
  };
  const putBack = () => setDown(now.current?.from ?? null);

  /** From beside the board, any arrow brings a piece to the nearest corner. */
  const stepped = (point: Point | null, step: Point) => {
    const seen = point && asSeen(frame, point);
    const next = seen ? { x: seen.x + step.x, y: seen.y + step.y } : null;
    return tileAt(frame, asSeen(frame, next ?? { x: 50, y: frame.rows * 100 - 50 }));
  };

  const grip = (piece: Id, standing: string | null) => ({
    ...drag({
      move(point, shift) {
        const slide = shift || travel.value === "slide";
        pickUp(piece, standing, slide);
        const tile = tileAt(frame, point);
        if (slide && tile && tile !== now.current?.tile) moves.slide?.(piece, tile);
        if (now.current) hold({ ...now.current, point, tile });
      },
      drop: (point) => void setDown(tileAt(frame, point)),
      cancel: putBack,
      tap() {
        if (now.current?.piece === piece) void setDown(now.current.tile);
        else pickUp(piece, standing, false);
      },
    }),
    onKeyDown(event: KeyboardEvent) {
      const step = STEPS[event.key];
      if (!step && !["Escape", "Delete", "Backspace"].includes(event.key)) return;
      event.preventDefault();
      if (event.key === "Escape") return void putBack();
      pickUp(piece, standing, false);
      if (!step || !now.current) return void setDown(null);
      const tile = stepped(now.current.point, step);
      if (tile) hold({ ...now.current, tile, point: centreOf(tile) });
    },
  });

  const tapBoard = (event: MouseEvent) => void setDown(tileAt(frame, pointUnder(frame, event)));
  return { held, grip, tapBoard };
}
