// Undo says what it would take back, and offers the smallest step first.

import { useState } from "preact/hooks";
import { act } from "../app/toasts";
import { UndoneLines } from "../app/undone";
import { useGame } from "../kit/game";
import { inContext, plural, t } from "../kit/phrases";
import type { PlayView, UndoStep } from "../kit/protocol";
import { ConfirmSheet } from "../kit/sheet";
import { whenOf } from "../kit/words";
import { useAsked } from "../link/asking";
import { undoSteps } from "../link/link";

export function UndoSheet({ play, onClose }: { play: PlayView; onClose: () => void }) {
  const moment = `${play.history.at(-1)?.number} ${play.prompt}`;
  const answer = useAsked({ type: "preview-undo" }, undoSteps, moment);
  const steps = answer === null || typeof answer === "string" ? [] : answer.steps;
  const [wanted, setWanted] = useState<number | null>(null);
  const step = steps.find(({ to }) => to === wanted) ?? steps[0];
  // If play moves on while the sheet is open, the button must not come to mean another step.
  if (step && wanted === null) setWanted(step.to);
  const takeBack = async () => step && (await act({ type: "undo", to: step.to })) && onClose();
  const nothing = typeof answer === "string" ? answer : t("There is nothing to take back.");
  return (
    <ConfirmSheet
      title={t("What to take back?")}
      verb={inContext("undo", "Take it back")}
      disabled={!step}
      onConfirm={takeBack}
      onClose={onClose}
    >
      {!step && <p class="empty">{answer === null ? t("Looking back…") : nothing}</p>}
      {steps.map((each) => (
        <Step
          key={each.to}
          step={each}
          chosen={each === step}
          onChoose={() => setWanted(each.to)}
        />
      ))}
    </ConfirmSheet>
  );
}

function Step({ step, chosen, onChoose }: { step: UndoStep; chosen: boolean; onChoose(): void }) {
  return (
    <div class="undo-step" data-chosen={chosen}>
      <button type="button" class="row" aria-pressed={chosen} onClick={onChoose}>
        <span class="row-words">
          <strong>{step.text}</strong>
          <small>{`${whenOf(useGame(), step.turn)} · ${goneWith(step)}`}</small>
        </span>
      </button>
      {chosen && <UndoneLines step={step} />}
      {chosen && step.needs_vote && (
        <small>{t("The others must agree. The same rolls and cards will come up again.")}</small>
      )}
    </div>
  );
}

function goneWith({ count }: UndoStep): string {
  return plural("{count} line of history goes", "{count} lines of history go", { count });
}
