import { normalizeName } from "../../cards/names.ts";
import { arePartners, canBeCommander, companionCondition, mayLead } from "../commander.ts";
import { countCards } from "../deck.ts";
import { colourIdentity, copyLimit } from "../printed-facts.ts";
import type { Draft, Row, Section } from "./draft.ts";

/** A list of another size than 100 shows that it is meant to be singleton only if it has so many names. */
const FEWEST_NAMES = 30;
const NEARLY_100 = 90;

function rowsIn(section: Section, { rows }: Draft): Row[] {
  return rows.filter((row) => row.section === section);
}

/** Whether these are one or two cards that could lead the main deck, and bring it to a Commander or Brawl deck's size. */
export function areCommanders(rows: readonly Row[], draft: Draft): boolean {
  if (rows.length === 0 || rows.length > 2) return false;
  if (rows.some(({ count, section }) => count !== 1 || !["main", "sideboard", "maybeboard"].includes(section)))
    return false;
  const rest = rowsIn("main", draft).filter((row) => !rows.includes(row));
  const size = countCards(rest) + rows.length;
  if (size === 100) return rows.every(({ card }) => !card || mayLead(card));
  // Standard Brawl has 60 cards, and a Commander deck that is still being built has about 100.
  const isNear = size === 60 || (size >= NEARLY_100 && size <= 110 && rest.length >= 50 && countCards(rest) !== 100);
  return isNear && isSingleton(rest) && rows.every(({ card }) => card && mayLead(card));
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

  const size = countCards(main);
  if (size === 100 || (main.length >= FEWEST_NAMES && isSingleton(main))) findUnmarked(main, size === 100, draft);
}

/** Moxfield writes the commanders first and others write them last, with no mark. */
function findUnmarked(main: readonly Row[], isWhole: boolean, draft: Draft): void {
  const isPossible = (rows: readonly Row[]): boolean => rows.every(({ card }) => card) && areCommanders(rows, draft);
  const ends = [leaders(main), leaders(main.toReversed()).reverse()].filter(isPossible);
  const inOrder = isSorted(main);
  const apart = inOrder ? [] : ends.filter((rows) => isSorted(main.filter((row) => !rows.includes(row))));
  const fitting = isSingleton(main) ? ends.filter((rows) => haveTheColours(rows, main)) : [];
  const [unsorted] = [...apart.filter((rows) => fitting.includes(rows)), ...(isWhole ? apart : [])];
  const [only, second] = fitting;
  // In an alphabetical list, to come first or last means nothing.
  const hasRival = inOrder && main.some((row) => !only?.includes(row) && haveTheColours([row], main));
  if (unsorted) takeAsCommanders(unsorted, "stands outside an alphabetical list", draft);
  else if (isWhole && only && !second && !hasRival)
    takeAsCommanders(only, "starts or ends a singleton deck of its colours", draft);
  else if (
    countCards(main) >= NEARLY_100 &&
    isSingleton(main) &&
    main.some(({ card }) => card && canBeCommander(card))
  ) {
    const message = 'No commander is marked. If this is a Commander deck, put its commander under a line "Commander".';
    draft.notes.push({ message });
  }
}

function isSingleton(rows: readonly Row[]): boolean {
  return rows.every(({ card, count }) => count === 1 || (card && count <= copyLimit(card, 1)));
}

/** Whether these may be commanders, and their colour identity holds that of the deck (903.5c). */
function haveTheColours(leading: readonly Row[], deck: readonly Row[]): boolean {
  if (!leading.some(({ card }) => card && canBeCommander(card))) return false;
  const coloursOf = (rows: readonly Row[]): string[] => rows.flatMap(({ card }) => (card ? colourIdentity(card) : []));
  const own = coloursOf(leading);
  return coloursOf(deck).every((colour) => own.includes(colour));
}

/** The first card, with the second if the two may lead a deck together. */
function leaders(rows: readonly Row[]): Row[] {
  const [first, second] = rows;
  return rows.slice(0, first?.card && second?.card && arePartners(first.card, second.card) ? 2 : 1);
}

/** By first words only, since programs differ over spaces and punctuation. */
function isSorted(rows: readonly Row[]): boolean {
  const keys = rows.map(({ name }) => /[a-z]+/.exec(normalizeName(name))?.[0] ?? "");
  return keys.every((key, index) => key >= (keys[index - 1] ?? "").slice(0, key.length));
}
