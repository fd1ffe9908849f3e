// What every page stands on: its language, the table's view, and the picked game's documents.

import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { Banners } from "./app/banners";
import { EditionContext, isTv, replaying, TableContext } from "./app/context";
import { lazy } from "./app/lazy";
import { useGameTheme } from "./app/looks";
import { Splash, Unconnected } from "./app/splash";
import { useAnnouncements } from "./app/toasts";
import { ScreensContext } from "./kit/game";
import { t } from "./kit/phrases";
import type { TableView } from "./kit/protocol";
import { UrgentContext } from "./kit/sheet";
import { useStore } from "./kit/store";
import { useEdition, useScreens } from "./link/edition";
import { ownLanguage, useLanguage } from "./link/language";
import { latest, moment, status } from "./link/link";
import { SensedBoards } from "./play/live-board";

const NO_SCREENS = {};
const Replay = lazy(async () => (await import("./on-demand")).Replay, Splash);

export function Root({ Page }: { Page: ComponentType }) {
  const state = useStore(status);
  const table = useStore(latest)?.table;
  const [replay, replayed] = [useStore(replaying), useStore(moment)];
  const game = (replay !== null && replayed?.game.id) || table?.game.id;
  useLanguage(readersLanguage(useStore(ownLanguage), table), "pages", ...(game ? [game] : []));
  if (!table || state === "outdated") return <Unconnected status={state} />;
  return <AtTable table={table} Page={Page} />;
}

/** As the table decides it, in controller/referee/seats/language.py. */
function readersLanguage(own: string, table: TableView | undefined): string {
  if (table && isTv()) return table.preferences.language;
  const you = table?.you;
  if (!you || you.seats.length + you.minded.length < 2) return own;
  return table.seats[you.seat ?? you.handover ?? -1]?.language || own;
}

function AtTable({ table, Page }: { table: TableView; Page: ComponentType }) {
  const screens = useScreens(table.game);
  const ready = table.you?.seats.some((seat) => table.seats[seat]?.ready);
  const edition = useEdition(table.play || ready ? table.game : null);
  const replay = useStore(replaying);
  const playing = table.phase === "playing";
  useGameTheme(replay === null ? table.game.id : undefined);
  useAnnouncements(table);
  useEffect(() => {
    if (playing) replaying.set(null);
  }, [playing]);

  if (table.play && !edition) return <Splash title={t("Setting out the game…")} busy />;
  return (
    <TableContext.Provider value={table}>
      <EditionContext.Provider value={edition}>
        <ScreensContext.Provider value={edition?.screens ?? screens ?? NO_SCREENS}>
          <SensedBoards replaying={replay !== null}>
            <UrgentContext.Provider value={<Banners />}>
              {replay === null ? <Page /> : <Replay savedAs={replay} />}
            </UrgentContext.Provider>
          </SensedBoards>
        </ScreensContext.Provider>
      </EditionContext.Provider>
    </TableContext.Provider>
  );
}
