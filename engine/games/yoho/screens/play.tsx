import {
  Board,
  Dock,
  doing,
  Magnifier,
  type Option,
  OptionButton,
  Options,
  Section,
  Standings,
  t,
} from "tilekeeper";
import { Bridge, Gear, Hold, Missions, Offers } from "./aboard";
import { CrewPick, Ware } from "./cards";
import type { YoHo } from "./facts";
import { Rack } from "./fight";
import { Happening } from "./happenings";
import { Leaderboard, Port } from "./port";

/** The usual ways on from each question. */
const ONWARD = ["roll", "end", "leave-incognito", "leave", "pass", "pass-rest"];
const SAILING = ["start", "move", "flee"];
/** These are offered by the card that they act on, or by a place in port. */
const ON_CARDS = [
  "captain",
  "ship",
  "accept",
  "cancel",
  "play",
  "discard",
  "swap",
  "buy",
  "sell",
  "shipyard",
];
const LESSER = ["repair", "flag"];

export function Play(game: YoHo) {
  const { me, port, asked, combat, actions } = game.observation;
  const placed = [...ONWARD, ...SAILING, ...ON_CARDS];
  const deeds = game.view.options.filter(({ choice }) => !placed.includes(choice.do));
  const lesser = asked === "flag" ? [] : deeds.filter(({ choice }) => LESSER.includes(choice.do));
  const picks = blockedLast(doing(game, "captain", "ship"));
  // An offer's whole card would push the chart out of sight, so it lies below.
  const offers = asked === "actions" ? doing(game, "accept").filter(({ blocked }) => !blocked) : [];
  const stowing = combat !== null || asked === "discard" || asked === "fit";
  const sailing = Boolean(game.observation.players[game.seat ?? 0]?.tile);
  const cargo = me && sailing && (
    <>
      <Hold me={me} />
      <Gear me={me} />
    </>
  );
  return (
    <>
      {me && !combat && <Bridge me={me} />}
      {!port && <Happening />}
      {me && combat && <Bridge me={me} />}
      {port && me && <Port key={port.port} call={port} me={me} />}
      {picks.map((option) => (
        <CrewPick key={JSON.stringify(option.choice)} option={option} />
      ))}
      {offers.map((option) => (
        <OptionButton key={option.label} option={option} brief />
      ))}
      {me?.unfitted && <Ware id={me.unfitted} />}
      <Options options={blockedLast(deeds.filter((option) => !lesser.includes(option)))} />
      {stowing && cargo}
      {!port && !picks.length && !stowing && <Helm {...game} />}
      <Options options={lesser} />
      <Offers />
      {sailing && <Missions />}
      {!stowing && cargo}
      {me?.tavern && !port && (
        <Section
          title={t("Heard in the tavern")}
          aside={<small>{tavernDate(me.tavern.round)}</small>}
        >
          <Leaderboard me={me} />
        </Section>
      )}
      <Dock main={asked === "actions" && !actions && !offers.length}>
        <Rack />
        {doing(game, ...ONWARD).map((option) => (
          <OptionButton
            key={option.label}
            option={option}
            tone={
              option.choice.do === "roll" || (option.choice.do === "end" && !actions)
                ? "primary"
                : "plain"
            }
            brief
          >
            {shortLabel(option.choice.do)}
          </OptionButton>
        ))}
      </Dock>
    </>
  );
}

/** Otherwise they would push the free ones out of sight. */
function blockedLast(options: Option[]): Option[] {
  return options.sort(
    (one, other) => Number(Boolean(one.blocked)) - Number(Boolean(other.blocked)),
  );
}

function shortLabel(verb: string): string | undefined {
  return { "leave-incognito": t("Go incognito"), pass: t("Pass") }[verb];
}

function tavernDate(round: number): string {
  return round ? t("Round {round}", { round }) : t("Before the start");
}

/** The chart, and the same moves in words. */
function Helm(game: YoHo) {
  const moves = doing(game, ...SAILING);
  const { asked, actions, round } = game.observation;
  return (
    <>
      <Board options={moves} />
      {(asked !== "actions" || actions > 0) && moves.length > 0 && (
        <div class="yoho-moves">
          {moves.map((option) => (
            <OptionButton key={option.label} option={option} brief />
          ))}
        </div>
      )}
      <Magnifier label={t("Enlarge the chart")} />
      {round > 0 && !asked && <Standings compact />}
    </>
  );
}
