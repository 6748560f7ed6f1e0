/** What is asked of an object's characteristics at nearly every step, worked out once. */
import type { Ability } from "../../ir/ability.ts";
import type { Characteristics } from "../../ir/card.ts";
import type { Game } from "../game.ts";
import type { SortedAbilities } from "./sorted-abilities.ts";
import { sortAbilities, withIntrinsicAbilities } from "./sorted-abilities.ts";

/** One bit for each test that `trait` has been given. */
export type Traits = number;

export interface Makeup {
  readonly characteristics: Characteristics;
  readonly abilities: Readonly<SortedAbilities>;
  readonly traits: Traits;
}

type Test = (characteristics: Characteristics, abilities: Readonly<SortedAbilities>) => boolean;

const MOST_TRAITS = 30;

const tests: Test[] = [];
let isInUse = false;

/**
 * Call as a module loads. With it, `permanentsWith` finds at no cost that there is no such permanent, so a rare
 * mechanic does not slow the games that lack it. The test may read only types and abilities.
 */
export function trait(test: Test): Traits {
  if (isInUse || tests.length === MOST_TRAITS) throw new Error("A trait came too late, or is one too many.");
  return 1 << (tests.push(test) - 1);
}

export function makeupOf(characteristics: Characteristics): Makeup {
  isInUse = true;
  const abilities = sortAbilities(characteristics.abilities);
  let traits = 0;
  for (const [at, test] of tests.entries()) if (test(characteristics, abilities)) traits |= 1 << at;
  return { characteristics, abilities, traits };
}

const completed = new WeakMap<Characteristics, Makeup>();

/** For printed characteristics, to which it adds the abilities that their types bring. */
export function baseMakeup(game: Game, base: Characteristics): Makeup {
  let makeup = completed.get(base);
  if (!makeup) {
    makeup = makeupOf(withIntrinsicAbilities(game, base));
    completed.set(base, makeup);
  }
  return makeup;
}

function areAlike(one: Characteristics, other: Characteristics): boolean {
  return (
    one.abilities === other.abilities &&
    one.types === other.types &&
    one.subtypes === other.subtypes &&
    one.supertypes === other.supertypes
  );
}

const lastWith = new WeakMap<readonly Ability[], Makeup>();

/** Of an object with this base, once effects have changed it. */
export function changedTraits(base: Makeup, characteristics: Characteristics): Traits {
  if (areAlike(base.characteristics, characteristics)) return base.traits;
  // A change of power or toughness comes last, and leaves the lists as they were.
  const last = lastWith.get(characteristics.abilities);
  if (last && areAlike(last.characteristics, characteristics)) return last.traits;
  const makeup = makeupOf(characteristics);
  lastWith.set(characteristics.abilities, makeup);
  return makeup.traits;
}
