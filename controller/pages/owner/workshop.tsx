// The maker's jobs: the self-test, enrolling pieces and flashing the Pico.

import { Button, Section } from "../kit/controls";
import { t } from "../kit/phrases";
import { ActionRow } from "../kit/rows";
import { Note, useAction, useConfirmation } from "./acting";
import { ask } from "./api";
import type { Job, Overview, Report } from "./generated";
import { Finding } from "./health";

const LINES_SHOWN = 4;
const KITS = ["2 × 2", "8 × 6", "8 × 8"];

function titleOf(kind: Job["kind"]): string {
  return {
    selftest: t("Guided self-test"),
    "quick-test": t("Quick self-test"),
    reach: t("Measure the reach"),
    enrol: t("Enrol the pieces"),
    flash: t("Update the Pico"),
  }[kind];
}

export function Workshop({ job, table, pieces, is_playing }: Overview) {
  const { busy, run, outcome } = useAction();
  const { confirm, sheet } = useConfirmation();
  if (table === "none") return <p class="empty">{t("This Tilekeeper runs with no table.")}</p>;
  if (job) return <Running {...job} />;
  const start = (kind: Job["kind"], piece?: number) => {
    const act = () => run(() => ask("start-job", { kind, piece }));
    const warning = t("A game is in play. It is saved, and its pieces must be put back after.");
    return is_playing ? confirm({ title: titleOf(kind), warning, act }) : act();
  };
  const askKit = (size: string) =>
    confirm({
      title: t("Use the kit's wiring"),
      warning: t("It replaces the wiring in the settings, and the table restarts."),
      act: () => void run(() => ask("use-kit", { size }).then(() => t("Saved."))),
    });
  const row = (kind: Job["kind"]) => ({
    label: titleOf(kind),
    disabled: busy,
    onClick: () => start(kind),
  });
  return (
    <>
      {outcome}
      <Section title={t("The table")}>
        <div class="rows">
          <ActionRow
            leads
            {...row("selftest")}
            icon="search"
            text={t("Walks you over every tile, and learns how it is wired.")}
          />
          <ActionRow
            leads
            {...row("quick-test")}
            icon="clock"
            text={t("Needs nobody at the table.")}
          />
          <ActionRow
            leads
            {...row("reach")}
            icon="up"
            text={t("How far above the top a piece is still read.")}
          />
          <ActionRow
            leads
            {...row("flash")}
            icon="plug"
            text={t("Copies this release's firmware to it, over its cable.")}
          />
        </div>
      </Section>
      <Section title={t("The pieces")}>
        <div class="rows">
          <ActionRow
            leads
            {...row("enrol")}
            icon="person"
            text={t("Reads each one's tag in turn.")}
          />
          {pieces.map(({ title, is_enrolled }, piece) => (
            <ActionRow
              leads
              key={piece}
              icon={is_enrolled ? "again" : "plus"}
              label={title}
              text={is_enrolled ? t("Enrolled. Tap to replace it.") : t("Not enrolled yet.")}
              disabled={busy}
              onClick={() => start("enrol", piece)}
            />
          ))}
        </div>
      </Section>
      <Section title={t("Built from the kit?")}>
        <p>{t("Pick its size in tiles, before the first self-test.")}</p>
        <div class="buttons">
          {KITS.map((size) => (
            <Button key={size} disabled={busy} onClick={() => askKit(size)}>
              {size}
            </Button>
          ))}
        </div>
      </Section>
      {sheet}
    </>
  );
}

function Running({ kind, running, lines, question, report, outcome: end, failed }: Job) {
  const { busy, run, outcome } = useAction();
  const shown = lines.slice(-LINES_SHOWN);
  return (
    <Section title={titleOf(kind)}>
      {running && (
        <div class="tile stack job" role="log">
          {shown.map((line, place) => (
            <p key={lines.length - shown.length + place}>{line}</p>
          ))}
          {question ? <p>{question.text}</p> : !shown.length && <p>{t("Working…")}</p>}
        </div>
      )}
      {question?.hint && <small>{question.hint}</small>}
      {question && (
        <div class="buttons" key={question.number}>
          {question.answers.map((answer, place) => (
            <Button
              key={answer}
              disabled={busy}
              onClick={() => run(() => ask("answer", { number: question.number, answer }))}
            >
              {question.labels[place]}
            </Button>
          ))}
        </div>
      )}
      {end && <Note bad={failed}>{end}</Note>}
      {report && <Findings {...report} />}
      {outcome}
      {!(running && kind === "flash") && (
        <Button tone={running ? "quiet" : "primary"} onClick={() => run(() => ask("stop-job"))}>
          {running ? t("Stop") : t("Done")}
        </Button>
      )}
    </Section>
  );
}

function Findings({ faults, warnings, passed, skipped }: Report) {
  const plain = { words: "", next_step: "" };
  return (
    <ul class="rows">
      {faults.map(({ part, cause, advice, whole }, place) => (
        <Finding
          key={place}
          state="fault"
          title={part}
          words={whole || cause}
          next_step={whole ? "" : advice}
        />
      ))}
      {warnings.map((title) => (
        <Finding key={title} {...plain} state="warning" title={title} />
      ))}
      {passed.map((title) => (
        <Finding key={title} {...plain} state="ok" title={title} />
      ))}
      {skipped.map((title) => (
        <Finding key={title} {...plain} state="unknown" title={title} words={t("Not checked.")} />
      ))}
    </ul>
  );
}
