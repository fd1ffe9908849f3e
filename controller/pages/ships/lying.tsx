// A phone on the chart: the sea beneath it, its ship, and words that face every side of the table.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useBack } from "../app/back";
import { useTable } from "../app/context";
import { optionAttributes } from "../kit/choices";
import { Button, classes, IconButton } from "../kit/controls";
import { Die } from "../kit/die";
import { Icon } from "../kit/icons";
import { t } from "../kit/phrases";
import type { PlayView, SeatView } from "../kit/protocol";
import { SEAT_COLOURS, Token } from "../kit/seats";
import type { Deck, OpenOption } from "../kit/ship-contract";
import { useStore } from "../kit/store";
import { status } from "../link/link";
import { BEARINGS, type Bearing, nearestBearing, STEPS } from "./compass";
import { errandText } from "./errands";
import { north } from "./fit";
import { type Helm, useHelm } from "./helm";
import { Peek } from "./peek";
import { isPaper, type Positions } from "./positions";
import { Chart, Stage } from "./stage";
import { useAnnouncement, wordsOf } from "./words";

interface Props {
  play: PlayView;
  seat: number;
  tile: string;
  chart: string;
  positions: Positions;
  deck: Deck;
  options: OpenOption[];
  /** It has been in the hand, so a keyboard's focus needs somewhere to return to. */
  handled: boolean;
  onPickUp: () => void;
  onLook: () => void;
  onFit: () => void;
}

export function Lying(props: Props) {
  const { play, seat, deck, positions } = props;
  const table = useTable();
  const helm = useHelm(props);
  const [aim, setAim] = useState<Bearing | null>(null);
  const turned = Number(useStore(north));
  const online = useStore(status) === "online";
  const onChart = (bearing: Bearing) => nearestBearing(bearing - turned);
  const canSail = BEARINGS.some((bearing) => helm.moveTowards(bearing)?.blocked === "");
  const announcement = useAnnouncement(table);
  const words = wordsOf({
    table,
    play,
    seat,
    online,
    deck,
    helm,
    positions,
    canSail,
    announcement,
  });
  // Paper ships can wait until a refusal has been read, or a fight is over.
  const busy = deck.skip || deck.inHand || helm.refusal || helm.unconfirmed || play.tapped === seat;
  const errands = busy ? [] : positions.errands;
  const errand = errands.map((each) => errandText(each, table.seats, positions)).join(" ");
  const mayRoll = deck.deeds.some(({ option }) => option.choice.do === "roll");
  useBack(helm.cancel);

  const near = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (props.handled) near.current?.focus({ preventScroll: true });
  }, []);

  const name = table.seats[seat]?.name;
  return (
    <Stage
      label={t("{name}'s ship", { name })}
      onAim={(bearing) => setAim(bearing === null ? null : onChart(bearing))}
      onSwipe={(bearing) => deck.skip || helm.sail(onChart(bearing))}
    >
      <h1 class="unseen">
        {t("{name}'s ship is on {place}.", { name, place: positions.titleOf(seat) })}{" "}
        {deck.description} {play.view.waiting}
      </h1>
      <Chart chart={props.chart} tile={props.tile}>
        <Vessel {...{ deck, helm, aim }} target={isTarget(deck, table.seats)} />
        <div class="ship-scene" aria-hidden="true">
          {deck.scene}
        </div>
        {BEARINGS.map((bearing) => (
          <Plate key={bearing} {...{ play, seat, deck, helm, bearing }} aimed={aim === bearing} />
        ))}
        <Corners deck={deck} helm={helm} onFit={props.onFit} />
      </Chart>
      <div
        class={classes("ship-rim", play.asked && "asked")}
        style={{ color: SEAT_COLOURS[seat] }}
      />
      {!deck.skip && (helm.rolled || mayRoll) && (
        <div class="ship-die" aria-hidden="true">
          <Die value={helm.rolled ? undefined : "?"} />
        </div>
      )}
      <div class="ship-end far">
        {words.text && (
          <p class={`ship-words ${words.tone}`} aria-hidden="true">
            {words.text}
          </p>
        )}
        <div class={errand ? "ship-errand" : "unseen"}>
          <p role="status">{errand}</p>
          {errand && <Button onClick={() => positions.settle(...errands)}>{t("Moved")}</Button>}
        </div>
      </div>
      <div class="ship-end near" ref={near} tabIndex={-1}>
        <p class={classes("ship-words", words.tone, !words.text && "unseen")} role="status">
          {words.text}
        </p>
        <div class="ship-buttons">
          <Answers {...props} helm={helm} />
        </div>
        <div class="ship-buttons">
          <Peek play={play} open={props.options} onLook={props.onLook} />
          <Button tone={words.pickUp ? "primary" : "plain"} icon="up" onClick={props.onPickUp}>
            {t("Pick up")}
          </Button>
        </div>
      </div>
    </Stage>
  );
}

/** A person could attack this ship now, by a tap on it. */
function isTarget({ attacker, skip }: Deck, seats: SeatView[]): boolean {
  return !skip && attacker !== null && seats[attacker]?.bot === null;
}

