// Fetches what only ships need: styles, the game's ship screen and its large chart.

import { useEffect, useState } from "preact/hooks";
import type { GameScreens } from "../kit/contract";
import { locale } from "../kit/phrases";
import type { GameView } from "../kit/protocol";
import type { ShipScreen } from "../kit/ship-contract";
import { fetchJson, keepTrying, linkStylesheet, RETRY_MS } from "../link/fetch";
import { translated } from "../link/language";
import { reloadRemembering } from "../link/memory";
import styles from "./ships.lazy.css";

interface Equipment {
  /** Null for a phone that stays off the chart. */
  screen: ShipScreen | null;
  /** The address of the picture. */
  chart: string;
}

async function load(board: string, Ship: GameScreens["Ship"]): Promise<Equipment> {
  await linkStylesheet(new URL(styles, import.meta.url).href);
  if (!Ship) return { screen: null, chart: "" };
  const { art } = await fetchJson<{ art: string }>(
    translated(board.replace(/[^/]*$/, "ship-chart.json")),
  );
  const screen = await Ship().catch(async (cause) => {
    // Browsers remember a failed import until the page is loaded again.
    if (!(cause instanceof TypeError)) throw cause;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    await fetchJson("/api/table");
    reloadRemembering({});
    throw cause;
  });
  await linkStylesheet(screen.stylesheet);
  return { screen, chart: URL.createObjectURL(new Blob([art], { type: "image/svg+xml" })) };
}

/** Null until all of it has come. */
export function useEquipment({ board }: GameView, Ship: GameScreens["Ship"]): Equipment | null {
  const [loaded, setLoaded] = useState<{ Ship: typeof Ship; equipment: Equipment }>();
  useEffect(() => {
    return keepTrying(
      () => load(board, Ship),
      (equipment) => setLoaded({ Ship, equipment }),
    );
  }, [board, Ship, locale()]);
  return loaded && loaded.Ship === Ship ? loaded.equipment : null;
}
