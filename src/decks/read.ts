import { normalizeName } from "../cards/names.ts";
import { printable } from "../text/printable.ts";
import { countCards, type Deck, type DeckEntry, mergeEntries } from "./deck.ts";
import { DECK_LIMITS } from "./limits.ts";
import { hasType, isSupplementary } from "./printed-facts.ts";
import { settleCommanders } from "./read/commanders.ts";
import { type Draft, refuse, type Section } from "./read/draft.ts";
import { Lookup, type NameSource } from "./read/lookup.ts";
import { findHeader, readTable } from "./read/table.ts";
import { readTextList } from "./read/text.ts";
import { findXml, readXml } from "./read/xml.ts";

const NO_CARDS: NameSource = { find: () => undefined };

const OTHER_FILES: readonly (readonly [RegExp, string])[] = [
  [/^\{\\rtf/, "This is rich text. Save it as plain text."],
  [/^%PDF-/, "This is a PDF. Copy the list out of it as text."],
  [/^(?:\{\s*"|\[\s*\{)/, "This is JSON. Export the deck as text or CSV."],
  [
    /^https?:\/\/\S+$/,
    "This is a link, and decks are not downloaded. Use the site's Export button, and give its text.",
  ],
];

/**
 * Reads a deck list in any format, which it tells by the content. `cards` gives names their printed spelling, and
 * settles what the text alone cannot: whether a line without a count is a card or a title. Throws a `UserError`.
 */
export function readDeck(text: string, cards: NameSource = NO_CARDS): Deck {
  const draft = readDraft(splitLines(text), new Lookup(cards));
  const total = countCards(draft.rows);
  if (total === 0) refuse(undefined, 'No cards are listed. Write one on each line, such as "4 Lightning Bolt".');
  if (total > DECK_LIMITS.cards) refuse(undefined, `The list has ${total} cards, and may hold ${DECK_LIMITS.cards}.`);
  for (const { line, name, card, count, section } of draft.rows) {
    if (count === 0) draft.notes.push({ line, message: `${name} has a count of 0, and is left out.` });
    else if (section === "extras" && !(card && isSupplementary(card))) {
      const why =
        card && hasType(card, "Attraction")
          ? "has no lit numbers in the card data"
          : card || !cards.find(name)
            ? "is kept beside the deck"
            : "is a token, an emblem or an art card";
      draft.notes.push({ line, message: `${name} ${why}, and is left out.` });
    }
  }
  const listed = { ...draft, rows: draft.rows.filter(({ count }) => count > 0) };
  settleCommanders(listed);
  return assemble(listed);
}

function splitLines(text: string): string[] {
  const tooLarge = (limit: string): never =>
    refuse(undefined, `A deck list may have ${limit}. Check that this is the file that you meant.`);
  if (text.length > DECK_LIMITS.characters) tooLarge(`${DECK_LIMITS.characters} characters`);
  const lines = text.split(/\r\r\n|\r\n|[\n\r\v\f\u0085\u2028\u2029]/, DECK_LIMITS.lines + 2);
  if (lines.at(-1) === "") lines.pop();
  if (lines.length > DECK_LIMITS.lines) tooLarge(`${DECK_LIMITS.lines} lines`);
  return lines.map((line) => printable(line).replaceAll("\ufeff", ""));
}

function readDraft(lines: readonly string[], cards: Lookup): Draft {
  const text = lines.join("\n");
  const other = OTHER_FILES.find(([start]) => start.test(text.trim()));
  if (other) refuse(undefined, other[1]);
  const xml = findXml(lines);
  if (xml !== undefined) return readXml(lines, xml, cards);
  const header = findHeader(lines);
  return header ? readTable(lines, header, cards) : readTextList(text, cards);
}

function assemble({ name, rows, notes }: Draft): Deck {
  const spellings = new Map<string, string>();
  const entries = (section: Section): DeckEntry[] =>
    mergeEntries(
      rows
        .filter((row) => row.section === section)
        .map((row) => {
          const key = normalizeName(row.name);
          if (!spellings.has(key)) spellings.set(key, row.name);
          return { name: spellings.get(key) ?? row.name, count: row.count };
        }),
    );
  const [main, sideboard, companions] = [entries("main"), entries("sideboard"), entries("companion")];

  const supplementary = mergeEntries(
    rows.filter(({ card, section }) => section === "extras" && card && isSupplementary(card)),
  );
  // Arena lists the companion in the sideboard as well, and others do not.
  const unlisted = companions.filter((companion) => !sideboard.some((entry) => entry.name === companion.name));
  return {
    ...(name !== undefined && { name: name.trim() }),
    main,
    sideboard: [...sideboard, ...unlisted],
    commander: entries("commander"),
    ...(companions[0] && { companion: companions[0].name }),
    ...(supplementary.length > 0 && { supplementary }),
    maybeboard: entries("maybeboard"),
    notes: notes.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)),
  };
}