/** The game's figure. It leans after a swiping finger, and bumps where it may not go. */
function Vessel(props: { deck: Deck; helm: Helm; aim: Bearing | null; target: boolean }) {
  const { deck, helm, aim, target } = props;
  const body = useRef<HTMLDivElement>(null);
  const { refusal } = helm;
  useLayoutEffect(() => {
    if (refusal?.bearing == null) return;
    navigator.vibrate?.(60);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const { x, y } = STEPS[refusal.bearing];
    const frames = [0, 24, -9, 4, 0].map((far) => ({
      transform: `translate(${far * x}%, ${far * y}%)`,
    }));
    body.current?.animate(frames, { duration: 520, easing: "ease-out" });
  }, [refusal]);

  const main = deck.deeds.find(({ byShip }) => byShip);
  const tap = deck.skip ?? (target ? helm.offerSelf : null);
  const action = tap ?? (main && !helm.unconfirmed && (() => helm.pick(main.option)));
  const { x, y } = aim === null ? { x: 0, y: 0 } : STEPS[aim];
  return (
    // The same is offered by a button with words, which is the one for keyboards and readers.
    <div
      ref={body}
      class={classes("ship-vessel", target && "target")}
      aria-hidden="true"
      style={{ transform: `translate(${14 * x}%, ${14 * y}%)` }}
      onClick={action || undefined}
    >
      {deck.figure}
    </div>
  );
}

/** Faces outwards. Where the ship may sail that way, a clear button over it does so. */
function Plate(props: {
  play: PlayView;
  seat: number;
  deck: Deck;
  helm: Helm;
  bearing: Bearing;
  aimed: boolean;
}) {
  const { play, seat, deck, helm, bearing } = props;
  const { seats } = useTable();
  const move = deck.skip ? undefined : helm.moveTowards(bearing);
  const own = play.active === seat;
  const turn = own ? t("Your turn") : t("{name}'s turn", { name: seats[play.active]?.name });
  const style = { "--facing": `${bearing + 180}deg`, "--seat": SEAT_COLOURS[seat] };
  return (
    <>
      <div
        class={classes("ship-side ship-plate", own && "own", props.aimed && "aimed")}
        style={style}
        aria-hidden="true"
      >
        <Token seat={seat} />
        <span class="ship-who">
          <bdi>{seats[seat]?.name}</bdi>
          <small>
            <span class="ship-turn">{play.turn ? turn : t("Setting up")}</span>{" "}
            {"●".repeat(deck.actions)}
          </small>
        </span>
        {deck.marks}
      </div>
      {move && (
        <button
          type="button"
          class="ship-side ship-way"
          style={style}
          {...optionAttributes(move)}
          aria-label={move.label}
          onClick={() => helm.sail(bearing)}
        >
          {!move.blocked && <Icon name="down" />}
        </button>
      )}
    </>
  );
}

function Corners({ deck, helm, onFit }: { deck: Deck; helm: Helm; onFit: () => void }) {
  const small = deck.skip ? [] : deck.deeds.filter(({ sign }) => sign);
  return (
    <div class="ship-corners">
      <IconButton
        tone="plain"
        icon="sliders"
        label={t("Size and turn the picture")}
        onClick={onFit}
      />
      {small.map(({ option, sign }) => (
        <Button
          key={option.choice.do}
          class="round"
          aria-label={option.label}
          onClick={() => helm.pick(option)}
          {...(!helm.unconfirmed && optionAttributes(option))}
        >
          {sign}
        </Button>
      ))}
    </div>
  );
}

/** The buttons that answer what the phone says. */
function Answers({ play, seat, deck, positions, helm }: Props & { helm: Helm }) {
  const { seats } = useTable();
  const { unconfirmed } = helm;
  const button = (label: string, action: () => void, primary = false, option?: OpenOption) => (
    <Button
      key={label}
      tone={primary ? "primary" : "plain"}
      onClick={action}
      {...(option && optionAttributes(option))}
    >
      {label}
    </Button>
  );
  if (deck.skip) return button(t("Skip"), deck.skip);
  if (unconfirmed) {
    return [
      button(t("Cancel"), helm.cancel),
      button(unconfirmed.label, () => helm.confirm(unconfirmed), true, unconfirmed),
    ];
  }
  if (positions.misplaced && !helm.sliding) {
    return button(t("It is there"), () => positions.settle(seat), true);
  }
  const attack =
    play.tapped === seat ? t("Call it off") : t("Attack {name}", { name: seats[seat]?.name });
  return [
    isTarget(deck, seats) && button(attack, helm.offerSelf, play.tapped !== seat),
    // A phone that lies on the chart has a button of its own for being attacked.
    ...deck.deeds
      .filter(({ sign, option: { choice } }) => {
        const target = seats[Number(choice.target)];
        return !sign && (!target || isPaper(target) || !target.online);
      })
      .map(({ option, primary }) => button(option.label, () => helm.pick(option), primary, option)),
  ];
}
