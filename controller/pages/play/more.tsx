import { useState } from "preact/hooks";
import { useTable } from "../app/context";
import { Faults } from "../app/faults";
import { HostPowers } from "../app/host";
import { Invite } from "../app/invite";
import { PhoneOptions, TableOptionsRow } from "../app/settings";
import { toast } from "../app/toasts";
import { Section } from "../kit/controls";
import { inContext, t } from "../kit/phrases";
import { ActionRow, SheetRow } from "../kit/rows";
import { SeatOffers } from "./arriving";
import { SeatList } from "./seats";
import { forgetTips } from "./tips";
import { UndoSheet } from "./undo";

export function More() {
  const { preferences, play } = useTable();
  const [undoing, setUndoing] = useState(false);
  const showTips = () => {
    forgetTips();
    toast(t("Each tip will come again when it next matters."), "notice");
  };
  return (
    <>
      <SeatOffers title={t("Borrowing this phone?")} />
      <Faults />
      <Section title={t("Players")}>
        <SeatList />
      </Section>
      <HostPowers />
      <Section title={t("Table")}>
        <div class="rows">
          <SheetRow icon="code" label={t("Join code")}>
            <Invite />
          </SheetRow>
          <TableOptionsRow />
          {play?.can_undo && (
            <ActionRow
              icon="undo"
              label={inContext("in a list, with room", "Undo")}
              opens
              onClick={() => setUndoing(true)}
            />
          )}
          {preferences.tutorial && (
            <ActionRow icon="info" label={t("Show the tips again")} onClick={showTips} />
          )}
        </div>
      </Section>
      <Section title={t("This phone")}>
        <PhoneOptions />
      </Section>
      {undoing && play && <UndoSheet play={play} onClose={() => setUndoing(false)} />}
    </>
  );
}
