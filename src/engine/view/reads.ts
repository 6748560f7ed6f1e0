/** Which aspects of the state an effect's words can depend on, so that the view outlives writes to the others. */

import type { AmountKinds, MeasureKinds } from "../../ir/amount.ts";
import type { ConditionKinds } from "../../ir/condition.ts";
import type { FilterKinds } from "../../ir/filter.ts";
import { isKind } from "../../ir/node.ts";
import type { Selector, SelectorKinds } from "../../ir/selector.ts";
import type { Modification, ModificationKinds } from "../../ir/static.ts";
import { memoized } from "../../text/memoized.ts";
import { domainOf } from "../evaluate/fits.ts";
import type { Aspects } from "../state/aspects.ts";
import { CARDS, EVERYTHING, LIFE, MARKS, TAPPED, TURN, TURN_MARKS } from "../state/aspects.ts";
import type { LayerEffect } from "./layer-effects.ts";

type Kind = keyof (SelectorKinds & FilterKinds & AmountKinds & MeasureKinds & ConditionKinds & ModificationKinds);

/** Those that read only the board, or only what their parts read. */
// biome-ignore format: by family
const PLAIN: readonly Kind[] = [
  "self", "you", "actor", "attached", "each", "candidate", "controllerOf", "ownerOf", "union", "among",
  "and", "or", "not", "is", "suchThat", "player", "opponent", "in", "card", "token", "type", "subtype", "supertype",
  "color", "named", "keyword", "controlledBy", "ownedBy", "attachedTo", "measures", "faceDown",
  "count", "measured", "sum", "product", "quotient", "atLeastZero", "depending", "power", "toughness", "colors",
  "compare", "exists", "fits",
  "control", "setName", "addTypes", "loseTypes", "setCardTypes", "setSubtypes", "everySubtype", "setColors", "addColors",
  "loseKeyword", "cantHaveKeyword", "loseAllAbilities", "setPowerToughness", "boost", "switchPowerToughness",
];

/** A kind that is not listed is taken to read everything. */
const READS: ReadonlyMap<unknown, Aspects> = new Map<Kind, Aspects>([
  ...PLAIN.map((kind) => [kind, 0] as const),
  ["tapped", TAPPED],
  ["life", LIFE],
  ["counters", LIFE],
  ["spell", CARDS],
  ["ability", CARDS],
  ["manaValue", CARDS],
  ["during", TURN],
  ["activePlayer", TURN],
  ["attacking", MARKS | TURN_MARKS],
  ["blocking", MARKS | TURN_MARKS],
  ["commander", MARKS],
  ["chosen", MARKS],
  ["becomeChosenType", MARKS],
  ["becomeChosenColor", MARKS],
  ["hasStanding", MARKS],
]);

function readsOfTree(tree: unknown): Aspects {
  // What an ability grants is not read until it is at work itself.
  if (typeof tree !== "object" || tree === null || isKind(tree, "gainAbilities")) return 0;
  let reads = "kind" in tree ? (READS.get(tree.kind) ?? EVERYTHING) : 0;
  if (isKind<Selector<"each">>(tree, "each")) {
    if (domainOf(tree.filter).some((place) => place !== "battlefield" && place !== "players")) reads |= CARDS;
  }
  for (const child of Object.values(tree)) reads |= readsOfTree(child);
  return reads;
}

export const readsOfPart = memoized((part: object): Aspects => readsOfTree(part));

export function readsOf({ node, ability }: LayerEffect): Aspects {
  // The objects of a resolved effect are fixed (611.2c).
  if (!ability) return node.changes.every(isFixedBoost) ? 0 : readsOfPart(node.changes);
  return (
    readsOfPart(node.changes) | readsOfPart(node.affected) | (ability.condition ? readsOfPart(ability.condition) : 0)
  );
}

function isFixedBoost(change: Modification): boolean {
  return change.kind === "boost" && typeof change.power === "number" && typeof change.toughness === "number";
}
