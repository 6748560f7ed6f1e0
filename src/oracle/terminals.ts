import type { Amount } from "../ir/amount.ts";
import { type ManaCost, type ManaSymbol, parseManaSymbol } from "../ir/mana-cost.ts";
import { SUBTYPES } from "../ir/subtypes.ts";
import { CARD_TYPES, type CardType, COLOR_NAMES, COLORS, type Color, SUPERTYPES, type Supertype } from "../ir/terms.ts";
import { oneOf, phrase, token, words } from "./combinators.ts";
import { newSubtypeIn } from "./new-words.ts";
import { type Category, t } from "./rule.ts";

const NUMBER_WORDS: ReadonlyMap<string, number> = new Map([
  ...`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty`
    .split(/\s+/)
    .map((word, value) => [word, value] as const),
  ["thirty", 30],
  ["forty", 40],
  ["fifty", 50],
  ["ninety-nine", 99],
]);
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

export const digits: Category<number> = token("digits", ({ word }) =>
  /^\d[\d,]{0,8}$/.test(word) ? Number(word.replaceAll(",", "")) : undefined,
);

/** "3" or "three". */
export const number: Category<number> = oneOf(
  digits,
  token("number word", ({ word }) => NUMBER_WORDS.get(word)),
  words({ "one hundred": 100 }),
);

export const ordinal: Category<number> = token("ordinal", ({ word }) => ORDINALS.indexOf(word) + 1 || undefined);

export const X: Amount = { kind: "x" };

/** "3" or "X". */
export const numeral: Category<Amount> = oneOf<Amount>(digits, words({ x: X }));

/** "+1", "-X". */
export const signed: Category<Amount> = oneOf<Amount>(
  t`+ ${numeral}`,
  phrase(
    t`- ${numeral}`,
    (size): Amount => (typeof size === "number" ? 0 - size : { kind: "product", of: [-1, size] }),
  ),
);

export interface PowerToughness {
  readonly power: Amount;
  readonly toughness: Amount;
}

const pair = (power: Amount, toughness: Amount): PowerToughness => ({ power, toughness });
/** "2/2", "X/X". */
export const powerToughness: Category<PowerToughness> = phrase(t`${numeral}/${numeral}`, pair);
/** "+1/+1", "-X/-0". */
export const signedPowerToughness: Category<PowerToughness> = phrase(t`${signed}/${signed}`, pair);

const symbolIn = (word: string): ManaSymbol | undefined =>
  word.startsWith("{") ? parseManaSymbol(word.slice(1, -1)) : undefined;

/** A whole run of mana symbols. */
export const manaCost: Category<ManaCost> = {
  name: "mana",
  starts: ({ word }) => word.startsWith("{"),
  scan(tokens, index): [ManaCost, number][] {
    const symbols: ManaSymbol[] = [];
    for (;;) {
      const symbol = symbolIn(tokens[index + symbols.length]?.word ?? "");
      if (!symbol) return symbols.length > 0 ? [[symbols, symbols.length]] : [];
      symbols.push(symbol);
    }
  },
};

const table = <T>(values: Iterable<T>, word: (value: T) => string): Category<T> =>
  words(Object.fromEntries([...values].map((value) => [word(value).toLowerCase(), value])));

export const color: Category<Color> = table(COLORS, (each) => COLOR_NAMES[each]);
export const cardType: Category<CardType> = table(CARD_TYPES, String);
export const supertype: Category<Supertype> = table(SUPERTYPES, String);
/** In the singular. */
export const subtype: Category<string> = oneOf(
  table(SUBTYPES.keys(), String),
  token("new subtype", (each) => newSubtypeIn(each, String)?.name),
);

/** What stands for the card's own name in a `cardName`, until the compiler fills it in. */
export const OWN_NAME = "~";
const NAME_JOINERS: ReadonlySet<string> = new Set(["of", "the", "to", "in", "from", "for", "a", "on", ",", "'s"]);

/** What follows "named": the card's own name, or the longest run of capitalised words and their joiners. */
export const cardName: Category<string> = {
  name: "name",
  starts: ({ text }) => /^[\p{Lu}~]/u.test(text),
  scan(tokens, index): [string, number][] {
    const first = tokens[index];
    if (first?.text === "~" || first?.text === "CARDNAME") return [[OWN_NAME, 1]];
    let name = "";
    let whole: [string, number] | undefined;
    for (let next = index; next < tokens.length; next++) {
      const word = tokens[next];
      const capital = /^(\p{Ll}')?\p{Lu}/u.test(word?.text ?? "") && word?.text !== "X";
      const inOwnName = next < index + (first?.name?.length ?? 0);
      // A comma after the card's own whole name ends it.
      if (first?.name && first.name.length > 1 && word?.word === "," && next === index + first.name.length) break;
      if (!word || !(capital || inOwnName || (whole && NAME_JOINERS.has(word.word)))) break;
      name += (next > index && tokens[next - 1]?.end !== word.at ? " " : "") + word.text;
      if (capital || inOwnName) whole = [name, next - index + 1];
    }
    return whole ? [whole] : [];
  },
};

/** A name in a list of names, where a comma ends it. */
export const listedName: Category<string> = {
  ...cardName,
  scan(tokens, index): readonly (readonly [string, number])[] {
    const comma = tokens.findIndex(({ word }, at) => at > index && word === ",");
    return cardName.scan?.(comma < 0 ? tokens : tokens.slice(0, comma), index) ?? [];
  },
};
