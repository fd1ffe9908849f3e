import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import { Working } from "./cards";
import { amountKey, choiceText, groupBy, leadsTo, optionAttributes, sameChoice } from "./choices";
import { classes, Stepper, type Tone } from "./controls";
import { DraftsContext, useGame } from "./game";
import { Icon } from "./icons";
import { plural, t } from "./phrases";
import type { Option } from "./protocol";
import { Token } from "./seats";
import { Sheet } from "./sheet";
import { Stakes } from "./stakes";

/** With more options than this, each group folds into one row. */
const MOST_UNFOLDED = 7;
/** From this many amounts on, a stepper is quicker than a list. */
const FEWEST_STEPPED = 5;

/** One option with its detail, its stakes, its working and, if it is blocked, the reason. */
export function OptionButton(props: {
  option: Option;
  tone?: Tone;
  /** Shows the label and the stakes alone, centred. A tap still says why it is blocked. */
  brief?: boolean;
  /** Leaves the stakes out, because they stand beside it or a confirmation will show them. */
  bare?: boolean;
  /** The player has seen what it does, so a tap commits it without asking again. */
  confirmed?: boolean;
  /** Called once the table has accepted a `confirmed` option. */
  onDone?: () => void;
  class?: string;
  /** Stands in for the label. */
  children?: ComponentChildren;
}) {
  const { option, brief } = props;
  const game = useGame();
  const hinted = sameChoice(game.hint, option.choice);
  const { target, do: action } = option.choice;
  const tone = props.tone ?? (action === "roll" ? "primary" : "plain");
  const tap = async () => {
    if (!props.confirmed || option.blocked) game.pick(option);
    else if (await game.choose(option.choice)) props.onDone?.();
  };
  return (
    <button
      type="button"
      class={classes("button option", tone, brief && "brief", hinted && "hinted", props.class)}
      onClick={tap}
      {...optionAttributes(option)}
    >
      {typeof target === "number" && <Token seat={target} />}
      {action === "roll" && !("value" in option.choice) && <Icon name="die" />}
      <span class="option-words">
        <span>{props.children ?? option.label}</span>
        {!brief && option.detail && <small>{option.detail}</small>}
        {!props.bare && (!option.blocked || game.held) && <Stakes stakes={option.stakes} />}
        {!brief && <Working lines={option.working} />}
        {!brief && !game.held && <Blocked reason={option.blocked} />}
      </span>
      {hinted && <HintMark />}
    </button>
  );
}

export function Blocked({ reason }: { reason: string | undefined }) {
  if (!reason) return null;
  return (
    <small class="blocked">
      <Icon name="blocked" />
      {reason}
    </small>
  );
}

function HintMark() {
  return (
    <span class="hint-mark" role="img" aria-label={t("Suggested")}>
      <Icon name="bulb" />
    </span>
  );
}

/** Options that differ in one number, such as a bid: a stepper, a slider and one button. */
export function AmountPicker(props: { options: Option[]; label?: string; onDone?: () => void }) {
  const { options, label = t("Amount") } = props;
  const key = amountKey(options) ?? "amount";
  const amountOf = (option: Option) => Number(option.choice[key]);
  const amounts = options.map(amountOf);
  const [low, high] = [Math.min(...amounts), Math.max(...amounts)];
  const [wanted, setWanted] = useDraft(options, low);
  const distance = (option: Option) => Math.abs(amountOf(option) - wanted);
  const [option] = [...options].sort((first, second) => distance(first) - distance(second));
  if (!option) return null;
  const amount = amountOf(option);
  // Amounts may have gaps, so a step goes on to the next one that exists.
  const stepTo = (value: number) =>
    setWanted(
      value > amount
        ? Math.min(...amounts.filter((other) => other >= value))
        : Math.max(...amounts.filter((other) => other <= value)),
    );
  return (
    <div class="amount" data-amount={key} {...leadsTo(options)}>
      <Stepper label={label} value={amount} low={low} high={high} onChange={stepTo} />
      <input
        type="range"
        aria-label={label}
        min={low}
        max={high}
        value={amount}
        onInput={(event) => setWanted(event.currentTarget.valueAsNumber)}
      />
      <OptionButton option={option} tone="primary" bare confirmed onDone={props.onDone} />
      <div class="amount-stakes">
        <Stakes stakes={option.stakes} />
        <div class="amount-room">
          <Stakes stakes={longestStakes(options)} />
        </div>
      </div>
    </div>
  );
}

function useDraft(options: Option[], initial: number): [number, (amount: number) => void] {
  const drafts = useContext(DraftsContext);
  const name = `${useGame().prompt} ${keyOf(options)}`;
  const [amount, setAmount] = useState(drafts?.get(name) ?? initial);
  const change = (wanted: number) => {
    drafts?.set(name, wanted);
    setAmount(wanted);
  };
  return [amount, change];
}

/** Names a group in any language, which its title does not. */
function keyOf([first]: Option[]): string {
  return first ? choiceText(first.choice) : "";
}

/** Room is kept for these, so that the stepper stays under the finger as the stakes change. */
function longestStakes(options: Option[]): Option["stakes"] {
  const length = ({ stakes = [] }: Option) => stakes.map(({ text }) => text).join().length;
  return [...options].sort((first, second) => length(second) - length(first))[0]?.stakes;
}

/** Any options, laid out by their groups. Those that are allowed come first. */
export function Options({ options }: { options: Option[] }) {
  const { prompt } = useGame();
  if (!options.length) return null;
  const groups = [...groupBy(options, (option) => option.group ?? "")];
  const fold = options.length > MOST_UNFOLDED && groups.length > 1;
  const rank = ([title, members]: [string, Option[]]) =>
    members.every((option) => option.blocked) ? 2 : Number(title !== "");
  return (
    <div class="options" key={prompt}>
      {groups
        .sort((first, second) => rank(first) - rank(second))
        .map(([title, members]) => {
          const key = keyOf(members);
          if (title && fold) return <FoldedGroup key={key} title={title} options={members} />;
          return (
            <div key={key} class="options">
              {title && <h3>{title}</h3>}
              <OptionList options={members} />
            </div>
          );
        })}
    </div>
  );
}

function OptionList({ options }: { options: Option[] }) {
  const shape = ({ choice }: Option) =>
    JSON.stringify(choice, (key, value) =>
      key !== "target" && typeof value === "number" ? 0 : value,
    );
  return (
    <>
      {[...groupBy(options, shape)].map(([key, alike]) =>
        alike.length >= FEWEST_STEPPED && amountKey(alike) ? (
          <AmountPicker key={key} options={alike} />
        ) : (
          alike.map((option) => <OptionButton key={choiceText(option.choice)} option={option} />)
        ),
      )}
    </>
  );
}

export function FoldedGroup({ title, options }: { title: string; options: Option[] }) {
  const game = useGame();
  const [open, setOpen] = useState(false);
  const allowed = options.filter((option) => !option.blocked).length;
  const hinted = options.some((option) => sameChoice(game.hint, option.choice));
  return (
    <>
      <button
        type="button"
        class={classes("button option plain", hinted && "hinted", !allowed && "unavailable")}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        {...leadsTo(options)}
      >
        <span class="option-words">
          <span>{title}</span>
          {allowed > 0 && (
            <small>{plural("{count} choice", "{count} choices", { count: allowed })}</small>
          )}
          {!allowed && !game.held && <Blocked reason={options[0]?.blocked} />}
        </span>
        {hinted && <HintMark />}
        <Icon name="next" />
      </button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <div class="options">
            <OptionList options={options} />
          </div>
        </Sheet>
      )}
    </>
  );
}
