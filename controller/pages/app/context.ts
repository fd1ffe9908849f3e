import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { SeatView, TableView } from "../kit/protocol";
import { Store } from "../kit/store";
import type { Edition } from "../link/edition";

export const TableContext = createContext<TableView | null>(null);

/** The picked game's documents, which are not fetched until this phone is ready to play. */
export const EditionContext = createContext<Edition | null>(null);

/** The saved game whose replay covers the page. */
export const replaying = new Store<number | null>(null);

export function useTable(): TableView {
  const table = useContext(TableContext);
  if (!table) throw new Error("useTable needs a view of the table.");
  return table;
}

/** Whose seat it is, even while a bot is minding it. */
export function personAt(seat: SeatView): string {
  return seat.owner ?? seat.name;
}

/** Nobody taps the table page, but to work the mock table. */
export function isTv(): boolean {
  return document.documentElement.dataset.page === "table";
}
