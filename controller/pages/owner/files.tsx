// What leaves the table as a file, and the backup that comes back.

import { useState } from "preact/hooks";
import { Button, Section, Segments } from "../kit/controls";
import { plural, t } from "../kit/phrases";
import { ActionRow } from "../kit/rows";
import { useAction, useConfirmation } from "./acting";
import { ask, download } from "./api";
import type { Overview, PrintableGame, Restored } from "./generated";

export function Files({ games, is_playing }: Overview) {
  return (
    <>
      <Backups isPlaying={is_playing} />
      <Prints games={games} />
      <BugReport />
    </>
  );
}

function Backups({ isPlaying }: { isPlaying: boolean }) {
  const { busy, run, outcome } = useAction();
  const { confirm, sheet } = useConfirmation();
  const take = () => void run(() => download("backup"));
  const askAndTake = () =>
    confirm({
      title: t("Take a backup"),
      warning: t("A game is in play, and a backup holds its hands. Every phone will be told."),
      act: take,
    });
  const restore = async (file: File) => {
    const { games: count, warnings } = await ask<Restored>("restore", file);
    const done = plural("Restored one game.", "Restored {count} games.", { count });
    return [done, ...warnings].join(" ");
  };
  return (
    <Section title={t("Backups")}>
      <p>{t("One file holds the saves, records, enrolled pieces, wiring and settings.")}</p>
      <div class="buttons">
        <Button tone="primary" icon="saved" disabled={busy} onClick={isPlaying ? askAndTake : take}>
          {t("Download a backup")}
        </Button>
        <label class="button plain">
          {t("Restore a backup")}
          <input
            type="file"
            disabled={busy}
            onChange={({ currentTarget: input }) => {
              const file = input.files?.[0];
              input.value = "";
              if (!file) return;
              confirm({
                title: t("Restore"),
                warning: t(
                  "{name} will replace this table's saves and settings. The table keeps a copy of them.",
                  { name: file.name },
                ),
                act: () => void run(() => restore(file)),
              });
            }}
          />
        </label>
      </div>
      {outcome}
      {sheet}
    </Section>
  );
}

function Prints({ games }: { games: PrintableGame[] }) {
  const [paper, setPaper] = useState("a4");
  const { busy, run, outcome } = useAction();
  const row = (game: string, pitch = "") => ({
    disabled: busy,
    onClick: () => run(() => download("print", { game, paper, pitch })),
  });
  return (
    <Section title={t("Prints")} aside={busy && <small>{t("Drawing…")}</small>}>
      <Segments
        label={t("Paper")}
        value={paper}
        segments={[
          { value: "a4", label: "A4" },
          { value: "letter", label: t("Letter") },
          { value: "a3", label: "A3" },
          { value: "poster", label: t("Poster") },
        ]}
        onChange={setPaper}
      />
      <div class="rows">
        {games.map(({ id, title, phone_pitch }) => [
          <ActionRow
            leads
            key={id}
            {...row(id)}
            icon="board"
            label={title}
            text={t("For the table.")}
          />,
          phone_pitch && (
            <ActionRow
              leads
              key={`${id} phones`}
              {...row(id, String(phone_pitch))}
              icon="phone"
              label={title}
              text={t("For phones as ships, with squares of {size} mm.", { size: phone_pitch })}
            />
          ),
        ])}
      </div>
      {outcome}
    </Section>
  );
}

function BugReport() {
  const { busy, run, outcome } = useAction();
  return (
    <Section title={t("Something went wrong?")}>
      <p>{t("The report holds no key, id, password, name or hand, so it is safe to share.")}</p>
      <Button disabled={busy} onClick={() => run(() => download("report"))}>
        {t("Download a report for a bug")}
      </Button>
      {outcome}
    </Section>
  );
}
