import { DECK_LIMITS } from "../limits.ts";
import { readCardName, sectionOfCategories } from "./card-name.ts";
import { type CellRow, cellsOf, DELIMITERS, readRows } from "./cells.ts";
import { addRow, type Draft, quoted, readCount, refuse, type Section } from "./draft.ts";
import { readHeading, sectionNamed, strongestSection } from "./headings.ts";
import type { Lookup } from "./lookup.ts";

/** The titles that programs give each column, without spaces or punctuation. An earlier one beats a later one. */
const NAME = ["cardname", "name", "card", "englishname", "simplename", "productname", "cardtitle", "cards"];
const COUNT = [
  "count",
  "quantity",
  "qty",
  "quantityx",
  "amount",
  "copies",
  "totalqty",
  "totalquantity",
  "cardcount",
].concat(["mainqty", "main", "maindeck", "anzahl", "cantidad", "quantite", "regqty", "number", "num", "no", "#"]);
const BOARD = ["board", "section", "zone", "boardtype", "decksection", "location"];
const CATEGORIES = ["category", "categories"];
const YES = /^(?:yes|y|true|wahr|vrai|x|1)$/i;
const NO = /^(?:no|n|false|falsch|faux|0|-|)$/i;
const MOST_LINES_ABOVE_HEADER = 30;

export interface Header {
  /** From 0. */
  readonly index: number;
  readonly delimiter: string;
  readonly titles: readonly string[];
}

