import type { Answer, Decision } from "../../engine/decisions/ask.ts";
import { flatMap } from "../../engine/lists.ts";
import { isPlayer, type PlayerId } from "../../engine/state/ids.ts";
import type { Sight } from "../../game/sight.ts";
import { attackersGain, couldBlock, damageOf, damageThrough, type Fighter, fighter, has } from "./fighter.ts";
import { bestFirst, isCreature, lifeOf, permanentsOf, sum, worthOfLife } from "./worth.ts";

/** Only the best few are tried in pairs, so that a wide board is no slower than its size. */
const TRIED_IN_PAIRS = 4;

function creaturesOf(sight: Sight, player: PlayerId): Fighter[] {
  return permanentsOf(sight, player, isCreature).map((id) => fighter(sight, id));
}

/** What gets through if each blocker stops the biggest attacker that it can. */
function leastDamage(attackers: readonly Fighter[], blockers: readonly Fighter[]): number {
  const free = [...blockers];
  return sum(bestFirst(attackers, damageOf), (attacker) => {
    const at = free.findIndex((blocker) => couldBlock(blocker, attacker));
    return damageThrough(attacker, at < 0 ? [] : free.splice(at, 1));
  });
}

/** No single block costs more than it gains, and any that it loses by is worth the damage. */
function isSafe(attacker: Fighter, blockers: readonly Fighter[]): boolean {
  const able = blockers.filter((blocker) => couldBlock(blocker, attacker));
  if (has(attacker, "menace")) return able.length < 2 || attackersGain(attacker, able.slice(0, 2)) >= 0;
  return able.every((blocker) => attackersGain(attacker, [blocker]) >= 0);
}

function attackersAgainst(sight: Sight, able: readonly Fighter[], opponent: PlayerId): readonly Fighter[] {
  const theirs = creaturesOf(sight, opponent);
  const blockers = theirs.filter(({ id }) => !sight.status(id).tapped);
  const life = lifeOf(sight, opponent);
  if (leastDamage(able, blockers) >= life) return able;
  const mine = creaturesOf(sight, sight.player);
  const threats = theirs.filter((each) => !has(each, "defender"));
  const wouldLose = (attackers: readonly Fighter[]): boolean => {
    const home = mine.filter(
      ({ id }) => !sight.status(id).tapped && !attackers.some((each) => each.id === id && !has(each, "vigilance")),
    );
    return leastDamage(threats, home) >= lifeOf(sight, sight.player);
  };
  // With far more creatures, a few that are lost do not matter.
  if (able.length > 2 * blockers.length && 2 * leastDamage(able, blockers) >= life && !wouldLose(able)) return able;
  const attackers = bestFirst(
    able.filter((each) => isSafe(each, blockers)),
    (each) => each.power - each.toughness,
  );
  while (attackers.length > 0 && wouldLose(attackers)) attackers.splice(-Math.ceil(attackers.length / 8));
  return attackers;
}

/** It attacks one opponent: the one whom it would bring closest to losing. */
export function chooseAttacks(sight: Sight, decision: Decision<"attackers">): Answer<"attackers"> {
  const fighters = decision.candidates.map((id) => fighter(sight, id)).filter(({ power }) => power > 0);
  const plans = decision.defenders.filter(isPlayer).map((defender) => {
    const attackers = attackersAgainst(
      sight,
      fighters.filter(({ id }) => decision.canAttack(id, defender)),
      defender,
    );
    return { defender, attackers, share: sum(attackers, damageOf) / Math.max(1, lifeOf(sight, defender)) };
  });
  const [plan] = bestFirst(plans, ({ share }) => share);
  if (!plan) return { attacks: [], orLegalPart: true };
  const walker = decision.defenders.find((id) => !isPlayer(id) && sight.holder(id) === plan.defender);
  let loyalty = walker === undefined || plan.share >= 1 ? 0 : (sight.status(walker).counters.loyalty ?? 0);
  const attacks = plan.attackers.map(({ id, power }) => {
    if (walker === undefined || loyalty <= 0 || !decision.canAttack(id, walker))
      return { attacker: id, defender: plan.defender };
    loyalty -= power;
    return { attacker: id, defender: walker };
  });
  return { attacks, orLegalPart: true };
}

function groupsFor(attacker: Fighter, able: readonly Fighter[]): Fighter[][] {
  const few = bestFirst(able, ({ power }) => power).slice(0, TRIED_IN_PAIRS);
  const pairs = flatMap(few, (one, at) =>
    few.slice(at + 1).map((other) => bestFirst([one, other], ({ worth }) => worth)),
  );
  return has(attacker, "menace") ? pairs : [...able.map((one) => [one]), ...pairs];
}

/** The biggest attacker first, it takes the block that gains most, counting the life that it saves. */
export function chooseBlocks(sight: Sight, decision: Decision<"blockers">): Answer<"blockers"> {
  const attackers = bestFirst(
    decision.attackers.map((id) => fighter(sight, id)),
    damageOf,
  );
  let free = decision.candidates.map((id) => fighter(sight, id));
  const life = lifeOf(sight, decision.defending);
  let coming = sum(attackers, damageOf);
  const blocks = flatMap(attackers, (attacker) => {
    const saved = (group: readonly Fighter[]): number => damageOf(attacker) - damageThrough(attacker, group);
    const gain = (group: readonly Fighter[]): number => {
      const ofLife = coming >= life ? 100 * saved(group) : worthOfLife(life, saved(group)) / 2;
      return ofLife - attackersGain(attacker, group) - (group.length - 1) * 2;
    };
    const [group] = bestFirst(
      groupsFor(
        attacker,
        free.filter(({ id }) => decision.canBlock(id, attacker.id)),
      ),
      gain,
    );
    if (!group || gain(group) <= 0) return [];
    coming -= saved(group);
    free = free.filter((each) => !group.includes(each));
    return group.map(({ id }) => ({ blocker: id, attacker: attacker.id }));
  });
  return { blocks, orLegalPart: true };
}

/** What a creature's controller gains in the combat under way, if the creature is changed like this. */
export function gainInCombat(sight: Sight, now: Fighter, changed: Fighter): number {
  if (sight.turn.step !== "blockers") return 0;
  const present = (ids: readonly number[]): Fighter[] =>
    flatMap(sight.objectsIn("battlefield"), (id) => (ids.includes(id) ? fighter(sight, id) : []));
  const attack = sight.attack(now.id);
  if (attack) {
    const blockers = present(attack.blockers);
    if (attack.blocked) return attackersGain(changed, blockers) - attackersGain(now, blockers);
    if (attack.defender === null || !isPlayer(attack.defender)) return 0;
    const unblocked = sight.objectsIn("battlefield").filter((id) => sight.attack(id)?.blocked === false);
    const left = lifeOf(sight, attack.defender) - sum(unblocked, (id) => damageOf(fighter(sight, id)));
    return left > 0 ? worthOfLife(left, damageOf(changed) - damageOf(now)) / 2 : 0;
  }
  const blocked = sight.objectsIn("battlefield").find((id) => sight.attack(id)?.blockers.includes(now.id));
  if (blocked === undefined) return 0;
  const attacker = fighter(sight, blocked);
  return attackersGain(attacker, [now]) - attackersGain(attacker, [changed]);
}
