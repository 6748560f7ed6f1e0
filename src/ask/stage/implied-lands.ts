/** A player who is said to have no particular lands has some, which shows where an effect gives all lands a type (305.7). */

import { contains } from "../../oracle/tree.ts";
import { entitiesOf } from "../meaning.ts";
import { isKnownAs } from "../story/discourse.ts";
import { faceOf, printedNodes } from "./card-facts.ts";
import type { Draft, Placement } from "./draft.ts";

const isLand = ({ type }: { type?: unknown }): boolean => type === "Land";

const retypesAllLands = (card: Placement): boolean =>
  printedNodes(card, "modify").some(
    ({ affected, changes }) =>
      contains(affected, isLand) &&
      !contains(affected, ({ kind }) => kind === "controlledBy") &&
      contains(changes, ({ subtypes }) => Array.isArray(subtypes)),
  );

const hasLandwalk = (card: Placement): boolean =>
  contains(faceOf({ card })?.abilities, ({ keyword }) => typeof keyword === "string" && keyword.endsWith("walk"));

/** As entries of a scenario's battlefield. */
export function impliedLands({ placed, expected }: Draft, player: string): string[] {
  const permanents = placed.filter(({ zone }) => zone === "battlefield");
  if (!permanents.some(retypesAllLands) || !placed.some(hasLandwalk)) return [];
  const isTold =
    permanents.some((each) => each.player === player && isKnownAs(each.entity, { kind: "type", type: "Land" })) ||
    expected.some(({ clause }) => entitiesOf(clause.object).some(({ count }) => count === 0));
  return isTold ? [] : ["Wastes"];
}
