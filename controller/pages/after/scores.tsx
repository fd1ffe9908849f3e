// The final scores, each with where most of it came from.

import { useEffect, useState } from "preact/hooks";
import { useTable } from "../app/context";
import { groupBy } from "../kit/choices";
import { useGame } from "../kit/game";
import { Icon } from "../kit/icons";
import { t } from "../kit/phrases";
import type { Result, ScorePart } from "../kit/protocol";
import { ScoreButton } from "../kit/score";
import { SeatBadge } from "../kit/seats";
import { useStore } from "../kit/store";
import { signed } from "../kit/words";
import { ask } from "../link/asking";
import { scoreParts, status } from "../link/link";

const MOST_SOURCES = 4;

/** By seat. They are asked for one by one, as their answers share a store. */
function useParts(): ScorePart[][] {
  const { play, seats, you } = useTable();
  const savedAs = useStore(status) === "online" && you ? play?.saved_as : undefined;
  const [parts, setParts] = useState<ScorePart[][]>([]);
  useEffect(() => {
    if (savedAs === undefined) return;
    let wanted = true;
    const read = async () => {
      const all: ScorePart[][] = [];
      for (const seat of seats.keys()) {
        const score = await ask({ type: "explain-score", saved_as: savedAs, seat }, scoreParts);
        if (!wanted) return;
        all.push(typeof score === "string" ? [] : score.parts);
      }
      setParts(all);
    };
    void read();
    return () => {
      wanted = false;
    };
  }, [savedAs]);
  return parts;
}

/** The largest sums by cause. They add up to the score, as the rest are put together. */
function sources(parts: ScorePart[]): { label: string; amount: number }[] {
  const sum = (some: { amount: number }[]) => some.reduce((all, { amount }) => all + amount, 0);
  const sums = [...groupBy(parts, ({ label }) => label)]
    .map(([label, alike]) => ({ label, amount: sum(alike) }))
    .filter(({ amount }) => amount !== 0)
    .sort((first, second) => Math.abs(second.amount) - Math.abs(first.amount));
  if (sums.length <= MOST_SOURCES) return sums;
  const rest = sums.splice(MOST_SOURCES - 1);
  return [...sums, { label: t("All else"), amount: sum(rest) }];
}

export function FinalScores({ result: { winners, scores, drawn } }: { result: Result }) {
  const { about } = useGame();
  const parts = useParts();
  const leads = (seat: number) => Number(winners.includes(seat));
  const ranked = scores
    .map((score, seat) => ({ score, seat }))
    .sort((first, second) => leads(second.seat) - leads(first.seat) || second.score - first.score);
  return (
    <ol class="rows" aria-label={t("Final scores")}>
      {ranked.map(({ score, seat }) => (
        <li key={seat} class="row final">
          <SeatBadge seat={seat} />
          {leads(seat) > 0 && !drawn && <Icon name="trophy" />}
          <ScoreButton seat={seat} class="final-score">
            <span class="figure">{score}</span> <small>{about.score_name}</small>
          </ScoreButton>
          <p class="final-sources">
            {sources(parts[seat] ?? []).map(({ label, amount }) => (
              <span key={label}>
                {label} <b class={amount < 0 ? "loss" : undefined}>{signed(amount)}</b>
              </span>
            ))}
          </p>
        </li>
      ))}
    </ol>
  );
}
