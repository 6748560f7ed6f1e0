/** A deck holds the basic lands that its own cards search for by type. */
import type { Filter } from "../../ir/filter.ts";
import { BASIC_LAND_TYPES } from "../../ir/subtypes.ts";
import { faceOf, nodesIn } from "./card-facts.ts";
import type { Draft } from "./draft.ts";

const OF_EACH = 2;

const isSearch = (node: object): node is object => "kind" in node && node.kind === "search";
const isSubtype = (node: object): node is Filter<"subtype"> => "kind" in node && node.kind === "subtype";

/** As entries of a scenario's library. */
export function soughtLands({ placed }: Draft, player: string): string[] {
  const own = placed.filter((each) => each.player === player && each.zone !== "library");
  const searches = own.flatMap(({ entity }) => nodesIn(faceOf(entity)?.abilities, isSearch));
  const types = new Set(nodesIn(searches, isSubtype).map(({ subtype }) => subtype));
  return [...types].filter((type) => BASIC_LAND_TYPES.has(type)).map((type) => `${OF_EACH} ${type}`);
}
