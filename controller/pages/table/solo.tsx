// The table and one's own hand in one window.

import { useTable } from "../app/context";
import { useMedia } from "../app/looks";
import { LargeBoardContext, type WantedBoard } from "../kit/board-context";
import { t } from "../kit/phrases";
import { Store } from "../kit/store";
import { Phone } from "../phone/phone";
import { LargeBoard } from "../play/live-board";
import { GameProvider } from "../play/provider";
import { Showing } from "./showing";
import { Stage } from "./stage";
import { Voice } from "./voice";
import { Welcome } from "./welcome";

/** solo.css sets the two side by side in the first case, and one above the other in the second. */
const ROOM_FOR_BOTH = "(min-width: 56rem), (min-width: 40rem) and (min-height: 60rem)";

const wanted = new Store<WantedBoard | null>(null);

/** A small window holds only the phone, whose own boards can be handled as well. */
export function SoloPage() {
  const { play } = useTable();
  const both = useMedia(ROOM_FOR_BOTH);
  return (
    <div class="solo">
      {both && (
        <section class={play ? "solo-table" : "solo-table tv-lobby"} aria-label={t("The table")}>
          <Voice />
          {play ? (
            <GameProvider key={play.saved_as} play={play} onlooker>
              <Stage>
                <LargeBoard wanted={wanted} over={!play.result && <Showing />} />
              </Stage>
            </GameProvider>
          ) : (
            <Welcome />
          )}
        </section>
      )}
      <LargeBoardContext.Provider value={both ? wanted : null}>
        <Phone besideTable={both} />
      </LargeBoardContext.Provider>
    </div>
  );
}
