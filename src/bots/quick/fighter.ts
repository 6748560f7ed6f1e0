/** A creature as combat sees it, and how a block between creatures would end. */

import type { ObjectId } from "../../engine/state/ids.ts";
import { sortAbilities } from "../../engine/state/sorted-abilities.ts";
import type { Sight } from "../../game/sight.ts";
import type { KeywordName } from "../../ir/ability.ts";
import { sum, worthOf } from "./worth.ts";

export interface Fighter {
  readonly id: ObjectId;
  readonly power: number;
  /** Less the damage that it has been dealt. */
  readonly toughness: number;
  readonly keywords: readonly KeywordName[];
  readonly worth: number;
}

export function fighter(sight: Sight, id: ObjectId): Fighter {
  const what = sight.characteristics(id);
  const toughness = (what.toughness ?? 0) - sight.status(id).damage;
  const { keywords } = sortAbilities(what.abilities);
  return { id, power: Math.max(0, what.power ?? 0), toughness, keywords, worth: worthOf(what) };
}

export function has({ keywords }: Fighter, keyword: KeywordName): boolean {
  return keywords.includes(keyword);
}

export function damageOf(one: Fighter): number {
  return has(one, "double strike") ? 2 * one.power : one.power;
}

/** The damage from `source` that would destroy `victim`. */
function lethal(source: Fighter, victim: Fighter): number {
  if (has(victim, "indestructible")) return Infinity;
  return has(source, "deathtouch") ? 1 : victim.toughness;
}

const strikesFirst = (one: Fighter): boolean => has(one, "first strike") || has(one, "double strike");
const strikesLater = (one: Fighter): boolean => !has(one, "first strike") || has(one, "double strike");

/** The worth of the blockers that would die, less that of the attacker if it would. */
export function attackersGain(attacker: Fighter, blockers: readonly Fighter[]): number {
  let [alive, gain, wounds] = [blockers, 0, 0];
  for (const strikes of [strikesFirst, strikesLater]) {
    wounds += sum(alive.filter(strikes), (each) => each.power / lethal(each, attacker));
    let left = strikes(attacker) ? attacker.power : 0;
    alive = alive.filter((each) => {
      if (left < lethal(attacker, each)) return true;
      left -= lethal(attacker, each);
      gain += each.worth;
      return false;
    });
    // The shares are fractions, whose sum may fall just short of a whole.
    if (wounds > 0.999) return gain - attacker.worth;
  }
  return gain;
}

/** The damage that reaches the player or permanent that is attacked. */
export function damageThrough(attacker: Fighter, blockers: readonly Fighter[]): number {
  if (blockers.length === 0) return damageOf(attacker);
  return has(attacker, "trample") ? Math.max(0, damageOf(attacker) - sum(blockers, ({ toughness }) => toughness)) : 0;
}

/** A guess, for blocks that are not being declared yet. */
export function couldBlock(blocker: Fighter, attacker: Fighter): boolean {
  return !has(attacker, "flying") || has(blocker, "flying") || has(blocker, "reach");
}
