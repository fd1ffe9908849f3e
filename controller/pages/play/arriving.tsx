// For whoever finds a game on the table: the way to their seat, or to a lobby of their own.

import { useState } from "preact/hooks";
import { ClaimButton, unattendedSeats } from "../app/claims";
import { Confirmation } from "../app/confirmation";
import { personAt, useTable } from "../app/context";
import { howToJoin } from "../app/invite";
import { act } from "../app/toasts";
import { Button, Section } from "../kit/controls";
import { t } from "../kit/phrases";
import type { PlayView, TableView } from "../kit/protocol";
import { Standings } from "../kit/seats";
import { PublicNews } from "./briefing";
import { SeatList } from "./seats";

/** The Play tab of a phone with no seat. */
export function Watching({ play }: { play: PlayView }) {
  const table = useTable();
  const { you, seats, notices } = table;
  const displaced = you?.minded.length || notices.some((notice) => notice.take_back !== null);
  const host = seats.find((seat) => seat.host && seat.online);
  return (
    <>
      <SeatOffers title={t("Is one of these seats yours?")} />
      <LeftBehind />
      <h2>{t("You are watching")}</h2>
      <Standings compact />
      <PublicNews play={play} />
      {!displaced && (
        <p class="empty">
          {you
            ? t("Changed phones, or want to take over from a bot? Tap the seat.")
            : howToJoin(table)}
        </p>
      )}
      {you && <SeatList />}
      {you && !you.host && host && (
        <small>{t("For a new game, ask {name}, the host.", { name: personAt(host) })}</small>
      )}
    </>
  );
}

export function SeatOffers({ title }: { title: string }) {
  const table = useTable();
  const seats = unattendedSeats(table);
  const seated = Boolean(table.you?.seats.length);
  if (!seats.length) return null;
  return (
    <Section title={title}>
      <div class="buttons">
        {seats.map((seat) => (
          <ClaimButton key={seat} seat={seat} tone={seated ? "plain" : "primary"} />
        ))}
      </div>
    </Section>
  );
}

/** Nobody else is playing the game on the table, and this phone could put it away. */
export function isLeftBehind({ you, seats }: TableView): boolean {
  if (!you || !(you.host || you.may_take_host)) return false;
  const own = [...you.seats, ...you.minded];
  const others = seats.filter((seat, number) => seat.bot === null && !own.includes(number));
  // Phones doze all through a game, so a player is only asked once the others have long been gone.
  if (own.length) return others.length > 0 && others.every((seat) => seat.away);
  return others.every((seat) => !seat.online);
}

export function LeftBehind() {
  const table = useTable();
  const [confirming, setConfirming] = useState(false);
  if (!isLeftBehind(table)) return null;
  const over = table.phase === "over";
  const unplayed = table.you?.seats.length
    ? t("The other players are not here.")
    : t("This game's players are not here.");
  const openLobby = async () =>
    (table.you?.host || (await act({ type: "take-host" }))) && act({ type: "end-game" });
  return (
    <div class="tile stack">
      <p>{over ? t("This game is over, and its players have left.") : unplayed}</p>
      <Button tone="primary" wide onClick={over ? openLobby : () => setConfirming(true)}>
        {t("Set up a new game")}
      </Button>
      {confirming && (
        <Confirmation
          title={t("Set up a new game?")}
          warning={t("This one stays among the saved games, and its players can resume it.")}
          verb={t("Go to the lobby")}
          command={openLobby}
          onClose={() => setConfirming(false)}
        />
      )}
    </div>
  );
}
