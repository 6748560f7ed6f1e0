/** What is asked of an object's characteristics at nearly every step, worked out once for each card. */

import type { Ability } from "../../ir/ability.ts";
import type { Characteristics } from "../../ir/card.ts";
import type { Game } from "../game.ts";
import type { SortedAbilities } from "./sorted-abilities.ts";
import { sortAbilities, withIntrinsicAbilities } from "./sorted-abilities.ts";

type Test = (characteristics: Characteristics, abilities: Readonly<SortedAbilities>) => boolean;

/** A test of types and abilities, by which permanents are indexed. */
export interface Trait {
  /** Its place among all traits. */
  readonly index: number;
  readonly test: Test;
}

/** An object before continuous effects. */
export interface Baseline {
  readonly characteristics: Characteristics;
  readonly abilities: Readonly<SortedAbilities>;
  readonly traits: readonly Trait[];
}

const ALL_TRAITS: Trait[] = [];
let isInUse = false;

/**
 * Call as a module loads. With it, `permanentsWith` finds at no cost that there is no such permanent, so a rare
 * mechanic does not slow the games that lack it. The test may read only types and abilities.
 */
export function trait(test: Test): Trait {
  if (isInUse) throw new Error("A trait must be declared as its module loads, before any game.");
  const made = { index: ALL_TRAITS.length, test };
  ALL_TRAITS.push(made);
  return made;
}

function examined(characteristics: Characteristics): Baseline {
  isInUse = true;
  const abilities = sortAbilities(characteristics.abilities);
  return { characteristics, abilities, traits: ALL_TRAITS.filter(({ test }) => test(characteristics, abilities)) };
}

const baselines = new WeakMap<Characteristics, Baseline>();

/** For printed characteristics, to which it adds the abilities that their types bring. */
export function baselineOf(game: Game, base: Characteristics): Baseline {
  let baseline = baselines.get(base);
  if (!baseline) {
    baseline = examined(withIntrinsicAbilities(game, base));
    baselines.set(base, baseline);
  }
  return baseline;
}

function areAlike(one: Characteristics, other: Characteristics): boolean {
  return (
    one.abilities === other.abilities &&
    one.types === other.types &&
    one.subtypes === other.subtypes &&
    one.supertypes === other.supertypes
  );
}

const lastWith = new WeakMap<readonly Ability[], Baseline>();

/** The traits of an object that effects have changed from this baseline. */
export function changedTraits(base: Baseline, characteristics: Characteristics): readonly Trait[] {
  if (areAlike(base.characteristics, characteristics)) return base.traits;
  // A change of power or toughness comes last, and leaves the lists as they were.
  const last = lastWith.get(characteristics.abilities);
  if (last && areAlike(last.characteristics, characteristics)) return last.traits;
  const found = examined(characteristics);
  lastWith.set(characteristics.abilities, found);
  return found.traits;
}

export const NO_TRAITS: readonly Trait[] = [];

/** The first list itself, if it has them all. */
export function withTraits(traits: readonly Trait[], more: readonly Trait[]): readonly Trait[] {
  if (traits.length === 0) return more;
  let all = traits;
  for (const each of more) if (!all.includes(each)) all = [...all, each];
  return all;
}
