// Nothing senses the paper chart, so each phone remembers what it has told people to put where.

import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { EditionContext, useTable } from "../app/context";
import type { PlayView, SeatView } from "../kit/protocol";
import { recall, remember } from "../link/memory";
import { bearingBetween, turnedTo } from "./compass";
import { POSITIONS } from "./memory";

/** A ship's place, and whether it is known to be there. */
interface Berth {
  place: string | null;
  /** The turn in which it was last told to move. Null once it has. */
  since: number | null;
}

interface Log {
  version: 1;
  game: string;
  turn: number;
  active: number;
  berths: Berth[];
  /** Of this phone's ship. */
  heading: number;
}

export interface Positions {
  tileOf(seat: number): string | null;
  /** The title of the place where this seat's ship belongs. */
  titleOf(seat: number): string;
  /** This phone has yet to be put where its ship is. */
  misplaced: boolean;
  heading: number;
  /** The seats whose paper ships have yet to be moved. */
  errands: number[];
  /** These seats' ships are now where they belong. */
  settle(...seats: number[]): void;
}

export function isPaper(seat: SeatView | undefined): boolean {
  return seat !== undefined && (seat.bot !== null || seat.shared);
}

function recalled(game: string): Log | null {
  try {
    const log: Log = JSON.parse(recall(POSITIONS) ?? "");
    return log.version === 1 && log.game === game ? log : null;
  } catch {
    return null;
  }
}

export function usePositions(play: PlayView, own: number | undefined): Positions {
  const { boot, seats } = useTable();
  const places = useContext(EditionContext)?.board.places ?? {};
  const game = `${boot} ${play.saved_as}`;
  const [kept, keep] = useState(() => recalled(game));
  const old = kept?.game === game ? kept : null;
  const tileAt = (place: string | null | undefined) => places[place ?? ""]?.tiles[0] ?? null;

  // Once a person has taken a whole turn, the paper ships that moved before it have been seen to.
  const personPlayed = old !== null && play.turn > old.turn && seats[old.active]?.bot === null;
  const berths = play.pieces.map((place, seat): Berth => {
    const berth = old?.berths[seat];
    if (!berth || berth.place !== place) return { place, since: play.turn };
    const seenTo = seat !== own && personPlayed && (berth.since ?? 0) < old.turn;
    return seenTo ? { place, since: null } : berth;
  });
  const [from, to] = [old?.berths, berths].map((list) => tileAt(list?.[own ?? -1]?.place));
  const bearing = from && to ? bearingBetween(from, to) : null;
  const before = old?.heading ?? 0;
  const heading = bearing === null ? before : turnedTo(before, bearing);
  const log: Log = { version: 1, game, turn: play.turn, active: play.active, berths, heading };

  const text = JSON.stringify(log);
  useLayoutEffect(() => {
    keep(log);
    remember(POSITIONS, text);
  }, [text]);

  const waiting = berths.flatMap(({ place, since }, seat) => (place && since !== null ? seat : []));
  return {
    tileOf: (seat) => tileAt(play.pieces[seat]),
    titleOf: (seat) => places[play.pieces[seat] ?? ""]?.title ?? "",
    misplaced: own !== undefined && waiting.includes(own),
    heading,
    errands: waiting.filter((seat) => seat !== own && isPaper(seats[seat])),
    settle: (...done) =>
      keep(
        (now) =>
          now && {
            ...now,
            berths: now.berths.map((berth, seat) =>
              done.includes(seat) ? { ...berth, since: null } : berth,
            ),
          },
      ),
  };
}
