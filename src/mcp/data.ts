import { openCards, openRules, openRulings } from "../node/open.ts";
import { openSearch } from "../node/search/open-search.ts";
import { dataHome } from "../node/store/home.ts";
import { lazily, untilChanged } from "../server/stored.ts";

/** The imported data. A client keeps its server running for days, so a later import is taken up. */
export const currentData = untilChanged(dataHome(), () => ({
  cards: openCards(),
  search: lazily(openSearch),
  rules: lazily(openRules),
  rulings: lazily(openRulings),
}));
