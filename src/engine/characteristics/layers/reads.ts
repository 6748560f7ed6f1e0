/** Which parts of the state an effect's words can depend on, so that the view outlives writes to the others. */

import type { AmountKinds, MeasureKinds } from "../../../ir/amount.ts";
import type { ConditionKinds } from "../../../ir/condition.ts";
import type { Filter, FilterKinds } from "../../../ir/filter.ts";
import { isKind } from "../../../ir/node.ts";
import type { PatternKinds } from "../../../ir/pattern.ts";
import type { Selector, SelectorKinds } from "../../../ir/selector.ts";
import type { Modification, ModificationKinds } from "../../../ir/static.ts";
import { memoized } from "../../../text/memoized.ts";
import type { StateParts } from "../../state/parts.ts";
import {
  ARRIVALS,
  COMBAT,
  EVERYTHING,
  HISTORY,
  LIFE,
  MARKS,
  POOL,
  partOfZone,
  SICKNESS,
  STACK,
  TAPPED,
  TURN,
} from "../../state/parts.ts";
import { domainOf } from "../evaluate/fits.ts";
import type { LayerEffect } from "./layer-effects.ts";

/** The kinds of node that a continuous effect can hold. */
export type Kind = keyof (SelectorKinds &
  FilterKinds &
  AmountKinds &
  MeasureKinds &
  ConditionKinds &
  ModificationKinds &
  PatternKinds);

/** Those that read only the board, or only what their parts read. */
// biome-ignore format: by family
const PLAIN: readonly Kind[] = [
  "self", "you", "actor", "attached", "each", "candidate", "controllerOf", "ownerOf", "union", "among",
  "and", "or", "not", "is", "suchThat", "player", "opponent", "in", "card", "token", "type", "subtype", "supertype",
  "color", "named", "controlledBy", "ownedBy", "attachedTo", "measures", "faceDown",
  "count", "measured", "sum", "product", "quotient", "atLeastZero", "depending", "power", "toughness", "colors",
  "compare", "exists", "fits",
  "control", "setName", "addTypes", "loseTypes", "setCardTypes", "setSubtypes", "everySubtype", "setColors", "addColors",
  "loseKeyword", "cantHaveKeyword", "loseAllAbilities", "setPowerToughness", "boost", "switchPowerToughness",
  "setLoyalty", "loseManaCost", "keepOnlyAbilities", "keepOwnAbility", "loseThisAbility", "gainAbilitiesOf",
  "manaValue", "manaSymbols", "variety", "shares", "bears", "still", "startingLife", "modified", "paid", "wasCast",
  "basePower", "baseToughness", "hostOf", "hasAbility", "hasManaAbility", "noAbilities", "manaCost",
  "xInManaCost", "parity", "transformed", "doubleFaced", "hasInset", "exponential", "extreme", "mostAlike",
  "enters", "moves", "anyOf", "oneOrMore", "casts", "gainsLife", "losesLife", "draws", "attacks",
];

// biome-ignore format: by family
const MARKED: readonly Kind[] = [
  "commander", "inCommanderIdentity", "chosen", "chose", "becomeChosenType", "becomeChosenColor", "hasStanding",
  "hasMarker", "classLevel", "pairedWith", "monstrous", "speed", "doors", "flipHalves",
  "ringBearer", "temptations", "commanderCasts", "commanderColors", "outsideIdentity", "titleHolder", "timeOfDay",
  "completedDungeon", "mutations", "unlockedDoors", "prepared", "inSector", "chosenNumber", "chosenParity", "putWith",
  "devotionToChosen", "tributePaid",
];

/** A kind that is not listed is taken to read everything. */
const READS: ReadonlyMap<unknown, StateParts> = new Map<Kind, StateParts>([
  ...PLAIN.map((kind) => [kind, 0] as const),
  ...MARKED.map((kind) => [kind, MARKS] as const),
  ["tapped", TAPPED],
  ["life", LIFE],
  ["counters", LIFE],
  ["spell", STACK],
  ["ability", STACK],
  ["during", TURN],
  ["activePlayer", TURN],
  ["attacking", COMBAT],
  ["blocking", COMBAT],
  ["blocked", COMBAT],
  ["blockedBy", COMBAT],
  ["settledIn", SICKNESS],
  ["unspentMana", POOL],
  ["party", ARRIVALS],
  ["exiledWith", MARKS],
  ["craftMaterial", MARKS],
  ["topOfLibrary", partOfZone("library")],
  ["topOfGraveyard", partOfZone("graveyard")],
  ["occurred", HISTORY],
  ["arrived", HISTORY],
]);

/** What these hold is given to an object, and is not read until it is at work itself. The filter "keyword" holds nothing. */
const GIVING: readonly unknown[] = ["gainAbilities", "takeValues", "activated", "triggered", "static", "keyword"];

function readsOfTree(tree: unknown): StateParts {
  if (typeof tree !== "object" || tree === null) return 0;
  if ("kind" in tree && GIVING.includes(tree.kind)) return 0;
  let reads = "kind" in tree ? (READS.get(tree.kind) ?? EVERYTHING) : 0;
  if (isKind<Selector<"each">>(tree, "each")) {
    for (const place of domainOf(tree.filter))
      if (place !== "players" && place !== "battlefield") reads |= partOfZone(place);
  }
  for (const child of Object.values(tree)) reads |= readsOfTree(child);
  return reads;
}

export const readsOfPart = memoized((part: object): StateParts => readsOfTree(part));

export function readsOf({ node, ability }: LayerEffect): StateParts {
  // The objects of a resolved effect are fixed (611.2c).
  if (!ability) return node.changes.every(isLocked) ? 0 : readsOfPart(node.changes);
  return (
    readsOfPart(node.changes) | readsOfPart(node.affected) | (ability.condition ? readsOfPart(ability.condition) : 0)
  );
}

function isLocked(change: Modification): boolean {
  if (change.kind === "control") return change.player.kind === "you" || change.player.kind === "recall";
  return change.kind === "boost" && typeof change.power === "number" && typeof change.toughness === "number";
}

function descriptionsInTree(tree: unknown): Filter[] {
  if (typeof tree !== "object" || tree === null || ("kind" in tree && GIVING.includes(tree.kind))) return [];
  const inner = Object.values(tree).flatMap(descriptionsInTree);
  return isKind<Selector<"each">>(tree, "each") ? [tree.filter, ...inner] : inner;
}

/** The filters by which a part of an effect looks for objects. */
export const descriptionsIn = memoized((part: object): readonly Filter[] => descriptionsInTree(part));
