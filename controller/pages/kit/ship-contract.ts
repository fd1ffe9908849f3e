/**
 * How a game with `About.phone_ships` draws a phone that lies on its printed chart.
 *
 * The page shows the chart at true scale, turns swipes into choices with a `to`, says where phones
 * and paper ships belong, keeps the screen awake and covers what is private. The game adds the ship.
 * Whatever it draws comes through `openFacts` and `isOpen`, so those two decide what the room sees.
 * It gets no highlights, since a reader's copy of one may hold that reader's secrets.
 */

import type { ComponentChildren } from "preact";
import type { Choice, SeatView } from "./protocol";

export interface ShipScreen<Observation = unknown, Data = unknown, Facts = unknown> {
  /** The address of its styles. */
  stylesheet: string;
  /** The public part of a seat's observation. Name each field: copy nothing wholesale. */
  openFacts(observation: Observation): Facts;
  /** Whether the room may see that this choice is offered, its label, and why it is blocked. */
  isOpen(choice: Choice, facts: Facts, data: Data): boolean;
  /** A hook. It runs while the phone is in its player's hand too. */
  useDeck(ship: Ship<Data, Facts>): Deck;
}

/** An option as a lying phone may show it. */
export interface OpenOption {
  choice: Choice;
  label: string;
  blocked: string;
}

/** All that a lying phone knows. */
export interface Ship<Data = unknown, Facts = unknown> {
  seat: number;
  seats: SeatView[];
  facts: Facts;
  data: Data;
  /** The open options that are allowed now. */
  options: OpenOption[];
  /** Where the ship last sailed, in degrees clockwise from north. It winds past 360. */
  heading: number;
  /** Its player has held or picked up the phone in this turn. */
  looked: boolean;
  /** The player wants no animation. */
  still: boolean;
}

/** A button on a lying phone. */
export interface Deed {
  option: OpenOption;
  primary?: boolean;
  /** A tap on the ship does the same. */
  byShip?: boolean;
  /** Stands in for the label, on a small button at a corner of the name plates. */
  sign?: ComponentChildren;
}

/** What the game shows on a lying phone now. */
export interface Deck {
  /** About the middle of the tile, with north up. `--tile` is its side, `--u` 1% of a phone's width. */
  figure: ComponentChildren;
  /** Likewise, but over the figure and apart from its bumps: weather, or shots. */
  scene: ComponentChildren;
  /** Beside the name, on each of the four plates. */
  marks: ComponentChildren;
  /** The ship and its marks in a sentence, for screen readers. */
  description: string;
  /** How many are left to this ship in its turn. */
  actions: number;
  /** The phone is needed in the hand for a while, even when its player is only waiting. */
  inHand: boolean;
  /** In place of the latest history. */
  news: string;
  deeds: Deed[];
  /** A question to put before this choice is made, or "". */
  warning(option: OpenOption): string;
  /** The seat that could attack this ship now, by a tap on it. */
  attacker: number | null;
  /** When it changes to anything but "", a phone in the hand covers itself, to be put back. */
  callToTable: string;
  /** Ends what is being played out. Until then, nothing else is offered. */
  skip: (() => void) | null;
}
