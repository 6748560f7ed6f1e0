/** In an exported site, this answers what the server's API would. */
import { COLUMN_GROUPS, noRulings } from "../../src/search/index/columns.ts";
import { CardSearch } from "../../src/search/query/search.ts";
import {
  type CardRequest,
  lookUpCard,
  lookUpCards,
  lookUpRule,
  type SearchAnswer,
  type SearchRequest,
} from "../../src/site/lookups.ts";
import { columnPiece } from "../../src/site/pieces.ts";
import { withTexts } from "./card-texts.ts";
import { data, fetchPieces, piece, site } from "./data.ts";
import { expose } from "./expose.ts";

const search = new CardSearch(async (name) => {
  if (COLUMN_GROUPS[name] === "printings" && !site().printings) return { values: [] };
  if (COLUMN_GROUPS[name] === "rulings" && !site().rulings) noRulings();
  await fetchPieces([columnPiece(name)]);
  return piece(columnPiece(name));
}, data.rules);

async function searchCards(request: SearchRequest): Promise<SearchAnswer> {
  const found = await lookUpCards(search, { ...request, details: false });
  if (!request.details || !("cards" in found)) return found;
  const cards = await withTexts(found.cards, search);
  return cards ? { ...found, cards } : lookUpCards(search, request);
}

const lookups = {
  search: searchCards,
  card: (request: CardRequest) => lookUpCard(data, request),
  rule: ({ q, search }: { readonly q: string; readonly search?: boolean }) => lookUpRule(data, q, search),
};

export type Lookups = typeof lookups;

expose(lookups);
