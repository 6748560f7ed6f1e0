/** In an exported site, this answers what the server's API would. */
import { COLUMN_GROUPS, noRulings } from "../../src/search/index/columns.ts";
import { CardSearch } from "../../src/search/query/search.ts";
import { type CardRequest, lookUpCard, lookUpCards, lookUpRule, type SearchRequest } from "../../src/site/lookups.ts";
import { columnPiece } from "../../src/site/pieces.ts";
import { data, piece, site } from "./data.ts";
import { expose } from "./expose.ts";

const search = new CardSearch(async (name) => {
  if (COLUMN_GROUPS[name] === "printings" && !site().printings) return { values: [] };
  return COLUMN_GROUPS[name] === "rulings" && !site().rulings ? noRulings() : piece(columnPiece(name));
}, data.rules);

const lookups = {
  search: (request: SearchRequest) => lookUpCards(search, request),
  card: (request: CardRequest) => lookUpCard(data, request),
  rule: ({ q, search }: { readonly q: string; readonly search?: boolean }) => lookUpRule(data, q, search),
};

export type Lookups = typeof lookups;

expose(lookups);
