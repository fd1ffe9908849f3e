// The one part of phones as ships that every phone loads.

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { useTable } from "../app/context";
import { lazy } from "../app/lazy";
import { Splash } from "../app/splash";
import { forgetPositions } from "../ships/memory";

const Ships = lazy(async () => (await import("../ships/ships")).Ships, Splash);

/** `children` is the ordinary page, which is all there is unless phones are ships. */
export function WithShips({ children }: { children: ComponentChildren }) {
  const { play, preferences, game } = useTable();
  const afloat = play !== null && preferences.phone_ships && game.about.phone_ships;
  // Between games the chart is cleared, so a resumed one says again where everything goes.
  useEffect(() => {
    if (!afloat) forgetPositions();
  }, [afloat]);
  return afloat ? <Ships play={play}>{children}</Ships> : children;
}
