// Apart from positions.ts, which a phone loads only when phones are ships.

import { recall, remember } from "../link/memory";

/** Where this phone and the paper ships were last put. */
export const POSITIONS = "ships.positions";

export function forgetPositions(): void {
  if (recall(POSITIONS)) remember(POSITIONS, "");
}
