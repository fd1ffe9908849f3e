// What a game lays out for the whole room: on a phone, on the TV and in a replay.

import { useContext } from "preact/hooks";
import { ScreensContext, useGame } from "../kit/game";
import { Guard } from "../kit/guard";
import { Standings } from "../kit/seats";

/** The scores, and whatever else the game lays out for all to see. */
export function PublicFacts() {
  const game = useGame();
  const { Table } = useContext(ScreensContext);
  return (
    <>
      <Standings />
      <Guard>{Table && <Table {...game} />}</Guard>
    </>
  );
}

/** Whatever the game wants the whole room to watch now. */
export function Spotlight() {
  const game = useGame();
  const { Spotlight: Own } = useContext(ScreensContext);
  return (
    <div class="spotlight">
      <Guard>{Own && <Own {...game} />}</Guard>
    </div>
  );
}
