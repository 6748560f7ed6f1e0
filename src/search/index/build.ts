/** Makes the index's columns. */

import { normalizeName } from "../../cards/normalize-name.ts";
import type { CardSource, PrintedCard, PrintedFace, Printing, Ruling } from "../../cards/printed.ts";
import { Standing, standing } from "../../cards/standing.ts";
import { COLOURS, colourIdentity, landColours, manaValue, paragraphs } from "../../decks/printed-facts.ts";
import type { CardFacts } from "../meaning/facts.ts";
import {
  COLUMN_GROUPS,
  COLUMN_NAMES,
  type Columns,
  type FactValues,
  type PrintedValues,
  type PrintingValues,
  type RulingValues,
  toColumn,
} from "./columns.ts";
import { facesOf, joined, printedText, selfText } from "./faces.ts";
import { foldName, foldText, withoutReminders } from "./fold.ts";
import { PRINTING_TRAITS } from "./trait-names.ts";
import { traitsOf } from "./traits.ts";

/** What `keep` makes of each card, by name. The order may not depend on the locale, since all columns must line up. */
export function inIndexOrder<T>(cards: Iterable<PrintedCard>, keep: (card: PrintedCard) => T): T[] {
  const keyOf = (card: PrintedCard): string => `${normalizeName(card.name).replace(/^["¡]/, "")}\n${standing(card)}`;
  return Array.from(cards, (card) => ({ kept: keep(card), key: keyOf(card) }))
    .sort((a, b) => (a.key === b.key ? 0 : a.key < b.key ? -1 : 1))
    .map(({ kept }) => kept);
}

const letters = (mana: Iterable<string>): string => {
  const present = new Set(mana);
  return [...COLOURS, "C"].filter((letter) => present.has(letter)).join("");
};

/** The faces of a double-faced card each have colours of their own. Custom cards leave them to the cost (202.2). */
function colorsOf(card: PrintedCard): string[] {
  const of = (face: PrintedFace): string =>
    letters(face.colors ?? [...(face.mana_cost ?? ""), ...(face.color_indicator ?? [])]).replace("C", "");
  return card.colors ? [of(card)] : facesOf(card).map(of);
}

/** Where the data does not say, from the words. */
function producedBy(card: PrintedCard): string {
  if (card.produced_mana) return letters(card.produced_mana);
  const text = facesOf(card).map((face) => withoutReminders(face.oracle_text ?? ""));
  const clauses = (text.join("\n").match(/\badds? [^.\n]*/gi) ?? []).join();
  const anyColor = /mana (?:of|in) any (?:one |combination of )?(?:color|type)/.test(clauses) ? COLOURS : [];
  return letters([...(clauses.match(/(?<=\{)[WUBRGC](?=\})/g) ?? []), ...anyColor, ...landColours(card)]);
}

