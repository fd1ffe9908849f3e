import { Emblem } from "../app/art";
import { PageBanners } from "../app/banners";
import { useTable } from "../app/context";
import { Faults } from "../app/faults";
import { NewCodeRow, TakeHostRow } from "../app/host";
import { howToJoin, Invite } from "../app/invite";
import { Lookup } from "../app/lookup";
import { PhoneOptions, TableOptionsRow } from "../app/settings";
import { act } from "../app/toasts";
import { Section } from "../kit/controls";
import { Icon } from "../kit/icons";
import { plural, t } from "../kit/phrases";
import type { About, LobbyView } from "../kit/protocol";
import { RowWords, SheetRow } from "../kit/rows";
import { tableUrl } from "../link/fetch";
import { Characters } from "./characters";
import { PhoneShips, TooLarge } from "./form-of-play";
import { HouseRules } from "./house-rules";
import { NameForm } from "./name-form";
import { ReadyBar } from "./ready";
import { SavedGamesRow } from "./saves";
import { Seats } from "./seats";

export function Lobby() {
  const table = useTable();
  const { lobby, you, game } = table;
  if (!lobby) return null;
  const [own, ...others] = you?.seats ?? [];
  const seated = own !== undefined;
  const resuming = table.requests.some(({ seating }) => seating.length > 0);
  return (
    <>
      <main class="scroller" key={seated}>
        <header class={seated ? "hero small" : "hero"}>
          <Emblem />
          <div>
            <p class="eyebrow">{t("Tonight's game")}</p>
            <h1>{game.about.title}</h1>
            {!seated && <p>{game.about.blurb}</p>}
          </div>
        </header>
        <div class="column">
          {!you && <p class="empty">{howToJoin(table)}</p>}
          {you && !seated && !you.minded.length && <NameForm first />}
          {table.seats.some((seat) => !seat.away) && you?.may_take_host && (
            <div class="rows">
              <TakeHostRow />
            </div>
          )}
          {(seated || table.seats.length > 0) && <Seats lobby={lobby} />}
          {you?.host && lobby.games.length > 1 && <Games lobby={lobby} />}
          <TooLarge />
          {seated && <PhoneShips />}
          {seated && !others.length && lobby.roles.length > 0 && (
            <Section title={t("Play as")}>
              <Characters seat={own} roles={lobby.roles} />
            </Section>
          )}
          {seated && <HouseRules lobby={lobby} featured />}
          <Setup lobby={lobby} />
          <Faults />
          <a class="owner-link" href={tableUrl("/owner")}>
            {t("Own this table?")}
          </a>
        </div>
      </main>
      <footer class="foot">
        <PageBanners />
        {seated && !resuming && <ReadyBar />}
      </footer>
    </>
  );
}

export function seatCount({ min_seats: fewest, max_seats: most }: About): string {
  return fewest === most
    ? t("{most} players", { most })
    : t("{fewest} to {most} players", { fewest, most });
}

function Games({ lobby }: { lobby: LobbyView }) {
  const picked = useTable().game.id;
  return (
    <Section title={t("Game")}>
      <div class="picks">
        {lobby.games.map(({ id, about }) => (
          <button
            key={id}
            type="button"
            class="pick"
            aria-pressed={id === picked}
            onClick={() => act({ type: "pick-game", game: id })}
          >
            <RowWords label={about.title} text={`${seatCount(about)}. ${about.blurb}`} />
            <Icon name="check" />
          </button>
        ))}
      </div>
    </Section>
  );
}

function Setup({ lobby }: { lobby: LobbyView }) {
  const table = useTable();
  const changed = lobby.house_rules.filter((rule) => lobby.values[rule.id] !== rule.default).length;
  return (
    <Section title={t("Before you start")}>
      <div class="rows">
        <SheetRow icon="book" label={t("How to play")} text={t("No need to read it first.")}>
          <Lookup />
        </SheetRow>
        {lobby.saves.length > 0 && <SavedGamesRow lobby={lobby} />}
        {lobby.house_rules.length > 0 && (
          <SheetRow
            icon="star"
            label={t("House rules")}
            text={
              changed
                ? plural("{count} changed", "{count} changed", { count: changed })
                : t("None changed")
            }
          >
            <HouseRules lobby={lobby} />
          </SheetRow>
        )}
        <TableOptionsRow />
        <SheetRow
          icon="phone"
          label={t("This phone")}
          text={t("Language, sound, buzz, light and dark")}
        >
          <PhoneOptions />
        </SheetRow>
        {table.you?.host && <NewCodeRow />}
        {table.you && !table.you.seats.length && (
          <SheetRow icon="code" label={t("Invite friends")}>
            <Invite />
          </SheetRow>
        )}
      </div>
    </Section>
  );
}
