// Parts of the page that only some visitors need are fetched when they are first drawn.

import type { ComponentChildren, ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../kit/controls";
import { t } from "../kit/phrases";
import { Store, useStore } from "../kit/store";
import { fetchJson, keepTrying } from "../link/fetch";
import { reloadRemembering } from "../link/memory";
import { isTv } from "./context";

const BETWEEN_RELOADS_MS = 60_000;

/** What stands in a part's place while it is `busy` loading, or if that fails. */
export interface Pending {
  title: string;
  busy?: boolean;
  children?: ComponentChildren;
}

/** Nobody taps a TV. A part that fails again at once is left to its button, or this would loop. */
function reloadOnceTheTableAnswers(): void {
  if (Date.now() - (history.state?.reloadedAt ?? 0) < BETWEEN_RELOADS_MS) return;
  keepTrying(
    () => fetchJson("/api/table"),
    () => reloadRemembering({ reloadedAt: Date.now() }),
  );
}

export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  StandIn: ComponentType<Pending>,
) {
  const loaded = new Store<{ Part: ComponentType<Props> } | null>(null);
  // Browsers remember a failed import until the page is loaded again.
  const NotLoaded = () => (
    <StandIn title={t("Part of this page did not load")}>
      <p>{t("Check the Wi-Fi, then reload. You keep your seat.")}</p>
      <Button tone="primary" onClick={() => reloadRemembering({})}>
        {t("Reload")}
      </Button>
    </StandIn>
  );
  return (props: Props) => {
    const Part = useStore(loaded)?.Part;
    useEffect(() => {
      if (Part) return;
      load().then(
        (Part) => loaded.set({ Part }),
        () => {
          loaded.set({ Part: NotLoaded });
          if (isTv()) reloadOnceTheTableAnswers();
        },
      );
    }, []);
    return Part ? <Part {...props} /> : <StandIn title={t("Loading…")} busy />;
  };
}
