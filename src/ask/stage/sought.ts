/** What a player's own cards search for, which their deck is sure or likely to hold. */
import type { Filter } from "../../ir/filter.ts";
import { BASIC_LAND_TYPES } from "../../ir/subtypes.ts";
import { faceOf, nodesIn } from "./card-facts.ts";
import type { Draft } from "./draft.ts";

const OF_EACH = 2;

const isSearch = (node: object): node is object => "kind" in node && node.kind === "search";
const isChoice = (node: object): node is { filter: Filter } =>
  "kind" in node && node.kind === "choose" && "filter" in node;
const isSubtype = (node: object): node is Filter<"subtype"> => "kind" in node && node.kind === "subtype";

export function soughtBy({ placed }: Draft, player: string): Filter[] {
  const own = placed.filter((each) => each.player === player && each.zone !== "library");
  const searches = own.flatMap(({ entity }) => nodesIn(faceOf(entity)?.abilities, isSearch));
  return nodesIn(searches, isChoice).map(({ filter }) => filter);
}

/** The basic lands that are sought by type, as entries of a scenario's library. */
export function soughtLands(draft: Draft, player: string): string[] {
  const types = new Set(nodesIn(soughtBy(draft, player), isSubtype).map(({ subtype }) => subtype));
  return [...types].filter((type) => BASIC_LAND_TYPES.has(type)).map((type) => `${OF_EACH} ${type}`);
}
