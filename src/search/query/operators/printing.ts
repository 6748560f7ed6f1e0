/** Formats, and what differs between the printings of a card. */
import { DECK_FORMATS, OTHER_FORMAT_NAMES } from "../../../decks/formats.ts";
import { everyRow, valueAt } from "../../index/columns.ts";
import { foldName } from "../../index/fold.ts";
import { badValue, compare, type Matcher, noting, type Operator, oneOf, plainWord, where } from "../matcher.ts";
import { unheardOf } from "./text.ts";

const FORMATS = DECK_FORMATS.map(({ name }) => name).filter((name) => name !== "limited");

/** The data may have formats that are newer than this program. */
export function legality(...statuses: string[]): Operator {
  return (term, context) => async (rows, column) => {
    const { values } = await column("legalities");
    const isListed = (name: string): boolean => values.some((legalities) => Object.hasOwn(legalities, name));
    const written = plainWord(term.value);
    const format = isListed(written) ? written : oneOf(term, context, FORMATS, Object.fromEntries(OTHER_FORMAT_NAMES));
    if (!isListed(format)) context.notes.add(`The card data does not say what is legal in ${format}.`);
    return where("legalities", (legalities) => statuses.includes(legalities[format] ?? ""))(rows, column);
  };
}

export const RARITIES: readonly string[] = ["common", "uncommon", "rare", "special", "mythic", "bonus"];

export const rarity: Operator = (term, context) => {
  const initials = Object.fromEntries(RARITIES.map((name) => [name.charAt(0), name]));
  const wanted = RARITIES.indexOf(oneOf(term, context, RARITIES, { ...initials, mythicrare: "mythic" }));
  return where("rarity", (name) => RARITIES.includes(name) && compare(RARITIES.indexOf(name), term.comparison, wanted));
};

/** By code or by name. */
export const set: Operator = ({ value }, context) => {
  const wanted = foldName(value);
  return noting(
    context,
    "set",
    ({ code, name }) => code === value.toLowerCase() || (wanted !== "" && foldName(name) === wanted),
    (sets) =>
      unheardOf(
        `a printing from the set "${value}" in the data`,
        value,
        sets.map(({ name }) => name),
      ),
  );
};

export const setType: Operator = ({ value }, context) =>
  noting(
    context,
    "set",
    ({ type }) => plainWord(type) === plainWord(value),
    (sets) =>
      unheardOf(
        `the set type "${value}"`,
        value,
        sets.map(({ type }) => type),
      ),
  );

export const artist: Operator = ({ value }, context) => {
  const wanted = foldName(value);
  return noting(
    context,
    "artist",
    (name) => wanted !== "" && foldName(name).includes(wanted),
    (names) => unheardOf(`the artist "${value}"`, value, names),
  );
};

const GAMES: readonly string[] = ["paper", "arena", "mtgo", "astral", "sega"];

export const game: Operator = (term, context) => {
  const wanted = oneOf(term, context, GAMES, { mtga: "arena" });
  return where("games", (games) => games.includes(wanted));
};

/** Every printing of a card matches if any of them is of that game, rarity, set type or set. */
export const printedIn: Operator = (term, context) => async (rows, column) => {
  const word = plainWord(term.value);
  const [sets, cards] = await Promise.all([column("set"), column("printingCard")]);
  const isSetType = sets.values.some(({ type }) => plainWord(type) === word);
  const operator = GAMES.includes(word) ? game : RARITIES.includes(word) ? rarity : isSetType ? setType : set;
  const found = new Set(
    (await operator({ ...term, comparison: ":" }, context)(everyRow(cards), column)).map((row) => valueAt(cards, row)),
  );
  return where("printingCard", (card) => found.has(card))(rows, column);
};

export const layout: Operator = ({ value }, context) =>
  noting(
    context,
    "layout",
    (name) => plainWord(name) === plainWord(value),
    (names) => unheardOf(`the layout "${value}"`, value, names),
  );

export const oracleId: Operator = ({ value }) => where("oracleId", (id) => id === value.toLowerCase());

export const collectorNumber: Operator = (term, context) => {
  if (/^\d+$/.test(term.value)) {
    return where("collectorNumber", (printed) => {
      const digits = /\d+/.exec(printed)?.[0];
      return digits !== undefined && compare(Number(digits), term.comparison, Number(term.value));
    });
  }
  if (/[<>]/.test(term.comparison)) badValue(term, context, `"${term.value}" is not a whole number.`);
  return where("collectorNumber", (printed) =>
    compare(printed.toLowerCase(), term.comparison, term.value.toLowerCase()),
  );
};

/** A year, a month, a day, or a set's code for the day of its release. */
export const date: Operator = (term, context) => {
  const since = (day: string): Matcher =>
    where("released", (released) => released !== "" && compare(released.slice(0, day.length), term.comparison, day));
  if (/^\d{4}(-(0[1-9]|1[0-2])(-(0[1-9]|[12]\d|3[01]))?)?$/.test(term.value)) return since(term.value);
  const noDate = (): never =>
    badValue(term, context, `"${term.value}" is not a date. Write 2024, 2024-08-02 or a set's code.`);
  if (/\W/.test(term.value)) noDate();
  return async (rows, column) => {
    const [sets, days] = await Promise.all([column("set"), column("released")]);
    const ofSet = await where("set", ({ code }) => code === term.value.toLowerCase())(everyRow(sets), column);
    // Some sets get more printings later.
    const [day = ""] = ofSet.flatMap((row) => valueAt(days, row) || []).sort();
    if (day === "") noDate();
    return since(day)(rows, column);
  };
};
