import { useState } from "preact/hooks";
import { ClaimRow } from "../app/claims";
import { personAt, useTable } from "../app/context";
import { MakeHostRow } from "../app/host";
import { Invite } from "../app/invite";
import { botKind, SeatSummary } from "../app/seat-summary";
import { act } from "../app/toasts";
import { Button, classes, Section, Segments } from "../kit/controls";
import { Icon } from "../kit/icons";
import { t } from "../kit/phrases";
import type { Command, LobbyView } from "../kit/protocol";
import { ActionRow } from "../kit/rows";
import { Sheet } from "../kit/sheet";
import { Characters } from "./characters";
import { NameForm } from "./name-form";

export function Seats({ lobby }: { lobby: LobbyView }) {
  const { seats, you, game } = useTable();
  // A seat is known by its name, which stays with it when the seating changes.
  const [opened, setOpened] = useState<string | null>(null);
  const [adding, setAdding] = useState<"invite" | "share" | null>(null);
  const number = seats.findIndex((seat) => personAt(seat) === opened);
  const taken = seats.filter(({ away }) => !away).length;
  const free = game.about.max_seats - taken;
  const room = free > 0 || seats.some(({ bot }) => bot !== null);
  const bot = lobby.bots.includes("casual") ? "casual" : lobby.bots[0];
  return (
    <Section
      title={t("Players")}
      aside={
        <small>{t("{number} of {total}", { number: taken, total: game.about.max_seats })}</small>
      }
    >
      <div class="rows seat-list">
        {seats.map((seat, n) => (
          <button
            key={personAt(seat)}
            type="button"
            class={classes("row", seat.away && "away")}
            aria-haspopup="dialog"
            disabled={!you}
            onClick={() => setOpened(personAt(seat))}
          >
            <SeatSummary number={n} seat={seat} />
            {you && <Icon name="next" />}
          </button>
        ))}
      </div>
      {you && you.seats.length > 0 && (
        <div class="adders">
          <Button icon="code" onClick={() => setAdding("invite")}>
            {t("Invite")}
          </Button>
          {room && (
            <Button icon="person" onClick={() => setAdding("share")}>
              {t("Share phone")}
            </Button>
          )}
          {you.host && free > 0 && bot && (
            <Button icon="bot" onClick={() => act({ type: "seat-bot", bot })}>
              {t("Add a bot")}
            </Button>
          )}
        </div>
      )}
      {adding === "invite" && (
        <Sheet title={t("Invite friends")} onClose={() => setAdding(null)}>
          <Invite />
        </Sheet>
      )}
      {adding === "share" && (
        <Sheet title={t("Share this phone")} onClose={() => setAdding(null)}>
          <p>{t("Pass it round. It covers itself between players, so hands stay secret.")}</p>
          <NameForm onDone={() => setAdding(null)} />
        </Sheet>
      )}
      {number >= 0 && <SeatSheet lobby={lobby} number={number} onClose={() => setOpened(null)} />}
    </Section>
  );
}

function SeatSheet(props: { lobby: LobbyView; number: number; onClose: () => void }) {
  const { lobby, number, onClose } = props;
  const { seats, you } = useTable();
  const seat = seats[number];
  if (!seat || !you) return null;
  const own = you.seats.includes(number);
  const finish = (command: Command) => async () => (await act(command)) && onClose();
  const move = (to: number) => finish({ type: "move-seat", seat: number, to });
  return (
    <Sheet title={seat.name} onClose={onClose}>
      {you.host && seat.bot !== null && (
        <Segments
          label={t("How well it plays")}
          value={seat.bot}
          segments={lobby.bots.map((bot) => ({ value: bot, label: botKind(bot) }))}
          onChange={(bot) => act({ type: "seat-bot", bot, seat: number })}
        />
      )}
      {(own || (you.host && seat.bot !== null)) && <Characters seat={number} roles={lobby.roles} />}
      <div class="rows">
        {you.host && number > 0 && (
          <ActionRow icon="up" label={t("Move up a seat")} onClick={move(number - 1)} />
        )}
        {you.host && number < seats.length - 1 && (
          <ActionRow icon="down" label={t("Move down a seat")} onClick={move(number + 1)} />
        )}
        <MakeHostRow seat={number} onDone={onClose} />
        {!own && <ClaimRow seat={seat} number={number} onAsked={onClose} />}
        {(own || you.host) && (
          <ActionRow
            icon="leave"
            label={own ? t("Leave this seat") : t("Empty this seat")}
            onClick={finish({ type: "leave", seat: number })}
          />
        )}
      </div>
    </Sheet>
  );
}
