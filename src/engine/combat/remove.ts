import type { RuleNumber } from "../../rules/numbers.ts";
import { controllerOf, hasType } from "../characteristics/view.ts";
import { nameOf } from "../characteristics/words/names.ts";
import type { Game } from "../game.ts";
import { isObject, type ObjectId } from "../state/ids.ts";
import { TURN_MARKS } from "../state/parts.ts";
import { exists, objectOf, objectsIn } from "../state/read.ts";
import { markGame, markObject } from "../state/write.ts";
import { attackingCreatures, attackOf, blockOf, canBeInCombat, defendingPlayerFor } from "./state.ts";

/** Takes it out of combat without a word. What it blocked stays blocked (509.1h). */
export function leaveCombat(game: Game, id: ObjectId): void {
  const without = (ids: readonly ObjectId[]): ObjectId[] => ids.filter((other) => other !== id);
  for (const blocker of attackOf(game, id)?.blockers ?? []) {
    const block = blockOf(game, blocker);
    if (block && exists(game, blocker))
      markObject(game, blocker, { block: { ...block, attackers: without(block.attackers) } });
  }
  for (const attacker of blockOf(game, id)?.attackers ?? []) {
    const attack = attackOf(game, attacker);
    if (attack && exists(game, attacker))
      markObject(game, attacker, { attack: { ...attack, blockers: without(attack.blockers) } });
  }
  markObject(game, id, { attack: null, block: null });
}

/** 506.4: for an attacking or blocking creature. Returns whether it was one. */
export function removeFromCombat(game: Game, id: ObjectId, rule?: RuleNumber, why?: string): boolean {
  if (!attackOf(game, id) && !blockOf(game, id)) return false;
  game.log?.say(`${nameOf(game, id)} is removed from combat${why ? `, because ${why}` : ""}.`, rule, "506.4");
  leaveCombat(game, id);
  return true;
}

function whyUnfit(game: Game, id: ObjectId): string | undefined {
  if (canBeInCombat(game, id)) return "its controller has changed";
  return hasType(game, id, "Creature") ? undefined : "it has stopped being a creature, if only for a moment";
}

/** 506.4, 506.4c: removes from combat whatever has changed so that it can't stay. */
export function noticeRemovals(game: Game): void {
  const battlefield = objectsIn(game, "battlefield");
  const unfit = battlefield.filter((id) => {
    const part = attackOf(game, id) ?? blockOf(game, id);
    return part && (!canBeInCombat(game, id) || controllerOf(game, id) !== part.controller);
  });
  const stranded = attackingCreatures(game).filter((id) => {
    const defender = attackOf(game, id)?.defender ?? null;
    if (defender === null || !isObject(defender)) return false;
    return defendingPlayerFor(game, defender) !== objectOf(game, id).marks.defendingPlayer;
  });
  for (const id of unfit) removeFromCombat(game, id, undefined, game.log ? whyUnfit(game, id) : undefined);
  for (const id of stranded) {
    const attack = attackOf(game, id);
    if (attack) markObject(game, id, { attack: { ...attack, defender: null } });
  }
}

/** 511.3 */
export function endCombat(game: Game): void {
  for (const id of objectsIn(game, "battlefield")) {
    if (attackOf(game, id) || blockOf(game, id)) markObject(game, id, { attack: null, block: null });
  }
  markGame(game, { combat: null }, TURN_MARKS);
}
