import type { PrintedCard, PrintedFace } from "../cards/printed.ts";
import { Standing, standing } from "../cards/standing.ts";

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
export const COLOURS = ["W", "U", "B", "R", "G"] as const;
const BASIC_LAND_TYPES = ["Plains", "Island", "Swamp", "Mountain", "Forest"];

export function allFaces(card: PrintedCard): readonly PrintedFace[] {
  return card.card_faces ?? [card];
}

/** The faces that count in a deck: both halves of a split card (709.4), and otherwise the front (712.8a, 715.4). */
export function deckFaces(card: PrintedCard): readonly PrintedFace[] {
  return card.layout === "split" ? allFaces(card) : allFaces(card).slice(0, 1);
}

/** The supertypes, card types and subtypes. */
function typeWords(card: PrintedCard): string[] {
  return deckFaces(card).flatMap(({ type_line = "" }) => type_line.match(/[^\s—]+/g) ?? []);
}

export function hasType(card: PrintedCard, type: string): boolean {
  return typeWords(card).includes(type);
}

/** False for a token, an emblem and an art card (108.2b). */
export function isCard(card: PrintedCard): boolean {
  return standing(card) < Standing.token;
}

const KEPT_APART = "Attraction Conspiracy Contraption Dungeon Phenomenon Plane Scheme Stickers Vanguard".split(" ");

/** Whether it is of a kind that is never shuffled into a library (108.2a). */
export function isKeptApart(card: PrintedCard): boolean {
  return typeWords(card).some((type) => KEPT_APART.includes(type));
}

/** Whether it is a sticker sheet, or an Attraction of which the data says which numbers are lit. */
export function isSupplementary(card: PrintedCard): boolean {
  return hasType(card, "Stickers") || (hasType(card, "Attraction") && card.attraction_lights !== undefined);
}

/** The paragraphs, without reminder text. */
export function paragraphs(faces: readonly PrintedFace[]): string[] {
  return faces.flatMap(({ oracle_text = "" }) =>
    oracle_text.split("\n").map((line) => line.replace(/ ?\([^()]*\)/g, "").trim()),
  );
}

export function manaSymbols(card: PrintedCard): string[] {
  return deckFaces(card).flatMap(({ mana_cost = "" }) => mana_cost.match(/(?<=\{)[^{}]+(?=\})/g) ?? []);
}

/** 202.3. Custom cards come without Scryfall's figure. */
export function manaValue(card: PrintedCard): number {
  const worth = (symbol: string): number => (/^[XYZ]$/.test(symbol) ? 0 : Number(/^\d+/.exec(symbol)?.[0] ?? 1));
  return card.cmc ?? manaSymbols(card).reduce((sum, symbol) => sum + worth(symbol), 0);
}

/** The colours that the card's basic land types make, which 903.5d holds to the commander's colour identity. */
export function landColours(card: PrintedCard): string[] {
  return COLOURS.filter((_, index) => hasType(card, BASIC_LAND_TYPES[index] ?? ""));
}

/** 903.4, in the order WUBRG. */
export function colourIdentity(card: PrintedCard): string[] {
  const faces = allFaces(card);
  const symbols =
    [...faces.map((face) => face.mana_cost ?? ""), ...paragraphs(faces)].join().match(/\{[^{}]+\}/g) ?? [];
  const colours = card.color_identity ?? [...symbols.join(""), ...faces.flatMap((face) => face.color_indicator ?? [])];
  return COLOURS.filter((colour) => colours.includes(colour));
}

/** How many copies a deck may hold where the format allows `usual` (100.2a). A card's own text overrides that (113.6n). */
export function copyLimit(card: PrintedCard, usual: number): number {
  if (hasType(card, "Basic") && hasType(card, "Land")) return Number.POSITIVE_INFINITY;
  const text = paragraphs(allFaces(card)).join("\n");
  if (/A deck can have any number of cards named/.test(text)) return Number.POSITIVE_INFINITY;
  const word = /A deck can have (?:up to|only) (\w+) cards? named/.exec(text)?.[1] ?? "";
  if (NUMBER_WORDS.includes(word)) return NUMBER_WORDS.indexOf(word);
  return /^\d+$/.test(word) ? Number(word) : usual;
}
