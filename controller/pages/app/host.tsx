// The host's powers, as rows for the lobby and for the More tab.

import { useState } from "preact/hooks";
import { Section, Switch } from "../kit/controls";
import { plural, t } from "../kit/phrases";
import { ActionRow } from "../kit/rows";
import { ConfirmRow } from "./confirmation";
import { useTable } from "./context";
import { act } from "./toasts";

export function HostPowers() {
  const table = useTable();
  const paused = table.hold?.code === "paused";
  if (table.you?.may_take_host) {
    return (
      <div class="rows">
        <TakeHostRow />
      </div>
    );
  }
  if (!table.you?.host) return null;
  const kept = table.phase === "over" ? "" : t("This one stays among the saved games.");
  return (
    <Section title={t("Host")} aside={<small>{t("Each use is announced")}</small>}>
      <div class="rows">
        {table.phase === "playing" && (
          <ActionRow
            icon={paused ? "play" : "pause"}
            label={paused ? t("End the pause") : t("Pause")}
            onClick={() => act({ type: "pause", paused: !paused })}
          />
        )}
        <ConfirmRow
          icon="again"
          label={t("Start a rematch")}
          warning={`${t("A new game begins with the same seats and house rules.")} ${kept}`}
          verb={t("Rematch")}
          command={{ type: "rematch" }}
        />
        <ConfirmRow
          icon="leave"
          label={t("End the game")}
          warning={`${t("Everyone goes back to the lobby.")} ${kept}`}
          verb={t("End it")}
          command={{ type: "end-game" }}
        />
        <NewCodeRow />
        {table.board.present && (
          <ActionRow
            icon="saved"
            label={t("Save a sensor recording")}
            text={t("The last minutes, for reporting a move that the table got wrong.")}
            onClick={() => act({ type: "save-recording" })}
          />
        )}
      </div>
    </Section>
  );
}

export function TakeHostRow() {
  return (
    <ActionRow
      icon="crown"
      label={t("Take over as host")}
      text={t("The host's phone is offline.")}
      onClick={() => act({ type: "take-host" })}
    />
  );
}

export function MakeHostRow({ seat, onDone }: { seat: number; onDone: () => void }) {
  const { seats, you } = useTable();
  const able = seats[seat]?.bot === null && seats[seat].online;
  if (!you?.host || you.seats.includes(seat) || !able) return null;
  const pass = async () => (await act({ type: "pass-host", seat })) && onDone();
  return <ActionRow icon="crown" label={t("Make host")} onClick={pass} />;
}

export function NewCodeRow() {
  const tvs = useTable().you?.screens ?? 0;
  const [screens, setScreens] = useState(true);
  return (
    <ConfirmRow
      icon="lock"
      label={t("Change the join code")}
      warning={t(
        "The old code stops working. Players keep their seats; anyone else must scan the new one.",
      )}
      verb={t("Change it")}
      command={{ type: "change-key", screens }}
    >
      {tvs > 0 && (
        <div class="rows">
          <Switch
            label={plural("Show it on the TV", "Show it on the {count} TVs", { count: tvs })}
            text={t("Switch this off if someone unwelcome may have the table page open.")}
            on={screens}
            onChange={setScreens}
          />
        </div>
      )}
    </ConfirmRow>
  );
}
