import type { ComponentChildren } from "preact";
import { SeriesTally } from "../after/series";
import { Emblem } from "../app/art";
import { useTable } from "../app/context";
import { Fitted } from "../app/fitted";
import { Invite } from "../app/invite";
import { SeatSummary } from "../app/seat-summary";
import { classes } from "../kit/controls";
import { t } from "../kit/phrases";
import { Token } from "../kit/seats";
import { TooLarge } from "../lobby/form-of-play";
import { lengthText, minutesOfGame } from "../lobby/game-length";
import { seatCount } from "../lobby/lobby";
import { lobbyStatus } from "../lobby/ready";
import { DieButton } from "../mock/controls";
import { Records } from "./records";

/** The lobby as the room sees it. */
export function Welcome({ children }: { children?: ComponentChildren }) {
  const table = useTable();
  const { about } = table.game;
  const empty = Array.from({ length: about.max_seats }, (_, seat) => seat).slice(
    table.seats.length,
  );
  return (
    <Fitted class="welcome-frame">
      <div class="welcome">
        <div class="welcome-game">
          <Emblem />
          <p class="eyebrow">
            {t("Tonight's game")} · {seatCount(about)}
          </p>
          <h1>{about.title}</h1>
          <p>
            {about.blurb} {table.lobby && lengthText(minutesOfGame(table.lobby))}
          </p>
          <TooLarge />
        </div>
        <div class="stack welcome-tallies">
          <SeriesTally />
          <Records />
        </div>
        <div class="stack welcome-join">
          <Invite />
          {table.board.mock && table.you && table.request?.by_button && <DieButton />}
        </div>
        <ul class="welcome-seats" aria-label={t("Seats")}>
          {table.seats.map((seat, number) => (
            <li key={seat.name} class={classes("row tile", seat.away && "away")}>
              <SeatSummary number={number} seat={seat} />
            </li>
          ))}
          {empty.map((seat) => (
            <li key={seat} class="row free">
              <Token seat={seat} />
              {t("Free seat")}
            </li>
          ))}
        </ul>
        <p class="welcome-status" role="status">
          {table.lobby?.ready_cleared} {lobbyStatus(table)}
        </p>
        {children}
      </div>
    </Fitted>
  );
}
