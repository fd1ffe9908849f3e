// The table page, which is the TV's spectator screen.

import { HowItWent, Outcome, WhatNext } from "../after/result";
import { SeriesTally } from "../after/series";
import { PageBanners } from "../app/banners";
import { useTable } from "../app/context";
import { Faults } from "../app/faults";
import { Fitted } from "../app/fitted";
import { Invite } from "../app/invite";
import { TvNotices } from "../app/notices";
import { PublicFacts } from "../app/public-facts";
import type { Result } from "../kit/protocol";
import { Holds } from "../play/holds";
import { LiveBoard } from "../play/live-board";
import { GameProvider } from "../play/provider";
import { Alert, ButtonHint, Status } from "../play/status";
import { Feed } from "./feed";
import { Records } from "./records";
import { Showing } from "./showing";
import { Stage } from "./stage";
import { Voice } from "./voice";
import { Welcome } from "./welcome";

export function TablePage() {
  const { play, phase } = useTable();
  return (
    <main class={play ? "tv" : "tv-lobby"} data-phase={phase}>
      <Voice />
      {play ? (
        <GameProvider key={play.saved_as} play={play} onlooker>
          <Status />
          {play.result ? <AfterTheGame result={play.result} /> : <InPlay />}
        </GameProvider>
      ) : (
        <>
          <Welcome>
            <TvNotices />
          </Welcome>
          <div class="tv-banners">
            <PageBanners />
          </div>
        </>
      )}
    </main>
  );
}

function InPlay() {
  return (
    <>
      <Stage>
        <LiveBoard overlay={<Showing />} />
      </Stage>
      <div class="tv-side">
        <Fitted class="tv-facts">
          <div class="tv-strips">
            <Alert />
          </div>
          <PublicFacts />
          <Faults />
        </Fitted>
        <Feed />
        <div class="tv-strips">
          <ButtonHint />
        </div>
        <Announcements />
        <Invite brief />
      </div>
    </>
  );
}

/** The code stays up, for whoever comes to the table next. */
function AfterTheGame({ result }: { result: Result }) {
  return (
    <>
      <Fitted>
        <Outcome result={result} />
      </Fitted>
      <Fitted>
        <HowItWent result={result} />
      </Fitted>
      <div class="tv-side">
        <Fitted class="tv-tallies">
          <SeriesTally />
          <Records />
        </Fitted>
        <WhatNext />
        <Announcements />
        <Invite brief />
      </div>
    </>
  );
}

function Announcements() {
  return (
    <div class="tv-banners">
      <TvNotices />
      <PageBanners />
      <Holds onlooker />
    </div>
  );
}
