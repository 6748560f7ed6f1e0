/** Undoes what copying, a spreadsheet, a word processor or a forum did to the lines of a list. */
import { arePartners } from "../commander.ts";
import { DECK_LIMITS } from "../limits.ts";
import { readCardLine } from "./card-line.ts";
import type { Lookup } from "./lookup.ts";

/** For each line of the text, the one or more lines that it stands for. */
export function tidyLines(text: string, cards: Lookup): string[][] {
  const lines = withBoardsSpelledOut(withoutNumbering(text.split("\n").map(tidy)));
  return withCountsJoined(lines, cards).map((line) =>
    line === undefined ? [] : (splitPartners(line, cards) ?? splitAtCards(line, cards)),
  );
}

/** Markdown's emphasis or code, or quotation marks, around a whole line or the words at its start. */
const WRAPPED = /^(\*{1,3}|_{1,2}|`)(?=[^\s*_`])(.*?[^\s*_`])\1(?=\s|$)|^[„“«»‹‘](\d.*)[“”»«›’]$/;
const TAGS = /<\/?(?:b|i|u|p|br|li|ul|ol|em|strong|div|span|h\d) ?\/?>|\[\/?(?:b|i|u|list|\*)\]/gi;

function tidy(line: string): string {
  const plain = line
    .replace(/\p{Cf}/gu, "")
    .replace(/[０-９]/g, (digit) => digit.normalize("NFKC"))
    .trim();
  if (plain.length > DECK_LIMITS.lineLength) return plain;
  const cell = plain
    .replace(TAGS, "")
    .replace(/[,;\s]+$/, "")
    .replace(/^[,\s]+/, "");
  const unquoted = /^"((?:\d+x? |SB:|\/\/|#)(?:[^"]|"")*)"$/.exec(cell)?.[1]?.replaceAll('""', '"');
  return (unquoted ?? cell)
    .replace(/^(?:[-+*•·◦▪●–>☐☑✓]\s+(?=[^\s-])(?!\* ))+(?:\[[ x]\]\s+(?=[\d*_`]))?/, "")
    .replace(WRAPPED, "$2$3")
    .replace(/\\(?=[^\w\s])/g, "");
}

/** "1.", "2.", "3." in a row number the lines, and count no copies. */
function withoutNumbering(lines: readonly string[]): readonly string[] {
  const numbers = lines.flatMap((line) => /^(\d+)[.)]\s/.exec(line)?.[1] ?? []);
  const isNumbered = numbers.length > 1 && numbers.every((number, index) => Number(number) === index + 1);
  return isNumbered ? lines.map((line) => line.replace(/^\d+[.)]\s+/, "")) : lines;
}

/** "MB:" is the main deck where every card has such a mark, and the maybeboard where the deck's cards have none. */
function withBoardsSpelledOut(lines: readonly string[]): string[] {
  const board = lines.some((line) => /^\d+x?\s/.test(line)) ? "Maybeboard:" : "Main:";
  return lines.map((line) => line.replace(/^MB:/i, board));
}

/** A table that is copied from a web page has each count on a line of its own, above the name. */
function withCountsJoined(lines: readonly string[], cards: Lookup): (string | undefined)[] {
  const isCount = (at: number): boolean => {
    const next = lines[at + 1] ?? "";
    if (!/^\d{1,3}x?$/i.test(lines[at] ?? "") || !/\p{L}/u.test(next) || next.length > DECK_LIMITS.lineLength)
      return false;
    return readCardLine(next, cards).count === undefined;
  };
  return lines.map((line, at) => (isCount(at) ? undefined : isCount(at - 1) ? `${lines[at - 1]} ${line}` : line));
}

/** "Commanders: A & B" and "1 A / B", where the two may lead a deck together. */
function splitPartners(line: string, cards: Lookup): string[] | undefined {
  if (line.length > DECK_LIMITS.lineLength) return undefined;
  const [, start = "", first, second] = /^((?:\p{L}+: ?)?(?:1x? )?)(.+) (?:[&+]|and|\/\/?) (.+)$/u.exec(line) ?? [];
  const [one, other] = [first, second].map((name) => (name === undefined ? undefined : cards.find(name)));
  return one && other && arePartners(one, other) ? [start + one.name, start + other.name] : undefined;
}

/** "4 Shock, 20 Mountain", and a list whose line ends were lost. Every part must be a known card. */
function splitAtCards(line: string, cards: Lookup): string[] {
  if (line.length > 20 * DECK_LIMITS.lineLength || !/^\d/.test(line)) return [line];
  const parts = line.split(/(?<![\s,;])[,;]?\s+(?=\d{1,2}x? \p{L})/u);
  const areCards =
    parts.length > 1 && parts.every((part) => part.length <= DECK_LIMITS.lineLength && readCardLine(part, cards).card);
  return areCards ? parts : [line];
}
