/** What the words of two effects tell of whether one could depend on the other (613.8a), which saves most trials. */

import type { StaticAbility } from "../../../ir/ability.ts";
import type { Filter } from "../../../ir/filter.ts";
import { isKind, walk } from "../../../ir/node.ts";
import type { Modification } from "../../../ir/static.ts";
import { memoized } from "../../../text/memoized.ts";
import { sortAbilities } from "../../state/sorted-abilities.ts";
import type { Layer } from "./layer-effects.ts";
import { bitOf, LAYERS } from "./layer-effects.ts";
import type { Kind } from "./reads.ts";

/** Nearly everything turns on copying, control, text and types, so these are always taken to be read. */
const EARLY: readonly Layer[] = ["1", "2", "3", "4"];

/** Themselves, these read no colour, ability, power or toughness. What their parts read is counted apart. */
// biome-ignore format: by family
const BLIND: readonly Kind[] = [
  "self", "you", "actor", "attached", "each", "union", "candidate", "controllerOf", "ownerOf",
  "and", "or", "not", "is", "suchThat", "in", "card", "token", "spell", "player", "opponent", "controlledBy", "ownedBy",
  "type", "subtype", "supertype", "named", "tapped", "attacking", "blocking", "attachedTo", "commander", "measures",
  "count", "measured", "sum", "product", "quotient", "atLeastZero", "counters", "life", "manaValue",
  "compare", "exists", "fits", "during", "classLevel",
  "control", "addTypes", "loseTypes", "setCardTypes", "setSubtypes", "everySubtype", "setColors", "addColors",
  "loseKeyword", "cantHaveKeyword", "loseAllAbilities", "setPowerToughness", "boost", "switchPowerToughness",
];

/** What each kind reads in the later layers. One that is not listed reads them all, which costs only trials. */
const READS: ReadonlyMap<unknown, readonly Layer[]> = new Map<Kind, readonly Layer[]>([
  ...BLIND.map((kind) => [kind, []] as const),
  ["color", ["5"]],
  ["colors", ["5"]],
  ["keyword", ["6"]],
]);

/** What an ability grants is not read until it is used. */
function partsRead({ effects, condition }: StaticAbility): unknown {
  const parts = effects.map((node) =>
    node.kind === "modify" ? [node.affected, node.changes.filter((change) => change.kind !== "gainAbilities")] : [],
  );
  return [parts, condition];
}

/** The `bitOf` each layer on which what a static ability's effect applies to, or does, could turn. */
export const layersRead = memoized((ability: StaticAbility): number => {
  const layers = [...EARLY];
  walk(partsRead(ability), (node) => {
    if ("kind" in node) layers.push(...(READS.get(node.kind) ?? LAYERS));
  });
  return layers.reduce((bits, layer) => bits | bitOf(layer), 0);
});

/** Of types and abilities, these read only the ones that they name. */
// biome-ignore format: by family
const LITERAL: ReadonlySet<unknown> = new Set<Kind>([
  "self", "you", "attached", "each", "union", "and", "or", "not", "is", "in", "card", "token", "spell", "color", "tapped",
  "controlledBy", "ownedBy", "exiledWith", "attacking", "commander", "exists", "fits", "count", "compare", "during",
  "type", "subtype", "supertype", "keyword", "addTypes", "everySubtype", "boost", "setPowerToughness",
]);

interface Named {
  readonly words: ReadonlySet<string>;
  readonly anySubtype: boolean;
}

/** The types and keywords that it asks about. Null if it may ask about others. */
const namedBy = memoized((ability: StaticAbility): Named | null => {
  const words = new Set<string>();
  let [isLiteral, anySubtype] = [true, false];
  walk(partsRead(ability), (node) => {
    if ("kind" in node && !LITERAL.has(node.kind)) isLiteral = false;
    if (isKind<Filter<"type">>(node, "type")) words.add(node.type);
    else if (isKind<Filter<"supertype">>(node, "supertype")) words.add(node.supertype);
    else if (isKind<Filter<"keyword">>(node, "keyword")) words.add(node.keyword);
    else if (isKind<Filter<"subtype">>(node, "subtype")) {
      words.add(node.subtype);
      anySubtype = true;
    }
  });
  return isLiteral ? { words, anySubtype } : null;
});

/** False only if the change gives nothing that the ability asks about, and takes nothing away. */
export function mayBearOn(change: Modification, ability: StaticAbility): boolean {
  const named = namedBy(ability);
  if (!named) return true;
  const isNamed = (word: string): boolean => named.words.has(word);
  if (change.kind === "gainAbilities") return sortAbilities(change.abilities).keywords.some(isNamed);
  if (change.kind === "everySubtype") return named.anySubtype;
  return (
    change.kind !== "addTypes" ||
    [change.supertypes, change.types, change.subtypes].some((words) => words?.some(isNamed))
  );
}
