import { Section } from "../kit/controls";
import { t } from "../kit/phrases";
import { useTable } from "./context";

/** What the table has found wrong with its own sensors and lights. */
export function Faults() {
  const { faults } = useTable().board;
  if (!faults.length) return null;
  return (
    <Section title={t("The table needs attention")}>
      <ul class="history tile">
        {faults.map((fault) => (
          <li key={fault}>{fault}</li>
        ))}
      </ul>
    </Section>
  );
}
