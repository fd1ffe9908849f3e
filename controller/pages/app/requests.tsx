// What waits for a vote: a claim for a seat, an undo, or a saved game's seating.

import { Button } from "../kit/controls";
import { plural, t } from "../kit/phrases";
import type { MatchedSeat, RequestView, UndoStep } from "../kit/protocol";
import { Token } from "../kit/seats";
import { listOf, whenOf } from "../kit/words";
import { Banner } from "./banner";
import { personAt, useTable } from "./context";
import { useSteady } from "./steady";
import { act } from "./toasts";
import { UndoneLines } from "./undone";

const fates = (): Record<MatchedSeat["fate"], string> => ({
  "same-phone": t("Same phone as before"),
  "new-phone": t("Moves to another phone"),
  absent: t("Not here; the seat waits"),
  vacant: t("Empty until claimed"),
  bot: t("A bot plays it"),
});

/** All that this phone has made or can answer, or else the one that matters most to the room. */
export function Requests() {
  const { requests } = useTable();
  const own = requests.filter(({ yours, can_vote }) => yours || can_vote);
  const shown = own.length ? own : requests.slice(0, 1);
  const steady = useSteady(shown.map(({ id }) => id).join());
  return (
    <>
      {shown.map((request) => (
        <Request key={request.id} request={request} steady={steady} />
      ))}
    </>
  );
}

function Request({ request, steady }: { request: RequestView; steady: boolean }) {
  const { seats, you } = useTable();
  const { kind, seat, seating, yours, can_vote } = request;
  const vote = (agree: boolean) => act({ type: "vote", request: request.id, agree });
  // One yes is enough for a claim, and its own text says whose.
  const awaited = can_vote || seat !== null ? [] : request.waiting_for;
  const names = listOf(seats.filter((_, number) => awaited.includes(number)).map(personAt));
  const atStake = seat !== null && you && [...you.seats, ...you.minded].includes(seat);
  return (
    <Banner
      icon={kind === "undo" ? "undo" : seating.length ? "saved" : "phone"}
      tone={atStake ? "alarm" : "lamp"}
      text={
        <>
          {request.text} {names && t("Waiting for {names}.", { names })}
          {atStake && t("The other phone would see your hand.")}
        </>
      }
    >
      {request.undo && can_vote && <UndoPreview step={request.undo} />}
      {seating.length > 0 && <Seating seating={seating} />}
      {can_vote ? (
        <div class="buttons">
          <Button onClick={() => vote(false)}>{yours ? t("Withdraw") : t("Refuse")}</Button>
          <Button tone="primary" disabled={!steady} onClick={() => vote(true)}>
            {seating.length ? t("Confirm") : t("Allow")}
          </Button>
        </div>
      ) : (
        yours && (
          <div class="buttons">
            <Button onClick={() => vote(false)}>{t("Withdraw")}</Button>
          </div>
        )
      )}
    </Banner>
  );
}

function UndoPreview({ step }: { step: UndoStep }) {
  const { game, seats } = useTable();
  const when = whenOf({ about: game.about, seats }, step.turn);
  const lines = plural("This line goes:", "These {count} lines go:", { count: step.count });
  return (
    <div class="undo-preview">
      <small>{step.count ? `${when}. ${lines}` : `${when}. ${step.text}`}</small>
      <UndoneLines step={step} />
    </div>
  );
}

function Seating({ seating }: { seating: MatchedSeat[] }) {
  return (
    <ol class="seating" aria-label={t("Seating")}>
      {seating.map(({ name, fate }, seat) => (
        <li key={seat} data-fate={fate}>
          <Token seat={seat} />
          <bdi>{name}</bdi>
          <span>{fates()[fate]}</span>
        </li>
      ))}
    </ol>
  );
}