/** Where the data does not list them, the words of lines such as "Flying, ward {2}". */
function keywordsOf(card: PrintedCard): readonly string[] {
  if (card.keywords) return card.keywords;
  return paragraphs(facesOf(card))
    .filter((line) => /^[^.:—•"]+$/.test(line))
    .flatMap((line) => line.split(", "))
    .map((part) => part.replace(/ (?:[{\d]|from |for |with ).*|(?<=^Enchant) .*/, ""));
}

function setOf({ set = "", set_name = "", set_type = "" }: Printing): PrintedValues["set"] {
  return { code: set, name: set_name, type: set_type };
}

/** `shared` gives one object for all that are equal. */
function valuesOf(card: PrintedCard, shared: <T extends object>(value: T) => T): PrintedValues {
  const { name, layout = "normal" } = card;
  const faces = facesOf(card);
  const ofFaces = (of: (face: PrintedFace) => string): string => faces.map(of).filter(Boolean).join("\n");
  const fullText = ofFaces((face) => foldText(face.oracle_text ?? ""));
  const fullSelfText = ofFaces(selfText);
  return {
    name,
    foldedName: foldName(name) + (name.includes("-") ? `\n${foldName(name, "")}` : ""),
    oracleId: card.oracle_id ?? "",
    layout,
    extra: standing(card) >= Standing.token || /^(planar|scheme|vanguard)$/.test(layout),
    typeLine: joined(card, "type_line"),
    manaCost: joined(card, "mana_cost"),
    manaValue: manaValue(card),
    colors: shared(colorsOf(card)),
    indicator: faces.some((face) => face.color_indicator !== undefined),
    identity: letters(card.color_identity ?? [...colourIdentity(card), ...landColours(card)]),
    produces: producedBy(card),
    statistics: shared(faces.map(({ power, toughness, loyalty, defense }) => ({ power, toughness, loyalty, defense }))),
    keywords: shared(keywordsOf(card).map(foldText).sort()),
    legalities: shared(
      Object.fromEntries(Object.entries(card.legalities ?? {}).filter(([, status]) => status !== "not_legal")),
    ),
    traits: shared(traitsOf(card)),
    set: shared(setOf(card)),
    collectorNumber: card.collector_number ?? "",
    rarity: card.rarity ?? "",
    released: card.released_at ?? "",
    edhrec: card.edhrec_rank ?? null,
    printedText: printedText(card),
    text: withoutReminders(fullText),
    selfText: withoutReminders(fullSelfText),
    fullText,
    fullSelfText,
    flavor: ofFaces((face) => foldText(face.flavor_text ?? "")),
  };
}

function sharing(): <T extends object>(value: T) => T {
  const known = new Map<string, object>();
  return <T extends object>(value: T): T => {
    const json = JSON.stringify(value);
    if (!known.has(json)) known.set(json, value);
    // Equal JSON is an equal value.
    return known.get(json) as T;
  };
}

/** No card is held for longer than it is read. */
export function printedColumns(cards: Iterable<PrintedCard>): Partial<Columns<PrintedValues>> {
  const shared = sharing();
  const rows = inIndexOrder(cards, (card) => valuesOf(card, shared));
  const names = COLUMN_NAMES.filter((name): name is keyof PrintedValues => COLUMN_GROUPS[name] === "printed");
  return Object.fromEntries(names.map((name) => [name, toColumn(rows.map((row) => row[name]))]));
}

export function printingColumns(cards: Pick<CardSource, "all" | "printings">): Columns<PrintingValues> {
  const shared = sharing();
  const ownValues = (printing: Printing): Omit<PrintingValues, "printingCard"> => ({
    printingSet: shared(setOf(printing)),
    printingNumber: printing.collector_number ?? "",
    printingRarity: printing.rarity ?? "",
    printingReleased: printing.released_at ?? "",
    printingFlavor: foldText(printing.flavor_text ?? ""),
    printingTraits: shared(PRINTING_TRAITS.filter((trait) => printing[trait])),
    artist: printing.artist ?? "",
    games: shared(printing.games ?? []),
  });
  const byCard = inIndexOrder(cards.all(), (card) => cards.printings?.(card).map(ownValues) ?? []);
  const rows = byCard.flat();
  return {
    printingCard: toColumn(byCard.flatMap((printings, card) => printings.map(() => card))),
    printingSet: toColumn(rows.map((row) => row.printingSet)),
    printingNumber: toColumn(rows.map((row) => row.printingNumber)),
    printingRarity: toColumn(rows.map((row) => row.printingRarity)),
    printingReleased: toColumn(rows.map((row) => row.printingReleased)),
    printingFlavor: toColumn(rows.map((row) => row.printingFlavor)),
    printingTraits: toColumn(rows.map((row) => row.printingTraits)),
    artist: toColumn(rows.map((row) => row.artist)),
    games: toColumn(rows.map((row) => row.games)),
  };
}

export function rulingColumns(
  cards: Iterable<PrintedCard>,
  rulingsOf: (card: PrintedCard) => readonly Ruling[],
): Columns<RulingValues> {
  const textOf = (card: PrintedCard): string =>
    rulingsOf(card)
      .map(({ comment }) => foldText(comment))
      .join("\n");
  return { rulings: toColumn(inIndexOrder(cards, textOf)) };
}

/** `facts` are in the index's order. */
export function factColumns(facts: readonly CardFacts[]): Columns<FactValues> {
  const shared = sharing();
  return {
    supported: toColumn(facts.map(({ supported }) => supported)),
    rules: toColumn(facts.map(({ rules }) => shared(rules.toSorted()))),
    meanings: toColumn(facts.map(({ meanings }) => shared(meanings.toSorted()))),
  };
}
