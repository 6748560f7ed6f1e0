/** The answers behind the search, card and rule pages. The server's threads give them, or an exported site's worker. */
import type { PrintedCard } from "../cards/printed.ts";
import { cardPage } from "../search/pages/card-page.ts";
import { findCard } from "../search/pages/find-card.ts";
import type { CardPage, RulePage } from "../search/pages/page.ts";
import { rulePage } from "../search/pages/rule-page.ts";
import { QueryError, type Span } from "../search/query/query-error.ts";
import type { CardSearch, SearchOptions, SearchResult } from "../search/query/search.ts";
import type { SiteData } from "./data.ts";

export interface FoundCard {
  /** `id` is Scryfall's, of one printing. */
  readonly card: CardPage & Pick<PrintedCard, "id">;
  /** The name was only the start of the card's, or a slip for it. */
  readonly guessed: boolean;
  /** Present if its name alone finds another card. */
  readonly printed?: PrintedCard;
}

export type CardAnswer = FoundCard | { readonly card: null; readonly candidates: readonly string[] };

export interface CardRequest {
  readonly name: string;
  /** Scryfall's `oracle_id`, which tells apart the cards and tokens that share a name. */
  readonly id?: string | undefined;
}

function namesake(data: SiteData, id: string): PrintedCard | undefined {
  if (data.namesake) return data.namesake(id);
  for (const card of data.cards.all()) if (card.oracle_id === id) return card;
  return undefined;
}

export function lookUpCard(data: SiteData, { name, id }: CardRequest): CardAnswer {
  const found = findCard(name, data.cards);
  if (!("card" in found)) return { card: null, ...found };
  const card = !id || found.card.oracle_id === id ? found.card : namesake(data, id);
  if (!card) return { card: null, candidates: [found.card.name] };
  const cards = data.namedInRulings?.(card) ?? data.cards;
  const page = cardPage(card, { rulings: data.rulings(card), edition: data.rules(), cards });
  return { card: { ...page, id: card.id }, guessed: found.guessed, ...(card !== found.card && { printed: card }) };
}

export function lookUpRule(data: SiteData, query: string, search = false): RulePage {
  return rulePage(query, data.rules(), { limit: 30, search });
}

export type SearchAnswer =
  | SearchResult
  /** The query is at fault. */
  | { readonly fault: Span & { readonly problem: string } }
  /** The query needs every card compiled, which happens once after an import. Ask again. */
  | { readonly compiling: { readonly done: number; readonly total: number } };

export interface SearchRequest extends Omit<SearchOptions, "within"> {
  readonly q: string;
}

export async function lookUpCards(search: CardSearch, { q, ...options }: SearchRequest): Promise<SearchAnswer> {
  try {
    return await search.search(q, options);
  } catch (error) {
    if (!(error instanceof QueryError)) throw error;
    return { fault: { problem: error.problem, start: error.start, end: error.end } };
  }
}
