import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ResultScreen } from "../after/result";
import { useBack } from "../app/back";
import { PageBanners, PageToast } from "../app/banners";
import { useTable } from "../app/context";
import { useMedia } from "../app/looks";
import { Lookup } from "../app/lookup";
import { PublicFacts } from "../app/public-facts";
import { Magnifier } from "../kit/board";
import { LargeBoardContext, type WantedBoard } from "../kit/board-context";
import { DraftsContext, useGame } from "../kit/game";
import { Icon } from "../kit/icons";
import { inContext, t } from "../kit/phrases";
import type { PlayView } from "../kit/protocol";
import { Store } from "../kit/store";
import { LeftBehind } from "./arriving";
import { LastHighlights, sinceOf } from "./briefing";
import { useUnseenHighlights } from "./highlights";
import { Announcer, History } from "./history";
import { Holds } from "./holds";
import { LargeBoard, LiveBoard } from "./live-board";
import { More } from "./more";
import { GameProvider } from "./provider";
import { Alert, ButtonHint, SealedAnswer, Status } from "./status";
import { Turn } from "./turn";

const TABS = [
  ["Play", "cards"],
  ["Board", "board"],
  ["History", "clock"],
  ["Rules", "book"],
  ["More", "more"],
] as const;

type Tab = (typeof TABS)[number][0];

export function Playing({ besideTable }: { besideTable: boolean }) {
  const { play } = useTable();
  // The tabs that Back goes through, each once and the open one last.
  const [trail, setTrail] = useState<Tab[]>([]);
  const chosen = trail.at(-1) ?? "Play";
  const setTab = (name: Tab) => setTrail([...trail.filter((other) => other !== name), name]);
  useBack(() => setTrail((tabs) => tabs.slice(0, -1)));
  const wide = useMedia("(min-width: 60rem)") && !besideTable;
  const tab = wide && chosen === "Board" ? "Play" : chosen;
  // A wide window has one board, beside the play area. On /solo that is the table's.
  const [wanted] = useState(() => new Store<WantedBoard | null>(null));
  const tablesBoard = useContext(LargeBoardContext);
  const [drafts] = useState(() => new Map<string, number>());
  const main = useRef<HTMLElement>(null);

  // A tapped button often vanishes. Keyboards and screen readers go on from the play area.
  useLayoutEffect(() => {
    const used = navigator.userActivation?.hasBeenActive !== false;
    if (used && document.activeElement === document.body)
      main.current?.focus({ preventScroll: true });
  });

  // A new kind of question begins at the top, where it is put.
  const question = play?.asked ? play.question : null;
  useLayoutEffect(() => {
    if (question && tab === "Play") main.current?.scrollTo(0, 0);
  }, [question, tab]);

  if (!play) return null;
  const labels: Record<Tab, string> = {
    Play: play.result ? t("Result") : inContext("tab", "Play"),
    Board: besideTable ? t("Scores") : t("Board"),
    History: t("History"),
    Rules: t("Rules"),
    More: t("More"),
  };
  return (
    <GameProvider play={play}>
      <header class="head">
        <Status />
        <Alert />
        <SealedAnswer />
        <ButtonHint />
        <PageToast />
      </header>
      <div class="panes">
        {wide && (
          <GameProvider play={play} onlooker>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
            <aside class="scroller" aria-label={t("Board")} tabIndex={0}>
              <div class="column">
                <BoardTab wanted={wanted} />
              </div>
            </aside>
          </GameProvider>
        )}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
        <main key={tab} ref={main} class="scroller" aria-label={labels[tab]} tabIndex={0}>
          <div class="column">
            <LargeBoardContext.Provider value={wide ? wanted : tablesBoard}>
              <DraftsContext.Provider value={drafts}>
                {tab === "Board" && besideTable ? (
                  <PublicFacts />
                ) : (
                  <Content tab={tab} play={play} />
                )}
              </DraftsContext.Provider>
            </LargeBoardContext.Provider>
          </div>
        </main>
      </div>
      <footer class="foot">
        <Announcer />
        <PageBanners toastless />
        <Holds />
        <nav class="tabs" aria-label={t("Screens")}>
          {TABS.filter(([name]) => !wide || name !== "Board").map(([name, icon]) => (
            <button
              key={name}
              type="button"
              aria-current={name === tab}
              onClick={() => setTab(name)}
            >
              <Icon name={name === "Play" && play.result ? "trophy" : icon} />
              {labels[name]}
              {name === "Play" && tab !== name && <TabMark play={play} />}
            </button>
          ))}
        </nav>
      </footer>
    </GameProvider>
  );
}

/** The Play tab has a question or a highlight waiting. */
function TabMark({ play }: { play: PlayView }) {
  const since = sinceOf(play, useGame().seat);
  const news = play.history.filter(({ number }) => number > since);
  const { unseen } = useUnseenHighlights(play, news);
  if (!play.asked && !unseen.length) return null;
  return (
    <span class="tab-mark" data-asked={play.asked} aria-hidden="true">
      {play.asked ? "!" : unseen.length}
    </span>
  );
}

function Content({ tab, play }: { tab: Tab; play: PlayView }) {
  if (tab === "Board") return <BoardTab />;
  if (tab === "History") return <History play={play} />;
  if (tab === "Rules") return <Lookup />;
  if (tab === "More") return <More />;
  if (!play.result) return <Turn play={play} />;
  return (
    <>
      <LeftBehind />
      <LastHighlights play={play} />
      <ResultScreen result={play.result} />
    </>
  );
}

function BoardTab({ wanted }: { wanted?: Store<WantedBoard | null> }) {
  return (
    <>
      {wanted ? <LargeBoard wanted={wanted} /> : <LiveBoard />}
      <Magnifier label={t("Enlarge the board")} />
      <PublicFacts />
    </>
  );
}
