import { locale, t } from "./phrases";
import type { About, SeatView } from "./protocol";

export function listOf(words: string[]): string {
  return new Intl.ListFormat(locale()).format(words);
}

export function namesOf(seats: SeatView[], numbers: number[]): string {
  return listOf([...new Set(numbers)].map((number) => seats[number]?.name ?? ""));
}

/** English alone. `plural` can be translated. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

function turnTitle(turn: number): string {
  return turn > 0 ? t("Turn {turn}", { turn }) : t("Setting up");
}

/** "Turn 7" or, in a game that counts rounds, "Round 2". Every screen names a time by this. */
export function whenOf(game: { about: About; seats: unknown[] }, turn: number): string {
  if (turn < 1 || !game.about.rounds) return turnTitle(turn);
  return t("Round {round}", { round: Math.ceil(turn / game.seats.length) });
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}
