import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  type BoardProps,
  type Carried,
  FrameContext,
  HandContext,
  LargeBoardContext,
  type WantedBoard,
} from "./board-context";
import { Picks } from "./board-picks";
import { Goals, Pieces } from "./board-pieces";
import { Button } from "./controls";
import { FixesContext, GameContext, ScreensContext, surface, useGame } from "./game";
import { asSeen, centreOf, shapeOf, tilesOf } from "./geometry";
import { Guard } from "./guard";
import { t } from "./phrases";
import type { BoardDocument } from "./protocol";
import { Sheet } from "./sheet";
import { type Store, useStore } from "./store";

/** The game's board with its live lights and pieces. On a mock table they can be handled. */
export function Board(props: BoardProps) {
  const large = useContext(LargeBoardContext);
  return large ? <DrawnLarge on={large} props={props} /> : <DrawnHere {...props} />;
}

function DrawnHere({ options = [], children, turned, overlay }: BoardProps) {
  const { board } = useGame();
  const Figures = useContext(HandContext)?.Pieces ?? Pieces;
  const [carried, setCarried] = useState<Carried | null>(null);
  return (
    <BoardFace board={board} layer={children} turned={turned}>
      <Figures carried={options.length ? carried : null} />
      {options.length > 0 && <Picks options={options} onCarry={setCarried} />}
      {overlay}
    </BoardFace>
  );
}

function DrawnLarge({ on, props }: { on: Store<WantedBoard | null>; props: BoardProps }) {
  const game = useGame();
  const marker = useRef<HTMLElement>(null);
  const [inSheet, setInSheet] = useState(false);
  useLayoutEffect(() => {
    // A sheet puts the large board out of reach.
    if (inSheet || marker.current?.closest("dialog")) return setInSheet(true);
    const wanted = { game, props };
    on.set(wanted);
    return () => void (on.value === wanted && on.set(null));
  });
  return inSheet ? <DrawnHere {...props} /> : <span ref={marker} hidden />;
}

/** Opens the board at a size where its small print can be read. A wide screen needs none. */
export function Magnifier({ label, children }: { label: string; children?: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        tone="quiet"
        icon="search"
        class="magnifier"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
      {open && (
        <Sheet title={t("Scroll to look around")} class="magnified" onClose={() => setOpen(false)}>
          <DrawnHere>{children}</DrawnHere>
        </Sheet>
      )}
    </>
  );
}

/** The board's art as the source of an image, in which it can run no script and load nothing. */
export function artOf({ art }: BoardDocument): string {
  return `data:image/svg+xml,${encodeURIComponent(art)}`;
}

/** Everything of a board but its pieces. It needs no game in play. */
function BoardFace(props: {
  board: BoardDocument;
  layer?: ComponentChildren;
  turned?: boolean;
  children?: ComponentChildren;
}) {
  const { board, turned } = props;
  const { art, columns, rows } = board;
  const game = useContext(GameContext);
  const fixes = useContext(FixesContext);
  const { BoardLayer } = useContext(ScreensContext);
  const source = useMemo(() => artOf(board), [board]);
  const frame = useMemo(() => ({ columns, rows, turned }), [columns, rows, turned]);
  return (
    <FrameContext.Provider value={frame}>
      <div class={turned ? "board turned" : "board"} style={shapeOf(frame)}>
        {art && <img src={source} alt="" draggable={false} />}
        <svg viewBox={`0 0 ${columns * 100} ${rows * 100}`} aria-hidden="true">
          {!art && <PlainGrid board={board} />}
          <g transform={turned ? `rotate(180 ${columns * 50} ${rows * 50})` : undefined}>
            {fixes && <Lights />}
            <Guard>{game && BoardLayer && <BoardLayer {...game} />}</Guard>
            {props.layer}
          </g>
        </svg>
        <Goals />
        {props.children}
      </div>
    </FrameContext.Provider>
  );
}

function PlainGrid({ board }: { board: BoardDocument }) {
  const frame = useContext(FrameContext);
  return (
    <g class="board-grid">
      {tilesOf(frame).map((tile) => {
        const { x, y } = asSeen(frame, centreOf(tile));
        const place = Object.values(board.places).find(({ tiles }) => tiles[0] === tile);
        return (
          <g key={tile}>
            <rect x={x - 47} y={y - 47} width="94" height="94" rx="10" />
            <text x={x - 40} y={y - 28}>
              {place?.title}
            </text>
          </g>
        );
      })}
    </g>
  );
}

function Lights() {
  const table = useStore(surface);
  if (!table) return null;
  return (
    <g class="board-lights">
      {tilesOf(table).map((tile, index) => {
        const channels = (table.lights[index]?.match(/../g) ?? []).map((pair) =>
          Number.parseInt(pair, 16),
        );
        const brightest = Math.max(0, ...channels);
        if (!brightest) return null;
        // A dim LED is a faint light, not a dark colour.
        const colour = `rgb(${channels.map((channel) => Math.round((channel * 255) / brightest)).join()})`;
        const { x, y } = centreOf(tile);
        const square = { x: x - 44, y: y - 44, width: 88, height: 88, rx: 12 };
        return (
          <g key={tile} opacity={Math.sqrt(brightest / 255)} data-light={tile}>
            <rect {...square} class="light-rim" />
            <rect {...square} class="light-glow" fill={colour} stroke={colour} />
          </g>
        );
      })}
    </g>
  );
}
