// The pages' sentences. Each is whole, with named arguments in braces, and its English is its id
// in the catalogues. Call these while drawing: the language can change at any moment.

import { type ComponentChildren, Fragment } from "preact";
import { Store } from "./store";

type Arguments = Record<string, string | number | null | undefined>;
type Wording = string | Partial<Record<Intl.LDMLPluralRule, string>>;

/** What `/api/phrases/PART.json?language=TAG` answers. */
export interface Phrases {
  language: string;
  direction: "ltr" | "rtl";
  phrases: Record<string, Wording>;
}

export const ENGLISH: Phrases = { language: "en", direction: "ltr", phrases: {} };
const ARGUMENT = /\{(\w+)\}/;

/** The page's own phrases and those of the game on show, in the reader's language. */
export const spoken = new Store(ENGLISH);

/** For `Intl`, which formats lists, numbers and dates. */
export function locale(): string {
  return spoken.value.language === "en" ? "en-GB" : spoken.value.language;
}

export function t(source: string, values: Arguments = {}): string {
  return filled(wordingOf(source, source), values).join("");
}

/** A sentence whose wording follows its argument `count`. */
export function plural(one: string, many: string, values: Arguments & { count: number }): string {
  const english = values.count === 1 ? one : many;
  return filled(wordingOf(one, english, values.count), values).join("");
}

/** For English that has several meanings. The context tells a translator which. */
export function inContext(context: string, source: string, values: Arguments = {}): string {
  return filled(wordingOf(`${context}\x04${source}`, source), values).join("");
}

/** Like `t`, for arguments that are elements. */
export function rich(source: string, values: Record<string, ComponentChildren>) {
  const parts = filled(wordingOf(source, source), values);
  return parts.map((part, place) => <Fragment key={place}>{part}</Fragment>);
}

function wordingOf(key: string, english: string, count = 1): string {
  const wording = spoken.value.phrases[key];
  if (typeof wording !== "object") return typeof wording === "string" ? wording : english;
  return wording[new Intl.PluralRules(locale()).select(count)] ?? wording.other ?? english;
}

/** French says « d’Élodie » but « de Bob », which no catalogue can foresee. */
function elided(wording: string, values: Record<string, unknown>): string {
  if (!/^fr\b/.test(spoken.value.language)) return wording;
  return wording.replace(/(^|\P{L})(d|qu)e (?=\{(\w+)\})/giu, (whole, before, stem, name) =>
    /^[aeiouàâäéèêëîïôöùûüæœ]\p{L}/iu.test(String(values[name] ?? ""))
      ? `${before}${stem}’`
      : whole,
  );
}

function filled<Value>(wording: string, values: Record<string, Value>): (Value | string)[] {
  return elided(wording, values)
    .split(ARGUMENT)
    .map((part, place) => {
      if (place % 2 === 0) return part;
      const value = part in values ? (values[part] ?? "") : `{${part}}`;
      // As the table words them: in English, digits are not grouped.
      const isLocal = typeof value === "number" && spoken.value.language !== "en";
      return isLocal ? value.toLocaleString(locale(), { numberingSystem: "latn" }) : value;
    });
}
