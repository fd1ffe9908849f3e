import { useEffect, useState } from "preact/hooks";
import { useBack } from "../app/back";
import { PageBanners } from "../app/banners";
import { isTv, replaying } from "../app/context";
import { useGameTheme } from "../app/looks";
import { PublicFacts, Spotlight } from "../app/public-facts";
import { act } from "../app/toasts";
import { Board } from "../kit/board";
import type { Game } from "../kit/contract";
import { Button, IconButton } from "../kit/controls";
import { GameContext, ScreensContext } from "../kit/game";
import { shapeOf } from "../kit/geometry";
import { HighlightPicture } from "../kit/highlight";
import { inContext, t } from "../kit/phrases";
import type { Moment } from "../kit/protocol";
import { useStore } from "../kit/store";
import { whenOf } from "../kit/words";
import { type Edition, useEdition } from "../link/edition";
import { moment, status } from "../link/link";

const STEP_MS = 1400;
const PICTURE_MS = 4000;

/** A finished game, step by step. Those who played it may see its secrets too. */
export function Replay({ savedAs }: { savedAs: number }) {
  const heard = useStore(moment);
  const shown = heard?.saved_as === savedAs ? heard : null;
  const edition = useEdition(shown?.game ?? null);
  const online = useStore(status) === "online";
  const [step, setStep] = useState(0);
  const [secrets, setSecrets] = useState(!isTv());
  const [asked, setAsked] = useState<{ what: string; answered: boolean } | null>(null);
  const [running, setRunning] = useState(false);
  const last = (shown?.steps ?? 1) - 1;
  const go = (wanted: number) => setStep(Math.max(0, Math.min(last, wanted)));
  useGameTheme(shown?.game.id);
  useBack(() => replaying.set(null));

  // One question at a time, so that dragging the slider does not flood the table.
  useEffect(() => {
    if (!online) return setAsked(null);
    const what = `${step} ${secrets}`;
    if (asked && (!asked.answered || asked.what === what)) return;
    setAsked({ what, answered: false });
    void act({ type: "replay", saved_as: savedAs, step, secrets }).then(() =>
      setAsked({ what, answered: true }),
    );
  }, [savedAs, step, secrets, asked, online]);

  const pictured = Boolean(shown?.highlights.length);
  useEffect(() => {
    if (!running) return;
    if (step >= last) return setRunning(false);
    const timer = setTimeout(() => setStep(step + 1), pictured ? PICTURE_MS : STEP_MS);
    return () => clearTimeout(timer);
  }, [running, step, last, pictured]);

  return (
    <div class="phone replay">
      <header class="head status">
        <IconButton icon="back" label={t("Close the replay")} onClick={() => replaying.set(null)} />
        <div>
          <h1 class="eyebrow">{t("Replay")}</h1>
          <p class="status-text">
            {shown
              ? t("{when}, step {step} of {steps}", {
                  when: whenOf({ about: shown.game.about, seats: shown.names }, shown.turn),
                  step: shown.step + 1,
                  steps: shown.steps,
                })
              : t("Loading…")}
          </p>
        </div>
        {!isTv() && (
          <Button
            tone="quiet"
            icon={secrets ? "eye" : "lock"}
            class="replay-secrets"
            aria-pressed={secrets}
            onClick={() => setSecrets(!secrets)}
          >
            {t("Secrets")}
          </Button>
        )}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <main class="scroller" tabIndex={0}>
        {shown && edition && <Scene moment={shown} edition={edition} />}
      </main>
      <footer class="foot">
        <PageBanners />
        <div class="replay-controls">
          <input
            type="range"
            aria-label={t("Step")}
            aria-valuetext={t("{number} of {total}", { number: step + 1, total: last + 1 })}
            min={0}
            max={last}
            value={step}
            onInput={(event) => go(event.currentTarget.valueAsNumber)}
          />
          <IconButton icon="first" label={t("First step")} onClick={() => go(0)} />
          <IconButton
            tone="plain"
            icon="back"
            label={t("Step back")}
            onClick={() => go(step - 1)}
          />
          <IconButton
            tone="primary"
            icon={running ? "pause" : "play"}
            label={running ? t("Pause") : inContext("replay", "Play")}
            onClick={() => {
              if (step >= last) go(0);
              setRunning(!running);
            }}
          />
          <IconButton tone="plain" icon="next" label={t("Step on")} onClick={() => go(step + 1)} />
          <IconButton icon="last" label={t("Last step")} onClick={() => go(last)} />
        </div>
      </footer>
    </div>
  );
}

function Scene({ moment, edition }: { moment: Moment; edition: Edition }) {
  const { view, turn, lines } = moment;
  const person = {
    bot: null,
    role: null,
    host: false,
    ready: true,
    online: true,
    owner: null,
    away: false,
    vacant: false,
    shared: false,
    language: "",
  };
  const game: Game = {
    about: moment.game.about,
    view,
    observation: view.observation,
    data: edition.reference.data,
    board: edition.board,
    seat: null,
    seats: moment.names.map((name) => ({ ...person, name })),
    turn,
    active: null,
    waitingFor: [],
    pieces: moment.pieces,
    history: lines.map((text, number) => ({ number, turn, text, private: false, detail: null })),
    layout: moment.layout,
    highlights: moment.highlights,
    held: false,
    asked: false,
    prompt: null,
    hint: null,
    result: null,
    replay: true,
    pick() {},
    choose: async () => false,
  };
  return (
    <ScreensContext.Provider value={edition.screens}>
      <GameContext.Provider value={game}>
        <div class="replay-scene" style={shapeOf(edition.board)}>
          <Board />
          <div class="stack">
            <div class="tile replay-lines" role="status">
              {lines.map((line, index) => (
                <p key={`${moment.step} ${index}`}>{line}</p>
              ))}
              {!lines.length && <p>{moment.step ? view.waiting : t("The game begins.")}</p>}
            </div>
            {moment.highlights.map((highlight) => (
              <HighlightPicture key={highlight.id} highlight={highlight} />
            ))}
            {!moment.highlights.length && <Spotlight />}
            <PublicFacts />
          </div>
        </div>
      </GameContext.Provider>
    </ScreensContext.Provider>
  );
}
