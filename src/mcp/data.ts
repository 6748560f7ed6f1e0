import { openCards, openReferences } from "../node/open.ts";
import { openSearch } from "../node/search/open-search.ts";
import { dataHome } from "../node/store/home.ts";
import { untilChanged } from "../server/stored.ts";
import { lazily } from "../text/memoized.ts";

/** The imported data. A client keeps its server running for days, so a later import is taken up. */
export const currentData = untilChanged(dataHome(), (store) => ({
  cards: openCards(store),
  search: lazily(() => openSearch(store)),
  ...openReferences(store),
}));
