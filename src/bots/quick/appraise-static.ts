/** What a continuous effect would gain the bot. One that ends with the turn counts only for the combat under way. */

import { type Id, isPlayer } from "../../engine/state/ids.ts";
import { sortAbilities } from "../../engine/state/sorted-abilities.ts";
import type { Modification, Static } from "../../ir/static.ts";
import { gainInCombat } from "./combat.ts";
import { fighter, has } from "./fighter.ts";
import { forEach, guess, type Prospect } from "./subjects.ts";
import { isCreature, worth } from "./worth.ts";

/** Enough to aim an effect the right way, and too little to spend anything on. */
const A_HINT = 0.01;

function gainOfChanges(prospect: Prospect, id: Id, changes: readonly Modification[], lasts: boolean): number {
  const { sight } = prospect;
  if (isPlayer(id)) return 0;
  const now = fighter(sight, id);
  let { power, toughness, keywords } = now;
  let other = 0;
  for (const change of changes) {
    if (change.kind === "control") return sight.isHostile(id) ? -now.worth * (lasts ? 2 : 0.4) : 0;
    if (change.kind === "loseAllAbilities") other -= now.worth / 3;
    else if (change.kind === "gainAbilities") {
      keywords = [...keywords, ...sortAbilities(change.abilities).keywords];
      other += 1.5;
    } else if (change.kind === "boost") {
      power += guess(prospect, change.power);
      toughness += guess(prospect, change.toughness);
    } else if (change.kind === "setPowerToughness") {
      power = guess(prospect, change.power ?? power);
      toughness = guess(prospect, change.toughness ?? toughness);
    }
  }
  if (toughness <= 0 && isCreature(sight.characteristics(id))) return -now.worth;
  const lasting = (1.5 * (power - now.power) + toughness - now.toughness + other) * (1 + now.worth / 100);
  if (lasts) return lasting;
  const canAttackNow = sight.turn.step === "main1" && sight.status(id).summoningSick && !has(now, "haste");
  if (canAttackNow && keywords.includes("haste")) return power;
  return gainInCombat(sight, now, { ...now, power: Math.max(0, power), toughness, keywords }) + lasting * A_HINT;
}

export function appraiseStatic(prospect: Prospect, effect: Static, lasts: boolean): number {
  const ofWorth =
    (share: number) =>
    (id: Id): number =>
      worth(prospect.sight, id) * share * (lasts ? 1 : A_HINT);
  switch (effect.kind) {
    case "modify":
      return forEach(prospect, effect.affected, (id) => gainOfChanges(prospect, id, effect.changes, lasts));
    case "cantAttack":
    case "cantBlock":
    case "goaded":
      return forEach(prospect, effect.affected, ofWorth(-0.45));
    case "doesNotUntap":
      return forEach(prospect, effect.affected, ofWorth(-0.7));
    case "cantBeBlocked":
      return forEach(prospect, effect.affected, ofWorth(0.3));
    default:
      return 0;
  }
}
