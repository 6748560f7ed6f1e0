import type { CardSource } from "../cards/printed.ts";
import { columnsOf } from "../search/index/in-memory.ts";
import { CardSearch, type SearchOptions, type SearchResult } from "../search/query/search.ts";
import { UserError } from "../text/user-error.ts";
import { checkedCount, checkedFlag, checkedOptions, checkedSource, checkedText } from "./arguments.ts";

/** The index of each source that has been searched, or that comes with one. */
export const searches: WeakMap<CardSource, CardSearch> = new WeakMap();

/** Finds cards by a query in Scryfall's syntax. It rejects with a `QueryError` if the query is at fault. */
export async function searchCards(query: string, cards: CardSource, options?: SearchOptions): Promise<SearchResult> {
  const known = { within: true, offset: true, limit: true, details: true } as const;
  const { within, offset, limit, details } = checkedOptions(options ?? {}, "searchCards", known);
  checkedCount(limit, "limit");
  checkedCount(offset, "offset");
  checkedFlag(details, "details");
  if (within !== undefined && (typeof within === "string" || typeof within?.[Symbol.iterator] !== "function"))
    throw new UserError('"within" must be a list of card names.');
  const search =
    searches.get(cards) ??
    new CardSearch(columnsOf(checkedSource(cards).all(), undefined, cards.printings?.bind(cards)));
  searches.set(cards, search);
  return search.search(checkedText(query, "The query"), options);
}
