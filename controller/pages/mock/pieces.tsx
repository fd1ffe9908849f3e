// The mock table's pieces, which stand in for the plain ones on every board of the page.

import { useContext, useRef } from "preact/hooks";
import { act } from "../app/toasts";
import { type Carried, describeTile, FrameContext, type MockHand } from "../kit/board-context";
import { Pieces } from "../kit/board-pieces";
import { classes } from "../kit/controls";
import { surface, useGame } from "../kit/game";
import { centreOf, placed, tileAt } from "../kit/geometry";
import { Icon } from "../kit/icons";
import { t } from "../kit/phrases";
import { Token } from "../kit/seats";
import { useStore } from "../kit/store";
import { send } from "../link/link";
import { type Hand, type Moves, useHand } from "./hand";

/** The handle of the endless supply of figures beside the board. */
const SPARE = "";

function put(piece: number, tile: string): Promise<boolean> {
  return act({ type: "mock", action: "put", piece, tile });
}

async function carry(from: string | null, to: string | null): Promise<void> {
  if (from !== to) await act({ type: "mock", action: "carry", at: from ?? "", tile: to ?? "" });
}

const SEAT_MOVES: Moves<number> = {
  lift: (piece) => void act({ type: "mock", action: "lift", piece }),
  slide(piece, tile) {
    if (!surface.value?.pieces.includes(tile)) void put(piece, tile);
  },
  /** Off the board is a knock. On a taken tile, the piece goes back where it came from. */
  async setDown(piece, from, tile) {
    if (tile === null) await act({ type: "mock", action: "knock", piece });
    // `act` would clear the refusal that says why the piece went back.
    else if (!(await put(piece, tile)) && from) {
      await send({ type: "mock", action: "put", piece, tile: from });
    }
  },
};

const FIGURE_MOVES: Moves<string> = { setDown: (_, from, tile) => carry(from, tile) };

export const MOCK_HAND: MockHand = {
  Pieces: ({ carried }) =>
    useGame().layout.length ? <FigureHandles carried={carried} /> : <SeatHandles />,
  carry,
};

/** A piece that is off the board waits in the tray. */
function SeatHandles() {
  const { seats, board, pieces: wanted } = useGame();
  const frame = useContext(FrameContext);
  const hand = useHand(SEAT_MOVES);
  const sensed = useStore(surface)?.pieces;
  // A bot's piece is in the air for part of its move, and should not fly to the tray and back.
  const lastSeen = useRef<(string | null)[]>([]);
  return (
    <>
      <Area hand={hand} />
      {seats.map(({ name, bot }, piece) => {
        const held = hand.held?.piece === piece ? hand.held : null;
        const tile = sensed?.[piece] ?? null;
        if (tile || bot === null || wanted[piece] === null) lastSeen.current[piece] = tile;
        const resting = lastSeen.current[piece];
        const point = held?.point ?? (resting ? centreOf(resting) : null);
        return (
          <button
            key={piece}
            type="button"
            class={classes(
              "piece handle",
              held && "held",
              !held && !tile && resting && "absent",
              !point && "in-tray",
              !point && !held && wanted[piece] === null && "spare",
            )}
            style={point ? placed(frame, point) : trayPlace(piece)}
            aria-label={t("{number}: {name}'s piece, {where}", {
              number: piece + 1,
              name,
              where: tile ? describeTile(board, tile) : t("off the board"),
            })}
            aria-pressed={held !== null}
            data-piece={piece}
            data-tile={tile ?? ""}
            {...hand.grip(piece, tile)}
          >
            <Token seat={piece} />
          </button>
        );
      })}
    </>
  );
}

function FigureHandles({ carried }: { carried: Carried | null }) {
  const { board } = useGame();
  const frame = useContext(FrameContext);
  const hand = useHand(FIGURE_MOVES);
  const occupied = useStore(surface)?.occupied ?? [];
  const { from, point } = hand.held ?? {};
  const spare = hand.held?.piece === SPARE ? hand.held : null;
  return (
    <>
      <Area hand={hand} />
      <Pieces carried={from && point ? { tile: from, point } : carried} />
      {occupied
        .filter((tile) => tileAt(frame, centreOf(tile)))
        .map((tile) => (
          <button
            key={tile}
            type="button"
            class="piece handle"
            style={placed(frame, centreOf(tile))}
            aria-label={t("Pick up the piece on {tile}", { tile: describeTile(board, tile) })}
            aria-pressed={from === tile}
            data-handle={tile}
            {...hand.grip(tile, tile)}
          />
        ))}
      <button
        type="button"
        class={classes("piece handle supply spare", spare && "held", !spare?.point && "in-tray")}
        style={spare?.point ? placed(frame, spare.point) : trayPlace(0)}
        aria-label={t("Pick up a piece from beside the board")}
        aria-pressed={spare !== null}
        data-handle={SPARE}
        {...hand.grip(SPARE, null)}
      >
        <Icon name="plus" />
      </button>
    </>
  );
}

/** Takes the tap that sets a held piece down. */
function Area<Id>({ hand }: { hand: Hand<Id> }) {
  const { board } = useGame();
  const over = hand.held?.tile;
  return (
    <>
      {/* biome-ignore lint/a11y: the arrow keys on a piece do the same. */}
      <div class={classes("mock-area", hand.held && "holding")} onClick={hand.tapBoard} />
      <p class="unseen" role="status">
        {over && t("Over {tile}. Enter sets it down.", { tile: describeTile(board, over) })}
      </p>
    </>
  );
}

function trayPlace(slot: number) {
  return { left: `calc(${slot + 0.5} * var(--slot))`, top: "var(--tray)" };
}
