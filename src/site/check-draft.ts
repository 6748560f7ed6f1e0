import type { PrintedCard } from "../cards/printed.ts";
import { compileCard, type Refusal } from "../compile/compile.ts";
import { warningsFor } from "../compile/warnings.ts";
import { plainText } from "../oracle/tokens.ts";
import { type DraftField, numbersOf } from "./draft.ts";

/** `card[field].slice(start, end)` is not understood. The range is empty if the words can't be told. */
export interface Fault {
  readonly field: DraftField;
  readonly start: number;
  readonly end: number;
  readonly words: string;
  readonly reason: string;
  /** The line with a likely slip corrected. */
  readonly suggestion?: string | undefined;
}

/** Nothing, if the card is understood whole and can be played. */
export function faultsOf(card: PrintedCard): Fault[] {
  const blank = (field: DraftField, reason: string): Fault => ({ field, start: 0, end: 0, words: "", reason });
  if (!card.type_line) return [blank("type_line", 'it needs a type line, such as "Creature — Bear" or "Instant"')];
  // Only some Spacecraft have a size (721.2).
  const needed =
    /\bspacecraft\b/i.test(card.type_line) && !card.power && !card.toughness ? [] : numbersOf(card.type_line);
  const missing = needed.filter((field) => !card[field]).map((field) => blank(field, `it needs its ${field}`));
  const compilation = compileCard(card);
  return [...(compilation.ok ? [] : compilation.refusals.map((refusal) => placed(refusal, card))), ...missing];
}

/** What is not understood or, if all is, what its designer is unlikely to have meant. */
export function checkDraft(card: PrintedCard): { faults: Fault[]; warnings: string[] } {
  const faults = faultsOf(card);
  return { faults, warnings: faults.length > 0 ? [] : warningsFor(card).map(({ message }) => message) };
}

function placed({ line, words, column, cause, reason, suggestion }: Refusal, card: PrintedCard): Fault {
  if (cause === "frame") {
    const number = numbersOf(card.type_line).find((field) => line === `${field} ${card[field]}`);
    const field = number ?? (line === card.mana_cost ? "mana_cost" : "type_line");
    return { field, start: 0, end: card[field]?.length ?? 0, words, reason };
  }
  // The compiler's text has lost its reminders and its curly quotes, so the words are found again by their letters.
  const text = card.oracle_text ?? "";
  const typed = [...text.replace(/\([^()]*\)/g, (reminder) => " ".repeat(reminder.length)).matchAll(SIGN)];
  const letters = (part: string): string => (part.match(SIGN) ?? []).join("").toLowerCase();
  const plain = `\n${plainText(text)}\n`;
  const before = letters(plain.slice(0, Math.max(0, plain.indexOf(`\n${line}\n`)) + 1 + column)).length;
  const found = typed.slice(before, before + letters(words).length);
  const [start = 0, last = -1] = [found[0]?.index, found.at(-1)?.index];
  const isThere = letters(found.join("")) === letters(words);
  return { field: "oracle_text", start: isThere ? start : 0, end: isThere ? last + 1 : 0, words, reason, suggestion };
}

const SIGN = /[a-z\d{}~]/gi;
