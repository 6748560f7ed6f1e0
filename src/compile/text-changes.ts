/** 612: an object's text with one word in the place of another. The changed text is compiled again. */

import type { Ability } from "../ir/ability.ts";
import { hasPlural, isTypeWord, pluralOf } from "../oracle/nouns/vocabulary.ts";
import { namesOf } from "../oracle/tokens.ts";
import { memoized } from "../text/memoized.ts";

interface Origin {
  /** The face's text as it was compiled. */
  readonly text: string;
  readonly name: string;
  /** The abilities that the same face has with another text. Undefined if that is not understood. */
  readonly compile: (text: string) => readonly Ability[] | undefined;
}

const origins = new WeakMap<Ability, { readonly origin: Origin; readonly index: number }>();

export function noteOrigin(abilities: readonly Ability[], origin: Origin): void {
  for (const [index, ability] of abilities.entries()) origins.set(ability, { origin, index });
}

/** 612.2: the names of cards, and those that tokens are given. */
const NAMES =
  /\b(?:named|[Pp]artner with) \p{Lu}[\p{L}'-]*(?:,? (?:(?:of|the) )*\p{Lu}[\p{L}'-]*)*|\b[Cc]reates? \p{Lu}\p{Ll}[^,.]*(?=, an? )/u;
/** Where more words than this could be singular or plural, the rest are taken for singular. */
const MOST_IN_DOUBT = 5;

const capitalized = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
const escaped = (words: string): string =>
  words.replace(/[^\p{L} ]/gu, (mark) => `[\\${mark}]`.replace(/\\(?![\]\\^-])/, ""));

function pluralForm(word: string): string {
  const lower = word.toLowerCase();
  return isTypeWord(lower) && !hasPlural(lower)
    ? word
    : capitalized(pluralOf(lower)).replace(/[- ]./g, (start) => start.toUpperCase());
}

/** Each text that it may be. There are several where a word such as "Plains" does not show its number. */
function wordings(text: string, names: readonly string[], from: string, to: string): string[] {
  const isColor = from === from.toLowerCase();
  const forms = isColor ? [from, capitalized(from)] : [from, pluralForm(from), `${from.toLowerCase()}(?=walk|cycling)`];
  const kept = [...names.filter((name) => name !== from).map(escaped), NAMES.source].join("|");
  const pattern = new RegExp(
    `${kept}|(?<=^|\\P{L}|\\bnon)(?<!Assembly-)(${forms.join("|")})(?=$|\\P{L}|walk|cycling)`,
    "gu",
  );
  const texts = new Set<string>();
  for (let plurals = 0; plurals < 2 ** MOST_IN_DOUBT; plurals++) {
    let inDoubt = 0;
    const changed = text.replace(pattern, (whole, word: string | undefined) => {
      if (word === undefined) return whole;
      if (isColor) return word === from ? to : capitalized(to);
      if (word !== pluralForm(from)) return word === from ? to : to.toLowerCase();
      return word !== from || plurals & (1 << inDoubt++) ? pluralForm(to) : to;
    });
    texts.add(changed);
  }
  return [...texts];
}

const known = memoized((_origin: Origin) => new Map<string, readonly Ability[] | undefined>());

/** Null if the word is not there, and undefined if the new text is not understood. */
function recompiled(origin: Origin, from: string, to: string): readonly Ability[] | null | undefined {
  const texts = wordings(
    origin.text,
    namesOf(origin.name, true).filter((name) => name === origin.name || !isTypeWord(name.toLowerCase())),
    from,
    to,
  );
  if (texts[0] === origin.text) return null;
  const results = known(origin);
  for (const text of texts) {
    if (!results.has(text)) results.set(text, origin.compile(text));
    const abilities = results.get(text);
    if (abilities) return abilities;
  }
  return undefined;
}

/** `alone` compiles the words of an ability that is on no face, as a token's is (612.4). Undefined if one is not understood. */
export function withWordReplaced(
  abilities: readonly Ability[],
  from: string,
  to: string,
  alone: (ability: Ability) => Origin,
): readonly Ability[] | undefined {
  const changed = abilities.map((ability) => {
    const { origin, index } = origins.get(ability) ?? { origin: alone(ability), index: 0 };
    const all = recompiled(origin, from, to);
    // What has not changed stays the same ability, for whatever counts its uses.
    return all === null || JSON.stringify(all?.[index]) === JSON.stringify(ability) ? ability : all?.[index];
  });
  return changed.every((each) => each !== undefined) ? changed : undefined;
}
