import { normalizeName } from "../../cards/names.ts";
import { arePartners, companionCondition, mayLead } from "../commander.ts";
import { countCards } from "../deck.ts";
import { copyLimit } from "../printed-facts.ts";
import type { Draft, Row, Section } from "./draft.ts";

function rowsIn(section: Section, { rows }: Draft): Row[] {
  return rows.filter((row) => row.section === section);
}

/** Whether these are one or two cards that could lead the main deck, and bring it to a Commander or Brawl deck's size. */
export function areCommanders(rows: readonly Row[], draft: Draft): boolean {
  if (rows.length === 0 || rows.length > 2) return false;
  if (rows.some(({ count, section }) => count !== 1 || (section !== "main" && section !== "sideboard"))) return false;
  const rest = rowsIn("main", draft).filter((row) => !rows.includes(row));
  const size = countCards(rest) + rows.length;
  if (size === 100) return rows.every(({ card }) => !card || mayLead(card));
  const isSingleton = rest.every(({ card, count }) => count === 1 || (card && count <= copyLimit(card, 1)));
  // Standard Brawl has 60 cards, and a Commander deck that is still being built has about 100.
  const isNear = size === 60 || (size >= 90 && size <= 110 && rest.length >= 50 && countCards(rest) !== 100);
  return isNear && isSingleton && rows.every(({ card }) => card && mayLead(card));
}

export function takeAsCommanders(rows: readonly Row[], reason: string, draft: Draft): void {
  for (const row of rows) {
    row.section = "commander";
    draft.notes.push({ line: row.line, message: `${row.name} ${reason}, and is read as a commander.` });
  }
}

/** Finds the commanders of a list whose format has no place for them, or that does not say where they end. */
export function settleCommanders(draft: Draft): void {
  const marked = rowsIn("commander", draft);
  if (marked.length > 3) {
    const rest = marked.slice(leaders(marked).length);
    for (const row of rest) row.section = "main";
    draft.notes.push({ line: rest[0]?.line, message: "the commanders are taken to end, and the deck to start, here." });
  }
  if (marked.length > 0) return;

  // MTGO, XMage and Cockatrice keep commanders in the sideboard, where a companion may join them.
  const sideboard = rowsIn("sideboard", draft);
  const withoutCompanion = sideboard.filter(({ card }) => !card || companionCondition(card) === undefined);
  const choices = [sideboard, withoutCompanion].filter((rows) => areCommanders(rows, draft));
  const main = rowsIn("main", draft);
  const stored = choices.find((rows) => countCards(main) + rows.length === 100) ?? choices[0];
  if (stored) {
    takeAsCommanders(stored, "is in the sideboard of a singleton deck", draft);
    return;
  }

  // Moxfield writes the commanders first, unmarked, and then the rest in alphabetical order.
  if (countCards(main) !== 100) return;
  const first = leaders(main);
  const isKnown = first.every(({ card }) => card);
  if (isKnown && areCommanders(first, draft) && isSorted(main.slice(first.length)) && !isSorted(main)) {
    takeAsCommanders(first, "comes before an alphabetical list", draft);
  }
}

/** The first card, with the second if the two may lead a deck together. */
function leaders(rows: readonly Row[]): Row[] {
  const [first, second] = rows;
  return rows.slice(0, first?.card && second?.card && arePartners(first.card, second.card) ? 2 : 1);
}

/** By first letters only, since programs differ over spaces and punctuation. */
function isSorted(rows: readonly Row[]): boolean {
  const initials = rows.map(({ name }) => /[a-z]/.exec(normalizeName(name))?.[0] ?? "");
  return initials.every((initial, index) => initial >= (initials[index - 1] ?? ""));
}
