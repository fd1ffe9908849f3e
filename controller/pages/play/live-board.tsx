import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { useTable } from "../app/context";
import { Board } from "../kit/board";
import {
  type BoardProps,
  HandContext,
  LiftedContext,
  type WantedBoard,
} from "../kit/board-context";
import { FixesContext, GameContext, useGame } from "../kit/game";
import { type Store, useStore } from "../kit/store";
import { MockControls } from "../mock/controls";
import { MOCK_HAND } from "../mock/pieces";

/** Tells every board inside what the table senses, unless play is on phones or `replaying`. */
export function SensedBoards(props: { replaying: boolean; children: ComponentChildren }) {
  const { board, you, play, preferences } = useTable();
  const sensed = !props.replaying && (play?.on_board ?? !preferences.phones_only);
  const handled = sensed && board.mock && you !== null && !play?.result;
  return (
    <FixesContext.Provider value={sensed ? board.fixes : null}>
      <LiftedContext.Provider value={board.lifted}>
        <HandContext.Provider value={handled ? MOCK_HAND : null}>
          {props.children}
        </HandContext.Provider>
      </LiftedContext.Provider>
    </FixesContext.Provider>
  );
}

/** The board, with the tray and controls of a mock table for whoever has its key. */
export function LiveBoard(props: BoardProps) {
  if (!useContext(HandContext)) return <Board {...props} />;
  return (
    <div class="mock">
      <Board {...props} />
      <MockControls />
    </div>
  );
}

/** The one board of a wide window. It takes on whatever a `Board` beside it asks for. */
export function LargeBoard(props: { wanted: Store<WantedBoard | null>; over?: ComponentChildren }) {
  const own = useGame();
  const { game = own, props: asked } = useStore(props.wanted) ?? {};
  return (
    <GameContext.Provider value={game}>
      <LiveBoard {...asked} overlay={[asked?.overlay, props.over]} />
    </GameContext.Provider>
  );
}
