import { isTv, useTable } from "../app/context";
import { classes } from "../kit/controls";
import { Die } from "../kit/die";
import { useGame } from "../kit/game";
import { Icon, type IconName } from "../kit/icons";
import { t } from "../kit/phrases";
import { Token } from "../kit/seats";
import { whenOf } from "../kit/words";

const HOLD_ICONS = {
  paused: "pause",
  storage: "warning",
  unplugged: "plug",
  request: "undo",
  fault: "warning",
  pieces: null,
  rolling: null,
} as const;

/** Whom the table waits for, and for what: if that is this seat, the question put to it. */
export function Status() {
  const game = useGame();
  const { view, asked, waitingFor, turn, result, about, seat } = game;
  const { hold, preferences, play } = useTable();
  const icon = result ? "trophy" : hold && HOLD_ICONS[hold.code];
  const when = result ? t("Game over") : whenOf(game, turn);
  const yours = seat !== null && waitingFor.includes(seat);
  const sealed = seat !== null && play?.answered && t("Waiting for the other sealed answers.");
  // While the digits say that the button ends the turn, this turn's roll is still worth seeing.
  const ending = play?.button && play.button.does !== "roll";
  const rolled = ending && play.last_roll?.turn === turn ? play.last_roll.value : undefined;
  const question = !hold && (sealed || (yours && view.prompt));
  return (
    <div class={classes("status", asked && "asked")}>
      <h1 class="unseen">{about.title}</h1>
      <span class="status-who" data-count={icon ? 1 : waitingFor.length}>
        {icon ? <Icon name={icon} /> : waitingFor.map((seat) => <Token key={seat} seat={seat} />)}
      </span>
      <div role="status">
        <p class="eyebrow">
          {asked ? `${yours ? t("Your move") : t("This phone")} · ${when}` : when}
        </p>
        <p class="status-text">{question || view.waiting}</p>
      </div>
      {!preferences.real_dice && !result && <Die value={rolled} />}
    </div>
  );
}

/** What the game says that this reader must not miss, such as that the round is the last. */
export function Alert() {
  const { view, result } = useGame();
  return view.alert && !result ? <Strip icon="warning" kind="alert" text={view.alert} /> : null;
}

export function SealedAnswer() {
  const answered = useTable().play?.answered;
  return answered ? <Strip icon="lock" kind="sealed" text={answered} /> : null;
}

/** What the table's die button will do: for the player whose press it is, and for the room. */
export function ButtonHint() {
  const { play, you } = useTable();
  const button = play?.button;
  if (!button || !(isTv() || you?.seats.includes(button.seat))) return null;
  // Those who play on phones alone hear of the button only once they have pressed it.
  if (!play.on_board && button.does !== "confirm") return null;
  return <Strip icon="die" kind={button.does} text={button.text} />;
}

function Strip({ icon, kind, text }: { icon: IconName; kind: string; text: string }) {
  return (
    <p key={text} class="strip" data-strip={kind} role="status">
      <Icon name={icon} />
      <span>{text}</span>
    </p>
  );
}
