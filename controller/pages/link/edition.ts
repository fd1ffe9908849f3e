// Loads what goes with a game: its reference, its board and its own screens.

import { useEffect, useState } from "preact/hooks";
import type { GameScreens } from "../kit/contract";
import { locale } from "../kit/phrases";
import type { BoardDocument, GameView, Reference } from "../kit/protocol";
import { fetchJson, fetchOnce, keepTrying, linkStylesheet, once, tableUrl } from "./fetch";
import { translated } from "./language";

export interface Edition {
  reference: Reference;
  board: BoardDocument;
  screens: GameScreens;
}

async function importScreens(path: string): Promise<GameScreens> {
  const url = tableUrl(path);
  const module: { default: GameScreens; stylesheet?: string } = await import(url);
  if (module.stylesheet) await linkStylesheet(new URL(module.stylesheet, url).href);
  return module.default;
}

function genericScreens(cause: unknown): GameScreens {
  console.error("A game's screens did not load:", cause);
  return {};
}

let retries = 0;

/** A failed import does not say whether the screens are broken or the Wi-Fi dropped. */
async function loadScreens(path: string): Promise<GameScreens> {
  try {
    return await importScreens(path);
  } catch {
    await fetchJson("/api/table"); // rejects while the table is out of reach, so we try later
    // Browsers remember a failed import by its address.
    return importScreens(`${path}?retry=${++retries}`).catch(genericScreens);
  }
}

async function screensOf({ screens }: GameView): Promise<GameScreens> {
  return screens ? once(screens, loadScreens) : {};
}

async function editionOf(game: GameView): Promise<Edition> {
  const [reference, board, screens] = await Promise.all([
    fetchOnce<Reference>(translated(game.reference)),
    fetchOnce<BoardDocument>(translated(game.board)),
    screensOf(game),
  ]);
  return { reference, board, screens };
}

/** Null until it has loaded. A change of wording or of board keeps the old one in the meantime. */
function useLoaded<T>(game: GameView | null, load: (game: GameView) => Promise<T>): T | null {
  const [loaded, setLoaded] = useState<{ id: string; value: T } | null>(null);
  useEffect(() => {
    if (!game) return;
    return keepTrying(
      () => load(game),
      (value) => setLoaded({ id: game.id, value }),
    );
  }, [game?.reference, game?.board, game?.screens, locale()]);
  return loaded && loaded.id === game?.id ? loaded.value : null;
}

/** All that a lobby needs, for the game's pictures and colours. */
export function useScreens(game: GameView): GameScreens | null {
  return useLoaded(game, screensOf);
}

export function useEdition(game: GameView | null): Edition | null {
  return useLoaded(game, editionOf);
}
