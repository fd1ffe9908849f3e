// How long a game takes, from the figures that its house rules bring.

import { plural } from "../kit/phrases";
import type { HouseRule, LobbyView } from "../kit/protocol";

/** Between two measured values it is interpolated. Beyond them it is unknown. */
export function minutesWith({ minutes }: HouseRule, value: number): number | null {
  const [high, most] = minutes.find(([measured]) => measured >= value) ?? [];
  const [low, least] = minutes.filter(([measured]) => measured <= value).at(-1) ?? [];
  if (high === undefined || most === undefined || low === undefined || least === undefined) {
    return null;
  }
  const between = high > low ? ((most - least) * (value - low)) / (high - low) : 0;
  return Math.max(1, Math.round(least + between));
}

export function lengthText(minutes: number | null): string {
  return minutes === null
    ? ""
    : plural("A game takes about {count} minute.", "A game takes about {count} minutes.", {
        count: minutes,
      });
}

/** By the house rule that ends it first. */
export function minutesOfGame({ house_rules: rules, values }: LobbyView): number | null {
  const known = rules.flatMap(
    (rule) => minutesWith(rule, Number(values[rule.id] ?? rule.default)) ?? [],
  );
  return known.length ? Math.min(...known) : null;
}
