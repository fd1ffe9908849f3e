import { useAlerts } from "../app/alerts";
import { PageBanners } from "../app/banners";
import { useTable } from "../app/context";
import { Splash } from "../app/splash";
import { t } from "../kit/phrases";
import { Lobby } from "../lobby/lobby";
import { readerOf, useCovering } from "../play/covering";
import { Playing } from "../play/playing";
import { WithShips } from "./with-ships";

/** `besideTable`: the same window shows the board. */
export function Phone({ besideTable = false }: { besideTable?: boolean }) {
  const table = useTable();
  const { play, phase } = table;
  useAlerts(table);
  const covering = useCovering(table);

  if (covering) {
    return (
      <Splash title={t("Covering the screen…")} busy>
        <PageBanners />
      </Splash>
    );
  }
  // Nothing that one player left open may be there for the next.
  const page = play ? <Playing key={readerOf(table)} besideTable={besideTable} /> : <Lobby />;
  return (
    <div class="phone" data-phase={phase}>
      {besideTable ? page : <WithShips>{page}</WithShips>}
    </div>
  );
}
