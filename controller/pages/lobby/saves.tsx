// The saved games, a page at a time.

import { useEffect, useId, useState } from "preact/hooks";
import { ConfirmRow } from "../app/confirmation";
import { replaying, useTable } from "../app/context";
import { act } from "../app/toasts";
import { Button } from "../kit/controls";
import { locale, plural, t } from "../kit/phrases";
import type { LobbyView, Saves, SaveView } from "../kit/protocol";
import { ActionRow } from "../kit/rows";
import { Sheet } from "../kit/sheet";
import { Store, useStore } from "../kit/store";
import { listOf } from "../kit/words";
import { latest, savesPage, status } from "../link/link";

const LONGEST_NAME = 60;
const DATES = { dateStyle: "medium", timeStyle: "short" } as const;

/** The `before` of each page turned to, or null while the list is shut. It outlives a replay. */
const turnedTo = new Store<number[] | null>(null);
latest.listen((heard) => heard?.table.lobby?.saves.length || turnedTo.set(null));

export function SavedGamesRow({ lobby }: { lobby: LobbyView }) {
  const pages = useStore(turnedTo);
  return (
    <>
      <ActionRow
        icon="saved"
        label={t("Saved games")}
        text={plural("{count} game", "{count} games", { count: lobby.save_count })}
        opens
        onClick={() => turnedTo.set([])}
      />
      {pages && <SavedGames lobby={lobby} pages={pages} />}
    </>
  );
}

function SavedGames({ lobby, pages }: { lobby: LobbyView; pages: number[] }) {
  const { you, board, preferences } = useTable();
  const host = you?.host;
  const resuming =
    board.present && !preferences.phones_only
      ? t("Seats are matched by name, and the lights show where the pieces go.")
      : t("Seats are matched by name.");
  const page = usePage(lobby, pages.at(-1));
  const [managed, setManaged] = useState<number | null>(null);
  const save = page?.saves.find(({ saved_as }) => saved_as === managed);
  const older = page?.before ?? null;
  const count = Math.ceil(lobby.save_count / lobby.saves.length);
  const emptied = page?.saves.length === 0;
  useEffect(() => {
    if (emptied) turnedTo.set(pages.slice(0, -1));
  }, [emptied, pages]);

  // A sheet also reports that it has closed when a replay takes its place.
  const close = () => replaying.value === null && turnedTo.set(null);
  const pager = (pages.length > 0 || older !== null) && (
    <div class="pager">
      <Button disabled={!pages.length} onClick={() => turnedTo.set(pages.slice(0, -1))}>
        {t("Newer")}
      </Button>
      <small role="status">
        {t("{number} of {total}", { number: pages.length + 1, total: count })}
      </small>
      <Button
        disabled={older === null}
        onClick={() => older !== null && turnedTo.set([...pages, older])}
      >
        {t("Older")}
      </Button>
    </div>
  );
  return (
    <>
      <Sheet title={t("Saved games")} onClose={close} actions={pager}>
        <small>
          {host
            ? resuming
            : t("The host can resume, name or delete a game. The first to sit is the host.")}
        </small>
        {page ? (
          <ul class="rows">
            {page.saves.map((each) => (
              <SavedGame key={each.saved_as} save={each} onManage={setManaged} />
            ))}
          </ul>
        ) : (
          <p class="empty">{t("Fetching the games…")}</p>
        )}
      </Sheet>
      {host && save && <Manage key={managed} save={save} onClose={() => setManaged(null)} />}
    </>
  );
}

/** The lobby's view holds the newest page. An older one is asked for, and is null until it comes. */
function usePage(lobby: LobbyView, before?: number): Omit<Saves, "type"> | null {
  const online = useStore(status) === "online";
  const [fetched, setFetched] = useState<{ before: number; page: Saves | null } | null>(null);
  // Naming or deleting a game is announced, and nothing else tells that an older page has changed.
  const announced = useTable().notices.at(-1)?.number;
  useEffect(() => {
    if (before === undefined || !online) return;
    let wanted = true;
    void act({ type: "list-saves", before }).then(
      (done) => done && wanted && setFetched({ before, page: savesPage.value }),
    );
    return () => {
      wanted = false;
    };
  }, [before, online, announced]);

  if (before !== undefined) return fetched?.before === before ? fetched.page : null;
  const { saves, save_count } = lobby;
  return { saves, before: save_count > saves.length ? (saves.at(-1)?.saved_as ?? null) : null };
}

function Description({ save }: { save: SaveView }) {
  const winners = listOf(save.winners.map((seat) => save.names[seat] ?? ""));
  const outcome = save.drawn
    ? t("Drawn")
    : plural("{winners} won", "{winners} won", { winners, count: save.winners.length });
  return (
    <span class="row-words">
      <strong dir="auto">{save.name || save.title}</strong>
      {save.name && <small>{save.title}</small>}
      <small>{listOf(save.names)}</small>
      <small>
        {winners ? outcome : t("Turn {turn}", { turn: save.turn })} ·{" "}
        {new Date(save.updated * 1000).toLocaleString(locale(), DATES)}
      </small>
    </span>
  );
}

function SavedGame({ save, onManage }: { save: SaveView; onManage: (savedAs: number) => void }) {
  const host = useTable().you?.host;
  const { saved_as } = save;
  const finished = save.winners.length > 0;
  const resume = async () => (await act({ type: "resume", saved_as })) && turnedTo.set(null);
  return (
    <li class="row saved-game">
      <Description save={save} />
      {finished && <Button onClick={() => replaying.set(saved_as)}>{t("Replay")}</Button>}
      {!finished && host && (
        <Button tone="primary" onClick={resume}>
          {t("Resume")}
        </Button>
      )}
      {host && (
        <Button aria-haspopup="dialog" onClick={() => onManage(saved_as)}>
          {t("Name or delete")}
        </Button>
      )}
    </li>
  );
}

function Manage({ save, onClose }: { save: SaveView; onClose: () => void }) {
  const id = useId();
  const { saved_as } = save;
  const [name, setName] = useState(save.name);
  const rename = async (event: Event) => {
    event.preventDefault();
    if (await act({ type: "name-save", saved_as, name })) onClose();
  };
  return (
    <Sheet title={t("Saved game")} onClose={onClose}>
      <Description save={save} />
      <form class="stack name-form" onSubmit={rename}>
        <label for={id}>{t("Name of this game")}</label>
        <input
          id={id}
          class="field"
          dir="auto"
          autocomplete="off"
          enterKeyHint="done"
          maxLength={LONGEST_NAME}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <Button type="submit" tone="primary" wide>
          {t("Keep the name")}
        </Button>
      </form>
      <div class="rows">
        <ConfirmRow
          icon="close"
          label={t("Delete this game")}
          warning={t("It can never be resumed or replayed again.")}
          verb={t("Delete it")}
          final
          command={{ type: "delete-save", saved_as }}
        >
          <Description save={save} />
        </ConfirmRow>
      </div>
    </Sheet>
  );
}
