import { type NamedCard, readCardName } from "./card-name.ts";
import { cellsOf, DELIMITERS } from "./cells.ts";
import { sectionNamed, strongestSection } from "./headings.ts";
import type { Lookup } from "./lookup.ts";

export interface CardLine extends NamedCard {
  /** As written. A line without one may be no card at all. */
  readonly count: string | undefined;
}

const NUMBER = String.raw`[-−+]?\d+(?:[.,]\d+)*(?:e\+?\d+)?`;
const COUNT_FIRST = [
  new RegExp(String.raw`^(?<count>${NUMBER})\s*[x×*]\s+(?<name>.+)$`, "i"),
  new RegExp(String.raw`^[x×]?(?<count>${NUMBER})(?:\s*[-–:.)])?\s+(?<name>.+)$`, "i"),
  /^\((?<count>\d+)x?\)\s*(?<name>.+)$/i,
];
const COUNT_LAST = /^(?<name>.+?)\s+\(?(?:[x×]\s?(?<count>\d+))\)?$/i;
/** Forms that headings and titles have too, so they hold only where the rest is a card's name. */
const COUNT_IF_KNOWN = [
  /^(?<count>\d+)[x×]?(?<name>\D.*)$/i,
  /^(?<count>\d+)(?<name>\D.*)$/,
  /^(?<name>.+?)\s*(?:[-–:]\s*)?[\s(](?<count>\d+)x?\)?$/i,
];
const COUNT_CELL = new RegExp(`^${NUMBER}x?$`, "i");

/** Reads "4 Name", "4x Name", "Name x4", a bare name, and a row of a table without a header. */
export function readCardLine(text: string, cards: Lookup): CardLine {
  const whole = cards.find(text);
  if (whole) return { name: whole.name, card: whole, section: undefined, count: undefined };
  const by = (pattern: RegExp): CardLine[] => {
    const { name, count } = pattern.exec(text)?.groups ?? {};
    return name === undefined ? [] : [{ ...readCardName(name, cards), count }];
  };
  const counted = [...COUNT_FIRST, COUNT_LAST].flatMap(by);
  const known = counted.find(({ card }) => card);
  if (known) return known;
  const rows = DELIMITERS.flatMap((delimiter) => (text.includes(delimiter) ? asRow(text, delimiter, cards) : []));
  const bare = { ...readCardName(text, cards), count: undefined };
  return [...rows, ...COUNT_IF_KNOWN.flatMap(by), bare].find(({ card }) => card) ?? counted[0] ?? rows[0] ?? bare;
}

function asRow(text: string, delimiter: string, cards: Lookup): CardLine[] {
  const cells = cellsOf(text, delimiter).filter((cell) => cell !== "");
  const count = cells.find((cell) => COUNT_CELL.test(cell));
  const words = cells.filter((cell) => !COUNT_CELL.test(cell) && !sectionNamed(cell));
  if (count === undefined || words[0] === undefined) return [];
  // A comma in a name that nobody quoted splits it in two.
  const names = [words.slice(0, 3).join(", "), words.slice(0, 2).join(", "), ...words.slice(0, 3)];
  const named = readCardName(names.find((name) => cards.find(name)) ?? words[0], cards);
  return [{ ...named, count, section: named.section ?? strongestSection(cells.map(sectionNamed)) }];
}
