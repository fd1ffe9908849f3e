/**
 * How a game brings its own screens. All of it is optional: without them, the generic screen
 * plays the game from its `View`.
 *
 * A game's module has a `GameScreens` object as its default export.
 *
 *     // engine/games/<id>/screens/index.tsx; `npm run build -- <id>` bundles it
 *     import { type GameScreens, Options } from "tilekeeper";
 *     import "./screens.css";
 *     export default {
 *       Play: ({ view }) => <Options options={view.options} />,
 *     } satisfies GameScreens<Observation, Data>;
 *
 * A game from elsewhere needs no build. It serves a plain `screens.js`:
 *
 *     import { h, Options } from "/assets/tilekeeper.js";
 *     export const stylesheet = "screens.css";  // beside the module; our build adds this line
 *     export default { Play: ({ view }) => h(Options, { options: view.options }) };
 *
 * index.ts lists what can be imported, Preact and its hooks included.
 *
 * The page draws these itself: whom the table waits for, the prompt, the alert, the live die, what
 * has happened since the player last acted, highlights, a sealed answer, holds, fixes, the
 * countdown, tips, hints, undo, the pad for real dice, cover screens, and the Board, History, Rules
 * and More tabs. A screen that throws gives way to the generic one.
 *
 * Room. On the smallest phone the first 296 by 350 px of `Play` are in sight, a `Dock` included.
 * The page shortens what it draws above `Play` until the main control shows. That is whatever
 * carries `data-main`, or else the first control outside the dock that leads to an allowed option.
 * Where that is not enough, `[data-tight] ~ *` matches what `Play` draws, which may then shrink.
 *
 * Styling. Begin class names with the game's id. Set a theme by overriding the variables of
 * styles/theme.css under `[data-game="<id>"]` and `[data-game="<id>"][data-scheme="dark"]`. The
 * play area is 296 to about 700 px wide whatever the window, so use `@container`, not `@media`.
 * The oldest browsers (browsers/oldest.json) lack that, `:has`, `dvh` and `translate` and its kin,
 * so a screen must be playable without them; `var(--window-height)` stands for `100dvh`.
 * Use rem: a TV has a larger one. Reduced motion is handled for all CSS animations. Inline
 * `<style>` and other origins are refused; `style={{...}}` works, and its numbers need units.
 *
 * Controls. Whatever commits an option must carry `{...optionAttributes(option)}`, and whatever
 * opens the way to some must carry `{...leadsTo(options)}`. Tests play any screen by these.
 * `OptionButton`, `Options`, `AmountPicker` and `Board` do it for you. The page drops the second
 * half of a double tap; put `data-repeats` on or round a control that is meant to be tapped fast.
 */

import type { ComponentType } from "preact";
import type {
  About,
  BoardDocument,
  Choice,
  Highlight,
  Item,
  Line,
  Option,
  Piece,
  Result,
  Role,
  SeatView,
  View,
} from "./protocol";
import type { ShipScreen } from "./ship-contract";

/** One moment of a game as this page may know it. Screens get it as props, or by `useGame()`. */
export interface Game<Observation = unknown, Data = unknown> {
  about: About;
  view: View;
  /** `view.observation`: the game's own plain facts. */
  observation: Observation;
  /** `Reference.data`: the game's public content. It has loaded before any screen is drawn. */
  data: Data;
  board: BoardDocument;
  /** Whose secrets `view` holds. Null on the table page, for an onlooker and in a replay. */
  seat: number | null;
  seats: SeatView[];
  turn: number;
  /** Whose turn it is. Null in a replay. */
  active: number | null;
  waitingFor: number[];
  /** The place where each piece belongs. */
  pieces: (string | null)[];
  /** In a game of many pieces, those on the board. Otherwise it is empty. */
  layout: Piece[];
  /** The latest lines, oldest first. */
  history: Line[];
  /** Those of this turn and the one before, or of a replay's step, oldest first. */
  highlights: Highlight[];
  /** Play stands still and every option is blocked. The page already says why. */
  held: boolean;
  /** The table needs this seat now. Standing offers do not count. */
  asked: boolean;
  /** Changes with each new question: a good `key` for state that should not outlive one. */
  prompt: string | null;
  /** The choice that a hint suggests for this prompt. */
  hint: Choice | null;
  result: Result | null;
  /** This is a step of a replay. */
  replay: boolean;
  /** A tap on an option: says why it is blocked, or asks to confirm it, or commits it. */
  pick(option: Option): void;
  /** Commits at once, for a sheet that is its own confirmation. A refusal is shown for you. */
  choose(choice: Choice): Promise<boolean>;
}

export interface GameScreens<Observation = unknown, Data = unknown> {
  /**
   * Replaces the phone's play area: standings, options and hand, in a column. It must offer every one
   * of `view.options`; hand those that it does not know to `Options`. It is drawn for a seated
   * player until the game is over, and starts afresh when a shared phone changes hands.
   */
  Play?: ComponentType<Game<Observation, Data>>;
  /** Public facts below the scores: on the table page, the phone's Board tab and in replays. */
  Table?: ComponentType<Game<Observation, Data>>;
  /**
   * What the whole room should watch now, such as a fight or a card just played. It lies along
   * an edge of the table page's board and lets the pointer through, and stands beside a replay.
   * Mostly it returns null.
   */
  Spotlight?: ComponentType<Game<Observation, Data>>;
  /** SVG elements over the art and under the pieces of every `Board`: 800 by 600, 100 a tile. */
  BoardLayer?: ComponentType<Game<Observation, Data>>;
  /**
   * The game's own picture of a highlight, from 272 px wide. It may be an old one, opened from the
   * history, so draw it from `highlight` alone, and all at once. Draw `<HighlightCard>` for the
   * kinds that have no picture of their own.
   */
  Highlight?: ComponentType<Game<Observation, Data> & { highlight: Highlight }>;
  /** SVG elements for one figure of a game of many pieces, in a square from 0 to 100. */
  Piece?: ComponentType<{ piece: Piece }>;
  /** Added to the result screen, below the winner. */
  Result?: ComponentType<Game<Observation, Data>>;
  /** A decorative picture for the lobby and the result, about 3 wide by 2 high. It fills its box. */
  Emblem?: ComponentType;
  /** A decorative square picture of a character in the lobby. It fills its box. */
  Portrait?: ComponentType<{ role: Role }>;
  /** One entry of the look-up, such as a card. Draw `<ItemCard item={item} />` for the others. */
  Entry?: ComponentType<{ item: Item; section: string; data: Data }>;
  /** For `About.phone_ships`: fetches the screen of a phone that lies on the printed chart. */
  Ship?: () => Promise<ShipScreen>;
}
