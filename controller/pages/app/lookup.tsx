import { useContext, useState } from "preact/hooks";
import { ItemCard } from "../kit/cards";
import { Guard } from "../kit/guard";
import { Icon } from "../kit/icons";
import { plural, t } from "../kit/phrases";
import type { Item } from "../kit/protocol";
import { useEdition } from "../link/edition";
import { EditionContext, useTable } from "./context";

function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").replace(/’/g, "'").toLowerCase();
}

/** The items that hold every word, those that have them in the title first. */
function matching(items: Item[], words: string[]): Item[] {
  const holds = (text: string) => words.every((word) => plain(text).includes(word));
  const found = items.filter(({ title, text, note }) => holds([title, text, note].join(" ")));
  return found.sort((first, second) => Number(holds(second.title)) - Number(holds(first.title)));
}

/** The rules, the rulings and every card, to browse or search. */
export function Lookup() {
  const { game } = useTable();
  const inPlay = useContext(EditionContext);
  const edition = useEdition(game) ?? inPlay;
  const [query, setQuery] = useState("");
  const [open, setOpen] = useState<string | null>(null);
  if (!edition) return <p class="empty">{t("Fetching the rules…")}</p>;

  const { Entry } = edition.screens;
  const words = plain(query).split(/\s+/).filter(Boolean);
  const searching = words.length > 0;
  const titled = (items: Item[]) => Number(plain(items[0]?.title ?? "").includes(words.join(" ")));
  const sections = edition.reference.sections
    .map((section) => ({ ...section, items: matching(section.items, words) }))
    .filter(({ items }) => items.length)
    .sort((first, second) => titled(second.items) - titled(first.items));
  const total = sections.reduce((sum, { items }) => sum + items.length, 0);
  return (
    <div class="stack lookup">
      <label class="search">
        <Icon name="search" />
        <input
          class="field"
          type="search"
          aria-label={t("Search the rules and cards")}
          placeholder={t("Search rules and cards")}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      </label>
      <p role="status" class={searching && !total ? "empty" : "unseen"}>
        {searching &&
          (total
            ? plural("{count} result.", "{count} results.", { count: total })
            : t("Nothing has those words."))}
      </p>
      {sections.map(({ id, title, items }) => {
        const shown = searching || open === id;
        return (
          <section key={id} class="stack">
            <h2>
              <button
                type="button"
                class="row tile"
                aria-expanded={shown}
                disabled={searching}
                onClick={() => setOpen(shown ? null : id)}
              >
                <span class="row-words">{title}</span>
                <small>{items.length}</small>
                {!searching && <Icon name={shown ? "up" : "down"} />}
              </button>
            </h2>
            {shown && (
              <div class="entries">
                {items.map((item) => (
                  <Guard key={item.id} instead={<ItemCard item={item} />}>
                    {Entry ? (
                      <Entry item={item} section={id} data={edition.reference.data} />
                    ) : (
                      <ItemCard item={item} />
                    )}
                  </Guard>
                ))}
              </div>
            )}
          </section>
        );
      })}
      <small>{t("{credit} Tilekeeper is unofficial.", { credit: game.about.credit })}</small>
    </div>
  );
}
