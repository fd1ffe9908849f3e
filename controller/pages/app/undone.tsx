import { plural, t } from "../kit/phrases";
import type { UndoStep } from "../kit/protocol";

/** The lines of history that an undo would strike out. */
export function UndoneLines({ step: { lines, count } }: { step: UndoStep }) {
  if (!count) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <ol class="undone" aria-label={t("What would be taken back")} tabIndex={0}>
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
      {count > lines.length && (
        <li>{plural("And {count} more.", "And {count} more.", { count: count - lines.length })}</li>
      )}
    </ol>
  );
}
