import { NameIndex, nameClaims } from "../cards/name-index.ts";
import type { PrintedCard } from "../cards/printed.ts";
import { Standing, standing } from "../cards/standing.ts";
import { ruleNumbers } from "../rules/citation.ts";
import type { Rule } from "../rules/edition.ts";
import { numberLinks } from "../search/pages/links.ts";
import type { LinkedText } from "../search/pages/page.ts";
import { type RulesText, rulesText } from "../search/pages/rules-text.ts";
import { rulingLinks } from "../search/pages/ruling-links.ts";
import type { SiteData } from "./data.ts";
import {
  ALL_NAMES_PIECE,
  bucketPiece,
  type CardsPiece,
  type CitationsPiece,
  cardsPiece,
  citationsPiece,
  type NamesPiece,
  namesakeKey,
  namesPiece,
  nameWords,
  OTHER_KEYS_PIECE,
  type Quotation,
  RULES_PIECE,
  type RulingsPiece,
  rulingsPiece,
  TOKENS_PIECE,
  type TokensPiece,
} from "./pieces.ts";
import { tokensCreatedBy } from "./tokens.ts";

/** Each piece's path, with the way to make it. */
export type Pieces = ReadonlyMap<string, () => unknown>;

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

/** A list for each path. An empty piece is written too, since a missing one must mean a fault. */
function listsFor<T>(paths: readonly string[]): Map<string, T[]> {
  return new Map(paths.map((path) => [path, []]));
}

/** Reads every card once, and of a tournament card keeps only where it belongs. */
export function makePieces(data: SiteData, buckets: number): Pieces {
  const numbered = (kind: "cards" | "rulings"): string[] =>
    Array.from({ length: buckets }, (_, at) => bucketPiece(kind, at, buckets));
  const index = new NameIndex<Pick<PrintedCard, "oracle_id">>();
  const lesser: PrintedCard[] = [];
  const popularity = new Map<string, number>();
  const tokens = new Map<string, number>();
  const ruled = listsFor<PrintedCard>(numbered("rulings"));
  for (const card of data.cards.all()) {
    const { name, oracle_id } = card;
    index.add(nameClaims(card), { oracle_id });
    if (standing(card) > Standing.tournament) lesser.push(card);
    if (oracle_id) ruled.get(rulingsPiece(oracle_id, buckets))?.push({ name, oracle_id });
    if (standing(card) > Standing.novelty) continue;
    for (const token of tokensCreatedBy(card)) tokens.set(token, (tokens.get(token) ?? 0) + 1);
    // Basic lands have no rank, and are asked for more than any other card.
    const rank = card.type_line?.startsWith("Basic Land") ? 0 : (card.edhrec_rank ?? 1e6 + standing(card));
    for (const each of card.card_faces?.map((face) => face.name) ?? [name]) {
      popularity.set(each, Math.min(rank, popularity.get(each) ?? rank));
    }
  }

  const keys = listsFor<string>(numbered("cards"));
  for (const [key] of index.entries()) keys.get(cardsPiece(key, buckets))?.push(key);
  const namesakes = listsFor<CardsPiece[number]>(numbered("cards"));
  for (const card of lesser.filter(({ name, oracle_id }) => index.get(name)?.oracle_id !== oracle_id)) {
    const key = namesakeKey(card.oracle_id ?? "");
    namesakes.get(cardsPiece(key, buckets))?.push([key, card]);
  }
  const names = listsFor<string>(["", ...LETTERS.flatMap((a) => LETTERS.map((b) => a + b))].map(namesPiece));
  for (const [name] of [...popularity].sort((a, b) => a[1] - b[1])) {
    for (const path of new Set(nameWords(name).map(namesPiece))) names.get(path)?.push(name);
  }

  const pieces = new Map<string, () => unknown>([
    [ALL_NAMES_PIECE, (): NamesPiece => index.names()],
    [OTHER_KEYS_PIECE, (): NamesPiece => otherKeysOf(index)],
  ]);
  pieces.set(TOKENS_PIECE, (): TokensPiece => [...tokens].sort((a, b) => b[1] - a[1]).map(([token]) => token));
  for (const [path, list] of names) pieces.set(path, (): NamesPiece => list);
  for (const [path, list] of keys) pieces.set(path, () => [...cardsOf(list, data), ...(namesakes.get(path) ?? [])]);
  for (const [path, list] of ruled) pieces.set(path, () => rulingsOf(list, data, index));
  return new Map([...pieces, ...rulePieces(data)]);
}

function otherKeysOf(index: NameIndex<object>): NamesPiece {
  const listed = new Set(index.names().map((name) => name.toLowerCase()));
  return Array.from(index.entries(), ([key]) => key).filter((key) => !listed.has(key));
}

function cardsOf(keys: readonly string[], { cards }: SiteData): CardsPiece {
  return keys.flatMap((key) => {
    const card = cards.find(key);
    return card ? [[key, card] as const] : [];
  });
}

function rulingsOf(cards: readonly PrintedCard[], data: SiteData, index: NameIndex<object>): RulingsPiece {
  return cards.flatMap((card) => {
    const rulings = data.rulings(card) ?? [];
    const named = new Set<string>();
    const find = (phrase: string): PrintedCard | undefined => {
      if (!index.get(phrase)) return undefined;
      named.add(phrase);
      return data.cards.find(phrase);
    };
    for (const { comment } of rulings) rulingLinks(comment, card, { find });
    return card.oracle_id && rulings.length > 0 ? [[card.oracle_id, rulings, [...named]] as const] : [];
  });
}

function rulePieces(data: SiteData): Pieces {
  const edition = data.rules();
  if (!edition) return new Map();
  const rules = edition.rules.filter(({ number }) => number.length > 1);
  const sections = listsFor<Rule>([...ruleNumbers(), ...rules.map(({ number }) => number)].map(citationsPiece));
  for (const rule of rules) sections.get(citationsPiece(rule.number))?.push(rule);
  const pieces = new Map<string, () => unknown>([[RULES_PIECE, () => edition]]);
  for (const [path, list] of sections) {
    pieces.set(path, (): CitationsPiece => list.map((rule) => quotation(rule, rulesText(edition))));
  }
  return pieces;
}

function quotation({ number, text, examples }: Rule, rules: RulesText): Quotation {
  const linked = (text: string): LinkedText => ({ text, links: numberLinks(text, rules) });
  const rule = { number, ...linked(text), examples: examples.map(linked) };
  return { cited: number, heading: rules.heading(number), rule };
}
