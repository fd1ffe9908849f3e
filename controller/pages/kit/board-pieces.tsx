// The figures on a board, and the marks that say where one should go.

import { useContext, useRef } from "preact/hooks";
import { type Carried, describeTile, FrameContext, LiftedContext } from "./board-context";
import { byOccupancy, byRules, type Standing } from "./board-standing";
import { classes } from "./controls";
import { FixesContext, GameContext, ScreensContext, surface, useGame } from "./game";
import { centreOf, placed } from "./geometry";
import { Guard } from "./guard";
import { inContext, t } from "./phrases";
import type { Piece } from "./protocol";
import { Token } from "./seats";
import { useStore } from "./store";
import { capitalised } from "./words";

const MOST_LETTERS = 3;

/** The pieces where the sensors have them or, without sensors, where the rules do. */
export function Pieces({ carried = null }: { carried?: Carried | null }) {
  return useGame().layout.length ? <Figures carried={carried} /> : <SeatPieces carried={carried} />;
}

/** The tile on which each seat's one piece is drawn. */
export function useSeatTiles(): { tile: string | undefined; lifted: boolean }[] {
  const { pieces, board } = useGame();
  const sensed = useStore(surface)?.pieces;
  const live = useContext(FixesContext) !== null;
  return pieces.map((id, seat) => {
    const own = id === null ? [] : (board.places[id]?.tiles ?? []);
    const standing = live ? sensed?.[seat] : null;
    const sharing = pieces.slice(0, seat).filter((other) => other === id).length;
    return { tile: standing ?? own[sharing % own.length], lifted: live && !!sensed && !standing };
  });
}

function SeatPieces({ carried }: { carried: Carried | null }) {
  const { seats, board, seat: own } = useGame();
  const frame = useContext(FrameContext);
  return (
    <>
      {useSeatTiles().map(({ tile, lifted }, seat) => {
        if (!tile) return null;
        const held = seat === own ? carried : null;
        return (
          <span
            key={seat}
            class={classes("piece", lifted && "absent", held && "held")}
            style={placed(frame, held?.point ?? centreOf(tile))}
            role="img"
            aria-label={t("{name}: {place}", {
              name: seats[seat]?.name,
              place: describeTile(board, tile),
            })}
            data-piece={seat}
            data-tile={tile}
          >
            <Token seat={seat} />
          </span>
        );
      })}
    </>
  );
}

function useStanding(): Standing[] {
  const { board, layout, active } = useGame();
  const occupied = useStore(surface)?.occupied;
  const live = useContext(FixesContext) !== null;
  const last = useRef<Standing[]>([]);
  const wanted = byRules(board, layout);
  last.current = live && occupied ? byOccupancy(wanted, occupied, last.current, active) : wanted;
  // An element that changes its place in the document jumps instead of gliding.
  return last.current.sort((first, second) => (first.piece.id < second.piece.id ? -1 : 1));
}

function Figures({ carried }: { carried: Carried | null }) {
  const { seats, board } = useGame();
  const frame = useContext(FrameContext);
  return (
    <>
      {useStanding().map(({ piece, tile, absent }) => {
        const held = carried?.tile === tile ? carried : null;
        const kind = piece.kind ? inContext("piece", piece.kind) : t("piece");
        const where = describeTile(board, tile);
        const owner = seats[piece.owner ?? -1]?.name;
        return (
          <span
            key={piece.id}
            class={classes("piece", absent && "absent", held && "held")}
            style={placed(frame, held?.point ?? centreOf(tile))}
            role="img"
            aria-label={
              owner
                ? t("{owner}'s {kind}: {where}", { owner, kind, where })
                : `${capitalised(kind)}: ${where}`
            }
            data-figure={piece.id}
            data-tile={absent ? "" : tile}
          >
            <PieceFace piece={piece} />
          </span>
        );
      })}
    </>
  );
}

/** The game's own drawing of a figure, or else ours. */
function PieceFace({ piece }: { piece: Piece }) {
  const { Piece: Own } = useContext(ScreensContext);
  const plain = <PlainFigure piece={piece} />;
  if (!Own || !piece.kind) return plain;
  return (
    <Guard instead={plain}>
      <svg class="piece-face" viewBox="0 0 100 100" aria-hidden="true">
        <Own piece={piece} />
      </svg>
    </Guard>
  );
}

/** Its owner's shape and colour, and enough letters of its kind to tell it from the others. */
function PlainFigure({ piece: { owner, kind } }: { piece: Piece }) {
  const others = useGame().layout.filter((other) => other.kind !== kind);
  let letters = 1;
  const isShared = () => others.some((other) => other.kind.startsWith(kind.slice(0, letters)));
  while (letters < MOST_LETTERS && isShared()) letters += 1;
  return (
    <>
      <svg class="piece-kind" viewBox="0 0 40 40" aria-hidden="true">
        {owner === null && <path class="token-body" d="M20 0 41 35H-1z" fill="#d9d4c7" />}
        <text x="20" y={owner === null ? 29 : 26} font-size={22 - 3 * letters}>
          {capitalised(kind.slice(0, letters)) || "?"}
        </text>
      </svg>
      {owner !== null && <Token seat={owner} />}
    </>
  );
}

/** Where a hand must put a piece, and where a lifted one came from. */
export function Goals() {
  const game = useContext(GameContext);
  const frame = useContext(FrameContext);
  const fixes = useContext(FixesContext);
  const lifted = useContext(LiftedContext);
  if (!fixes) return null;
  const standing = game ? byRules(game.board, game.layout) : [];
  const goals = new Map([
    ...lifted.map(({ tile, seat }) => [tile, seat] as const),
    ...fixes.flatMap(({ to: [tile], seat }) => (tile ? [[tile, seat] as const] : [])),
  ]);
  return (
    <>
      {[...goals].map(([tile, seat]) => {
        const piece = standing.find((one) => one.tile === tile)?.piece;
        return (
          <span key={tile} class="board-goal" style={placed(frame, centreOf(tile))}>
            {piece ? <PieceFace piece={piece} /> : seat !== null && <Token seat={seat} />}
          </span>
        );
      })}
    </>
  );
}
