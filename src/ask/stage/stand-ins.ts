/** Cards that are not real, for a sort of card that players name without saying which. An answer states their text. */
import type { NamedCard } from "../meaning.ts";

export const FETCH_LAND: NamedCard = {
  name: "Plain Fetch Land",
  printed: {
    name: "Plain Fetch Land",
    type_line: "Land",
    oracle_text:
      "{T}, Pay 1 life, Sacrifice this land: Search your library for a Plains, Island, Swamp, Mountain, or Forest card, put it onto the battlefield, then shuffle.",
  },
};

export const isStandIn = (card: NamedCard | undefined): boolean => card?.printed === FETCH_LAND.printed;
