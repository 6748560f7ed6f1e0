/** Makes the index's columns. Each function takes the cards as `inIndexOrder` gives them. */
import { normalizeName } from "../../cards/normalize-name.ts";
import type { PrintedCard, PrintedFace, Ruling } from "../../cards/printed.ts";
import { Standing, standing } from "../../cards/standing.ts";
import { COLOURS, colourIdentity, landColours, manaValue, paragraphs } from "../../decks/printed-facts.ts";
import type { CardFacts } from "../meaning/facts.ts";
import {
  type Column,
  type Columns,
  type FactValues,
  type PrintedValues,
  type RulingValues,
  toColumn,
} from "./columns.ts";
import { facesOf, joined, selfText } from "./faces.ts";
import { foldName, foldText, withoutReminders } from "./fold.ts";
import { traitsOf } from "./traits.ts";

/** By name. The order may not depend on the locale, since columns that were made apart must line up. */
export function inIndexOrder(cards: Iterable<PrintedCard>): PrintedCard[] {
  return Array.from(cards, (card) => ({ card, key: normalizeName(card.name).replace(/^["¡]/, "") }))
    .sort((a, b) => (a.key === b.key ? standing(a.card) - standing(b.card) : a.key < b.key ? -1 : 1))
    .map(({ card }) => card);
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

export function printedColumns(cards: readonly PrintedCard[]): Columns<PrintedValues> {
  const column = <T>(of: (card: PrintedCard) => T): Column<T> => toColumn(cards.map(of));
  const ofFaces = (of: (face: PrintedFace) => string, between = "\n"): Column<string> =>
    column((card) => facesOf(card).map(of).filter(Boolean).join(between));
  const bare = ({ values, at }: Column<string>): Column<string> => ({ values: values.map(withoutReminders), at });
  const fullText = ofFaces((face) => foldText(face.oracle_text ?? ""));
  const fullSelfText = ofFaces(selfText);
  return {
    name: column((card) => card.name),
    foldedName: column(({ name }) => foldName(name) + (name.includes("-") ? `\n${foldName(name, "")}` : "")),
    oracleId: column((card) => card.oracle_id ?? ""),
    layout: column((card) => card.layout ?? "normal"),
    extra: column((card) => standing(card) >= Standing.token || /^(planar|scheme|vanguard)$/.test(card.layout ?? "")),
    typeLine: column((card) => joined(card, "type_line")),
    manaCost: column((card) => joined(card, "mana_cost")),
    manaValue: column(manaValue),
    colors: column(colorsOf),
    indicator: column((card) => facesOf(card).some((face) => face.color_indicator !== undefined)),
    identity: column((card) => letters([...colourIdentity(card), ...(card.color_identity ? [] : landColours(card))])),
    produces: column(producedBy),
    statistics: column((card) =>
      facesOf(card).map(({ power, toughness, loyalty, defense }) => ({ power, toughness, loyalty, defense })),
    ),
    keywords: column((card) => keywordsOf(card).map(foldText).sort()),
    legalities: column((card) =>
      Object.fromEntries(Object.entries(card.legalities ?? {}).filter(([, status]) => status !== "not_legal")),
    ),
    traits: column(traitsOf),
    set: column((card) => ({ code: card.set ?? "", name: card.set_name ?? "", type: card.set_type ?? "" })),
    collectorNumber: column((card) => card.collector_number ?? ""),
    rarity: column((card) => card.rarity ?? ""),
    released: column((card) => card.released_at ?? ""),
    edhrec: column((card) => card.edhrec_rank ?? null),
    printedText: ofFaces((face) => face.oracle_text ?? "", "\n//\n"),
    text: bare(fullText),
    selfText: bare(fullSelfText),
    fullText,
    fullSelfText,
    flavor: ofFaces((face) => foldText(face.flavor_text ?? "")),
  };
}

export function rulingColumns(
  cards: readonly PrintedCard[],
  rulingsOf: (card: PrintedCard) => readonly Ruling[],
): Columns<RulingValues> {
  const textOf = (card: PrintedCard): string =>
    rulingsOf(card)
      .map(({ comment }) => foldText(comment))
      .join("\n");
  return { rulings: toColumn(cards.map(textOf)) };
}

export function factColumns(facts: readonly CardFacts[]): Columns<FactValues> {
  return {
    supported: toColumn(facts.map(({ supported }) => supported)),
    rules: toColumn(facts.map(({ rules }) => rules.toSorted())),
    meanings: toColumn(facts.map(({ meanings }) => meanings.toSorted())),
  };
}
