import { openCards, openRules, openRulings } from "../node/open.ts";
import { openSearch } from "../node/search/open-search.ts";
import { dataHome } from "../node/store/home.ts";
import { lazily, untilChanged } from "../server/stored.ts";

/** The imported data. A client keeps its server running for days, so a later import is taken up. */
export const currentData = untilChanged(dataHome(), (store) => ({
  cards: openCards(store),
  search: lazily(() => openSearch(store)),
  rules: lazily(() => openRules(store)),
  rulings: lazily(() => openRulings(store)),
}));
