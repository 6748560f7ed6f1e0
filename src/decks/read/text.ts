import { countCards } from "../deck.ts";
import { isKeptApart } from "../printed-facts.ts";
import { type Block, placeBlocks } from "./blocks.ts";
import type { CardLine } from "./card-line.ts";
import { addRow, type Draft, quoted, type Row, readCount, type Section } from "./draft.ts";
import type { Heading } from "./headings.ts";
import { type Line, readLines } from "./lines.ts";
import type { Lookup } from "./lookup.ts";
import { settleProse } from "./prose.ts";

/** Any list with a card on each line: Arena, MTGO, Moxfield, Archidekt, TappedOut, Forge, XMage, .dec and .mwDeck. */
export function readTextList(text: string, cards: Lookup): Draft {
  const reader = new TextReader(cards);
  for (const line of settleProse(readLines(text, cards))) reader.read(line);
  reader.closeHeading();
  placeBlocks(reader.blocks, reader.draft);
  return reader.draft;
}

class TextReader {
  readonly draft: Draft = { rows: [], notes: [] };
  readonly blocks: Block[] = [];
  #section: Section = "main";
  /** The last heading, with the cards under it so far. */
  #open: { readonly line: Line; readonly heading: Heading; readonly rows: Row[] } | undefined;
  /** Whether groups divide the present section ("Sideboard", then "Creatures"), or end it. */
  #hasGroups = false;
  #blanks = 0;

  constructor(private readonly cards: Lookup) {}

  read(line: Line): void {
    if (line.kind === "blank") this.#blanks++;
    else if (line.kind === "card") {
      if (line.label !== undefined)
        this.#note({ ...line, text: line.label }, "names no part of a deck, and is passed over");
      this.#add(line.card, line.line);
    } else if (line.kind === "name") this.draft.name ??= line.name;
    else if (line.kind === "remark") this.#note(line, "names no card, and is left out");
    else if (line.kind === "title") {
      this.#note(line, `is read as ${this.draft.name === undefined ? "the deck's name" : "part of the title"}`);
      this.draft.name ??= line.text;
    } else if (line.kind === "heading") {
      if (line.guessed) this.#note(line, "is read as a heading, and not as a card");
      this.#enter(line, line.heading);
    }
  }

  /** A heading that announces more cards than follow it shows that lines were lost in copying. */
  closeHeading(): void {
    if (!this.#open) return;
    const { line, heading, rows } = this.#open;
    const found = countCards(rows);
    if (heading.count === undefined || rows.length === 0 || found >= heading.count || rows.length === heading.count)
      return;
    this.#note(line, `announces ${heading.count} cards, but has ${found} under it`);
  }

  #enter(line: Line, heading: Heading): void {
    this.closeHeading();
    if (heading.section !== "group") {
      this.#section = heading.section;
      this.#hasGroups = false;
    } else {
      this.#hasGroups ||= this.#open?.rows.length === 0 && this.#section !== "commander";
      if (!this.#hasGroups) this.#section = "main";
    }
    this.#open = { line, heading, rows: [] };
  }

  #add({ name, card, count, section: marked }: CardLine, line: number): void {
    const isHeaded = this.#open?.rows.length === 0;
    const isStray = this.#section === "extras" && card !== undefined && !isKeptApart(card);
    const isSmall = this.#section === "commander" || this.#section === "companion";
    if ((isSmall || isStray) && this.#blanks > 0 && !isHeaded) this.#section = "main";
    // People also file the cards that make tokens under "Tokens".
    const isGroup = isStray && /token/i.test(this.#open?.line.text ?? "");
    const section = marked ?? (isGroup ? "main" : this.#section);
    const copies = count === undefined ? 1 : readCount(count, name, line);
    const row = addRow({ line, name, card, section, count: copies }, this.draft, this.cards);
    if (isHeaded || this.#blanks > 0 || this.blocks.length === 0) {
      this.blocks.push({ rows: [], blanks: this.#blanks, heading: isHeaded ? this.#open?.heading.section : undefined });
    }
    this.#blanks = 0;
    this.blocks.at(-1)?.rows.push(row);
    this.#open?.rows.push(row);
  }

  #note({ line, text }: Line, what: string): void {
    this.draft.notes.push({ line, message: `${quoted(text)} ${what}.` });
  }
}
