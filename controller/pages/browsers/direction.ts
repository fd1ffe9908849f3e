// Keeps right-to-left names from reordering the sentence round them.
//
// "A 4, B 7 and C 1" with Hebrew names is laid out as "7 B ,4 A and 1 C", unless each name is put
// between Unicode's isolating marks. That is done here, as text is handed to an element, so it
// serves the service's sentences, the pages' own and any game's, and no data changes.

import { type ComponentChildren, Fragment, options } from "preact";
import type { Message, SaveView } from "../kit/protocol";

const [OPEN, CLOSE] = ["\u2068", "\u2069"];
/** The blocks that Unicode keeps for right-to-left scripts, and the right-to-left mark. */
const LETTER =
  "[\\u0590-\\u08ff\\u200f\\ufb1d-\\ufdff\\ufe70-\\ufefe\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}]";
const RIGHT_TO_LEFT = new RegExp(LETTER, "u");
/** Persian words have joiners inside them. */
const WORDS = `${LETTER}(?:[ \\u200c\\u200d]?${LETTER})*`;
/** With any digits that end them, as in a tile's name. */
const LATIN_WORDS = /\p{Script=Latin}+(?:[ -]\p{Script=Latin}+)*\d*/gu;
/** Their text is a value, which must stay as it is. */
const FIELDS = ["option", "textarea"];

const names = new Set<string>();
let anyName = patternOfNames();

/** Only by knowing a name can we tell that a digit, a dot or a Latin word belongs to it. */
export function learnNames(message: Message): void {
  const known = names.size;
  for (const name of namesIn(message)) if (RIGHT_TO_LEFT.test(name)) names.add(name);
  if (names.size > known) anyName = patternOfNames();
}

function namesIn(message: Message): string[] {
  const ofSaves = (saves: SaveView[] = []) => saves.flatMap((save) => [save.name, ...save.names]);
  switch (message.type) {
    case "view":
      return [
        ...message.seats.map((seat) => seat.owner ?? seat.name),
        ...ofSaves(message.lobby?.saves),
      ];
    case "saves":
      return ofSaves(message.saves);
    case "moment":
      return message.names;
    default:
      return [];
  }
}

function patternOfNames(): RegExp {
  const longestFirst = [...names].sort((first, second) => second.length - first.length);
  const literal = (name: string) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const whole = longestFirst.map((name) => `${literal(name)}(?![\\p{L}\\p{M}])`);
  return new RegExp(whole.join("|") || "(?!)", "gu");
}

export function isolateNamesWhenDrawn(): void {
  options.vnode = ({ type, props }) => {
    const drawsText = type === Fragment || (typeof type === "string" && !FIELDS.includes(type));
    if (!drawsText || !props.children) return;
    // A `bdi` isolates one name already, and takes its direction, for an ellipsis at the right end.
    if (type === "bdi" && names.has(props.children as string)) return;
    // An array among them comes back here, as a fragment.
    const { children } = props;
    props.children = Array.isArray(children)
      ? children.map(isolatedIfText)
      : isolatedIfText(children);
  };
}

function isolatedIfText(child: ComponentChildren): ComponentChildren {
  return typeof child === "string" && RIGHT_TO_LEFT.test(child) ? isolated(child) : child;
}

function isolated(text: string): string {
  const isolate = (words: string) => OPEN + words + CLOSE;
  // On a page that reads from the right, it is the Latin names that run against the sentence.
  if (document.dir === "rtl") return text.replace(LATIN_WORDS, isolate);
  const rest = text.replace(anyName, "");
  // A game may itself be written from right to left.
  const letters = rest.match(/\p{L}/gu) ?? [];
  if (letters.length && letters.every((letter) => RIGHT_TO_LEFT.test(letter))) {
    return isolate(text.replace(anyName, isolate));
  }
  // Any other such words are the name of someone who is not at the table now.
  return text.replace(new RegExp(`${anyName.source}|${WORDS}`, "gu"), isolate);
}
