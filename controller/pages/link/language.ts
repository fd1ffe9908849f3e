// Which language this page speaks, and fetching its phrases.

import { useLayoutEffect } from "preact/hooks";
import { ENGLISH, locale, type Phrases, spoken } from "../kit/phrases";
import { Store, useStore } from "../kit/store";
import { fetchOnce, keepTrying } from "./fetch";
import { recall, remember } from "./memory";

/** Not en-XA, which is made up. */
const IS_ENGLISH = /^en\b(?!-x)/i;

/** What this phone's user reads. At first it is the browser's list, which the table narrows. */
export const ownLanguage = new Store(recall("language") || navigator.languages.join() || "en");

export function chooseLanguage(tag: string): void {
  remember("language", tag);
  ownLanguage.set(tag);
}

/** The path of one of the table's documents, in the language that the page now speaks. */
export function translated(path: string): string {
  const { language } = spoken.value;
  return language === "en" ? path : `${path}?language=${language}`;
}

/** `part` is "pages", "owner" or a game's id. */
async function phrasesOf(part: string, wanted: string): Promise<Phrases> {
  if (IS_ENGLISH.test(wanted)) return ENGLISH;
  return fetchOnce<Phrases>(`/api/phrases/${part}.json?language=${encodeURIComponent(wanted)}`);
}

/** The page speaks `wanted` once the phrases have come. Later parts overrule earlier ones. */
export function useLanguage(wanted: string, ...parts: string[]): void {
  useLayoutEffect(() => {
    const load = () => Promise.all(parts.map((part) => phrasesOf(part, wanted)));
    return keepTrying(load, (loaded) => speak(loaded, wanted));
  }, [wanted, parts.join()]);
  useStore(spoken);
}

function speak(loaded: Phrases[], wanted: string): void {
  const [{ language, direction } = ENGLISH] = loaded;
  const phrases = Object.assign({}, ...loaded.map((part) => part.phrases));
  spoken.set(language === "en" ? ENGLISH : { language, direction, phrases });
  Object.assign(document.documentElement, { lang: locale(), dir: direction });
  if (wanted === ownLanguage.value) ownLanguage.set(language);
}
