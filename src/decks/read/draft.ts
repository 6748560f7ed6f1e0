import type { PrintedCard } from "../../cards/printed.ts";
import { UserError } from "../../text/user-error.ts";
import type { DeckNote } from "../deck.ts";
import { DECK_LIMITS } from "../limits.ts";
import { isKeptApart } from "../printed-facts.ts";
import type { Lookup } from "./lookup.ts";

/** `extras` are tokens, planes, Attractions and the like, which some programs save beside a deck. */
export type Section = "main" | "sideboard" | "commander" | "companion" | "maybeboard" | "extras";

export interface Row {
  readonly line: number | undefined;
  readonly name: string;
  readonly count: number;
  readonly card: PrintedCard | undefined;
  section: Section;
}

/** What the reader of one format makes of a file. */
export interface Draft {
  name?: string;
  /** It lists what somebody owns, tokens too, and is no deck. */
  readonly isCollection?: boolean;
  readonly rows: Row[];
  readonly notes: DeckNote[];
}

/** Adds the row with the card that a short name stands for, or beside the deck if it is nothing that a deck holds. */
export function addRow(written: Row, draft: Draft, cards: Lookup): Row {
  const { line, name, card, section } = written;
  const isSought = !card && section !== "extras";
  const meant = isSought ? cards.byShortName(name) : undefined;
  const token = isSought && !meant ? cards.anything(name) : undefined;
  const row = { ...written, name: (meant ?? token)?.name ?? name, card: card ?? meant };
  if (meant) draft.notes.push({ line, message: `${quoted(name)} is read as ${meant.name}.` });
  if (token && draft.isCollection)
    draft.notes.push({ line, message: `${token.name} is no card, and no deck may hold it.` });
  else if (token || (card && isKeptApart(card))) row.section = "extras";
  draft.rows.push(row);
  return row;
}

/** A piece of the user's text, short enough for a message. */
export function quoted(text: string): string {
  return `"${text.length > 80 ? `${text.slice(0, 77)}...` : text}"`;
}

export function refuse(line: number | undefined, message: string): never {
  throw new UserError(line === undefined ? message : `Line ${line}: ${message}`);
}

/** A number of copies. Spreadsheets write 4 as "4.0" or "4,00", but "1,000" could be one or a thousand. */
export function readCount(text: string, name: string, line: number | undefined): number {
  const digits = /^[x×+']?\s*(\d+)(?:[.,]0{1,2})?\s*[x×]?$/i.exec(text.normalize("NFKC").trim())?.[1];
  const what = `the count of ${quoted(name)} is ${quoted(text)}`;
  if (digits === undefined) refuse(line, `${what}. Write a whole number, such as 4.`);
  if (Number(digits) > DECK_LIMITS.cards) refuse(line, `${what}, and a list may hold ${DECK_LIMITS.cards} cards.`);
  return Number(digits);
}
