/** What the words of two effects tell of whether one could depend on the other (613.8a), which saves most trials. */

import type { StaticAbility } from "../../ir/ability.ts";
import type { Filter } from "../../ir/filter.ts";
import { isKind, walk } from "../../ir/node.ts";
import type { Modification } from "../../ir/static.ts";
import { memoized } from "../../text/memoized.ts";
import { sortAbilities } from "./abilities.ts";
import type { Layer } from "./layers.ts";
import { bitOf, LAYERS } from "./layers.ts";

/**
 * What the words of an IR node must hold for it to read what a layer (by its first digit) decides. Nearly everything
 * turns on control and types, so the layers that are not listed are always taken to be read.
 */
const READS: Readonly<Record<string, RegExp>> = {
  "5": /color|chosen/i,
  "6": /^keyword$|abilities/i,
  "7": /^(base)?(power|toughness)$/i,
};

/** What an ability grants is not read until it is used. */
function partsRead({ effects, condition }: StaticAbility): unknown {
  const parts = effects.map((node) =>
    node.kind === "modify" ? [node.affected, node.changes.filter((change) => change.kind !== "gainAbilities")] : [],
  );
  return [parts, condition];
}

/** The `bitOf` each layer on which what a static ability's effect applies to, or does, could turn. */
export const layersRead = memoized((ability: StaticAbility): number => {
  const words: string[] = [];
  walk(partsRead(ability), (record) => {
    words.push(...Object.values(record).filter((value) => typeof value === "string"));
  });
  const isRead = (layer: Layer): boolean => {
    const test = READS[layer.charAt(0)];
    return !test || words.some((word) => test.test(word));
  };
  return LAYERS.filter(isRead).reduce((bits, layer) => bits | bitOf(layer), 0);
});

/** Of types and abilities, these read only the ones that they name. */
// biome-ignore format: by family
const LITERAL: ReadonlySet<unknown> = new Set([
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
