// Who plays which seat during a game, and how to change that.

import { useState } from "preact/hooks";
import { ClaimRow } from "../app/claims";
import { useTable } from "../app/context";
import { MakeHostRow } from "../app/host";
import { SeatSummary } from "../app/seat-summary";
import { act } from "../app/toasts";
import { Icon } from "../kit/icons";
import { t } from "../kit/phrases";
import type { Command } from "../kit/protocol";
import { ActionRow } from "../kit/rows";
import { Sheet } from "../kit/sheet";

export function SeatList() {
  const { seats, you } = useTable();
  const [open, setOpen] = useState<number | null>(null);
  return (
    <div class="rows seat-list">
      {seats.map((seat, number) => {
        const fixed = !you || (you.seats.includes(number) && !you.host);
        return (
          <button
            key={number}
            type="button"
            class="row"
            aria-haspopup="dialog"
            disabled={fixed}
            onClick={() => setOpen(number)}
          >
            <SeatSummary number={number} seat={seat} />
            {!fixed && <Icon name="next" />}
          </button>
        );
      })}
      {open !== null && <SeatSheet number={open} onClose={() => setOpen(null)} />}
    </div>
  );
}

function SeatSheet({ number, onClose }: { number: number; onClose: () => void }) {
  const { seats, you, play, board } = useTable();
  const seat = seats[number];
  if (!seat || !you) return null;
  const own = you.seats.includes(number);
  const finish = (command: Command) => async () => (await act(command)) && onClose();
  const oneEach = !play?.layout.length;
  const lit = (oneEach && board.fixes.find((fix) => fix.seat === number)?.to) || [];
  return (
    <Sheet title={seat.name} onClose={onClose}>
      <div class="rows">
        {!own && <ClaimRow seat={seat} number={number} onAsked={onClose} />}
        {you.host && seat.bot === null && (
          <ActionRow
            icon="bot"
            label={t("Hand to a bot")}
            text={t("It stays {name}'s seat, to take back at any time.", { name: seat.name })}
            onClick={finish({ type: "seat-bot", bot: "casual", seat: number })}
          />
        )}
        <MakeHostRow seat={number} onDone={onClose} />
        {you.host &&
          lit.map((tile) => (
            <ActionRow
              key={tile}
              icon="move"
              label={t("Confirm the piece on {tile}", { tile })}
              text={t("For a tile whose sensor is dead.")}
              onClick={finish({ type: "confirm-piece", seat: number, tile })}
            />
          ))}
        {you.host && play?.on_board && oneEach && (
          <ActionRow
            icon="again"
            label={t("Replace a lost piece")}
            text={t("The next new figure set on its lit tile takes its place.")}
            onClick={finish({ type: "replace-piece", seat: number })}
          />
        )}
      </div>
      {you.host && !own && (
        <small>
          {t("To move this seat to a new phone, scan the join code with it and tap the seat.")}
        </small>
      )}
    </Sheet>
  );
}
