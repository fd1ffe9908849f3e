import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Game, GameScreens } from "./contract";
import type { FixView, Surface } from "./protocol";
import { Store } from "./store";

export const GameContext = createContext<Game | null>(null);
export const ScreensContext = createContext<GameScreens>({});

/** True in the phone's play area, above which the page itself tells what has just happened. */
export const BriefedContext = createContext(false);

/** Amounts that the phone's holder has set and not sent. They outlast a visit to another tab. */
export const DraftsContext = createContext<Map<string, number> | null>(null);

/** What a hand must do on the board. Null where no sensed board is in play. */
export const FixesContext = createContext<FixView[] | null>(null);

/** It changes many times a second, so only the board and the die listen to it. */
export const surface = new Store<Surface | null>(null);

export function useGame<Observation = unknown, Data = unknown>(): Game<Observation, Data> {
  const game = useContext(GameContext);
  if (!game) throw new Error("useGame needs a game in play; the lobby has none.");
  return game as Game<Observation, Data>;
}
