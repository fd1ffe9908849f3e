import { useTable } from "../app/context";
import { act } from "../app/toasts";
import { Segments, Stepper, Switch } from "../kit/controls";
import { t } from "../kit/phrases";
import type { HouseRule, LobbyView, RuleValue } from "../kit/protocol";
import { RowWords } from "../kit/rows";
import { lengthText, minutesOfGame, minutesWith } from "./game-length";

/** With `featured`, only those that have presets, such as a target: most tables choose one. */
export function HouseRules({ lobby, featured }: { lobby: LobbyView; featured?: boolean }) {
  const host = Boolean(useTable().you?.host);
  const rules = lobby.house_rules.filter((rule) => !featured || rule.presets.length);
  if (!rules.length) return null;
  return (
    <>
      {!host && !featured && <small>{t("Only the host can change these.")}</small>}
      <div class="rows">
        {rules.map((rule) => (
          <Rule key={rule.id} rule={rule} lobby={lobby} disabled={!host} />
        ))}
      </div>
    </>
  );
}

function Rule({ rule, lobby, disabled }: { rule: HouseRule; lobby: LobbyView; disabled: boolean }) {
  const value = lobby.values[rule.id] ?? rule.default;
  const shared = {
    label: rule.title,
    disabled,
    onChange: (wanted: RuleValue) => act({ type: "set-house-rule", rule: rule.id, value: wanted }),
  };
  if (typeof value === "boolean") return <Switch {...shared} text={rule.text} on={value} />;
  const segments = rule.presets.map(([preset, title]) => {
    // A title such as "30 minutes" needs no second figure.
    const minutes = /\d/.test(title) ? null : minutesWith(rule, preset);
    const label = (
      <>
        {title} {minutes !== null && <small>{t("{minutes} min", { minutes })}</small>}
      </>
    );
    return { value: preset, label };
  });
  return (
    <div class="row tall house-rule">
      <RowWords label={rule.title} text={rule.text} />
      {segments.length > 0 && <Segments<number> {...shared} value={value} segments={segments} />}
      <Stepper {...shared} value={value} low={rule.low} high={rule.high} step={rule.step} />
      {rule.minutes.length > 0 && (
        <small role="status">
          {minutesWith(rule, value) !== null && lengthText(minutesOfGame(lobby))}
        </small>
      )}
    </div>
  );
}
