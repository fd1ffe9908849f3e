// Asking for one's own seat from another phone.

import { Button, type Tone } from "../kit/controls";
import { rich, t } from "../kit/phrases";
import type { SeatView, TableView } from "../kit/protocol";
import { ActionRow } from "../kit/rows";
import { personAt, useTable } from "./context";
import { act } from "./toasts";

/** The seats whose player may be looking for a phone, less those that this one can take back. */
export function unattendedSeats({ seats, you, notices }: TableView): number[] {
  if (!you) return [];
  const own = [...you.seats, ...you.minded, ...notices.map((notice) => notice.take_back)];
  return seats.flatMap((seat, number) =>
    (!seat.online || seat.owner !== null) && !own.includes(number) ? [number] : [],
  );
}

export function ClaimButton(props: { seat: number; tone?: Tone; wide?: boolean }) {
  const { seat, ...looks } = props;
  const { seats, requests } = useTable();
  const asked = requests.some((request) => request.yours && request.seat === seat);
  const claimed = seats[seat];
  if (!claimed) return null;
  return (
    <Button {...looks} class="claim" disabled={asked} onClick={() => act({ type: "claim", seat })}>
      <span>{rich("I am {name}", { name: <bdi>{personAt(claimed)}</bdi> })}</span>
    </Button>
  );
}

/** For the sheet of any seat that is not played from this phone. */
export function ClaimRow(props: { seat: SeatView; number: number; onAsked: () => void }) {
  const minded = useTable().you?.minded.includes(props.number);
  return (
    <ActionRow
      icon="phone"
      label={minded ? t("Take it back") : t("Play this seat here")}
      text={minded ? undefined : whoAllows(props.seat)}
      onClick={async () => (await act({ type: "claim", seat: props.number })) && props.onAsked()}
    />
  );
}

function whoAllows({ name, owner, bot, online }: SeatView): string {
  if (owner !== null)
    return t("{owner}'s phone must allow it or, if that is offline, a player.", { owner });
  return bot === null && online
    ? t("{name}'s phone must allow it.", { name })
    : t("Any player can allow it.");
}