function titlesOf(cells: readonly string[]): string[] {
  return cells.map((cell) =>
    cell
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[^a-z#]/g, ""),
  );
}

/** The header row of a CSV file, which may stand below a title. */
export function findHeader(lines: readonly string[]): Header | undefined {
  const headers = lines.slice(0, MOST_LINES_ABOVE_HEADER).flatMap((line, index) =>
    DELIMITERS.flatMap((delimiter) => {
      const cells = line.length > 10 * DECK_LIMITS.lineLength ? [] : cellsOf(line, delimiter);
      const titles = titlesOf(cells);
      const hasName = titles.some((title, column) => NAME.includes(title) && !/[\d:]/.test(cells[column] ?? ""));
      return hasName && titles.filter((title) => title !== "").length > 1 ? [{ index, delimiter, titles }] : [];
    }),
  );
  return headers.find(({ titles }) => titles.some((title) => COUNT.includes(title))) ?? headers[0];
}

/** A deck or a collection as CSV, with any delimiter and its columns in any order. */
export function readTable(lines: readonly string[], header: Header, cards: Lookup): Draft {
  const { index, delimiter, titles } = header;
  const isCollection =
    titles.includes("condition") && !titles.some((title) => [...BOARD, ...CATEGORIES].includes(title));
  const draft: Draft = { rows: [], notes: [], isCollection };
  for (const [at, line] of lines.slice(0, index).entries()) {
    const text = line
      .replace(/^[\s,;"]+/, "")
      .slice(0, DECK_LIMITS.lineLength)
      .replace(/[\s,;"]+$/, "");
    if (text === "" || /^sep=.?$/i.test(text)) continue;
    draft.name ??= text;
    draft.notes.push({ line: at + 1, message: `${quoted(text)} stands above the header, and is read as a title.` });
  }
  if (!titles.some((title) => COUNT.includes(title))) {
    draft.notes.push({
      line: index + 1,
      message: 'no column is called "Count" or "Quantity", so each row is one card.',
    });
  }
  const table = new TableReader(header, cards, draft);
  for (const row of readRows(lines.slice(index + 1).join("\n"), delimiter, index + 2)) table.read(row);
  return draft;
}

class TableReader {
  readonly #name: number;
  readonly #count: number;
  /** Columns such as "Sideboarded" and "Is Commander", which hold yes, no or a number of copies. */
  readonly #flags: readonly { readonly column: number; readonly section: Section }[];
  #section: Section = "main";

  constructor(
    private readonly header: Header,
    private readonly cards: Lookup,
    private readonly draft: Draft,
  ) {
    this.#name = this.#column(NAME);
    this.#count = this.#column(COUNT);
    this.#flags = header.titles.flatMap((title, column) => {
      const section = strongestSection([sectionNamed(title.replace(/^(?:is|in)|(?:ed|qty|count|quantity)$/g, ""))]);
      return section ? [{ column, section }] : [];
    });
  }

  read({ line, cells: split }: CellRow): void {
    const filled = split.filter((cell) => cell !== "");
    // Markdown draws a rule under the header.
    if (filled.every((cell) => /^:?-{2,}:?$/.test(cell)) || titlesOf(split).join() === this.header.titles.join())
      return;
    const cells = this.#withWholeName(split);
    const written = cells[this.#name] ?? "";
    if (written.length > DECK_LIMITS.lineLength) refuse(line, "the name is far too long. Check the quotation marks.");
    const heading = filled.length === 1 ? readHeading(filled.join().slice(0, DECK_LIMITS.lineLength)) : undefined;
    if (heading && !this.cards.find(written)) {
      if (heading.section !== "group") this.#section = heading.section;
    } else if (
      written === "" ||
      /^(?:grand )?(?:total|sum)s?:?$/i.test(written) ||
      (/^(?:grand )?total\b|^#\s/i.test(cells[0] ?? "") && !this.cards.find(written))
    ) {
      this.#note(line, `${quoted(filled.join(", "))} names no card, and is left out.`);
    } else this.#add(cells, written, line, filled.length === 1);
  }

  #add(cells: readonly string[], written: string, line: number, isAlone: boolean): void {
    const { name, card, section: marked } = readCardName(written, this.cards);
    const countCell = cells[this.#count] ?? "";
    if (!card && isAlone && this.#count >= 0) {
      this.#note(line, `${quoted(written)} has no count and is no known card, so it is left out.`);
      return;
    }
    const sections = [marked, this.#board(cells, line), sectionOfCategories(cells[this.#column(CATEGORIES)] ?? "")];
    // Beside a column "Main", a column "Sideboard" holds a count of its own.
    const countsApart = this.header.titles[this.#count]?.startsWith("main") === true;
    for (const { column, section } of this.#flags) {
      const value = cells[column] ?? "";
      if (NO.test(value)) continue;
      if (YES.test(value) && !countsApart) sections.push(section);
      else addRow({ line, name, card, section, count: readCount(value, name, line) }, this.draft, this.cards);
    }
    if (countsApart && NO.test(countCell)) return;
    if (countCell === "" && this.#count >= 0) this.#note(line, `${name} has no count, and is read as one card.`);
    const count = countCell === "" ? 1 : readCount(countCell, name, line);
    const section = sections.includes("extras") ? "extras" : (strongestSection(sections) ?? this.#section);
    addRow({ line, name, card, count, section }, this.draft, this.cards);
  }

  #board(cells: readonly string[], line: number): Section | undefined {
    const value = cells[this.#column(BOARD)] ?? "";
    const section = readHeading(value.slice(0, DECK_LIMITS.lineLength))?.section;
    if (value !== "" && !section)
      this.#note(line, `${quoted(value)} is no part of a deck, and is read as the main deck.`);
    return section === "group" ? undefined : section;
  }

  /** A row that was typed by hand has too many cells where a name holds a comma. */
  #withWholeName(cells: readonly string[]): readonly string[] {
    const extra = cells.length - this.header.titles.length;
    if (extra <= 0 || this.header.delimiter !== ",") return cells;
    const name = cells.slice(this.#name, this.#name + extra + 1).join(", ");
    const isWhole = this.cards.find(name) || (!this.cards.find(cells[this.#name] ?? "") && cells.at(-1) !== "");
    return isWhole ? cells.toSpliced(this.#name, extra + 1, name) : cells;
  }

  #column(titles: readonly string[]): number {
    return titles.map((title) => this.header.titles.indexOf(title)).find((column) => column >= 0) ?? -1;
  }

  #note(line: number, message: string): void {
    this.draft.notes.push({ line, message });
  }
}
