/** Creatures that are put onto the battlefield attacking or blocking (508.4, 509.4). */

import { controllerOf } from "../characteristics/view.ts";
import { nameOf } from "../characteristics/words/names.ts";
import { askOne } from "../decisions/ask.ts";
import { commit } from "../events/perform.ts";
import type { Game } from "../game.ts";
import type { Id, ObjectId, PlayerId } from "../state/ids.ts";
import { areOpponents, isActive } from "../state/players.ts";
import { exists, objectOf } from "../state/read.ts";
import { markObject } from "../state/write.ts";
import { blockEvents } from "./events.ts";
import { leaveCombat } from "./remove.ts";
import {
  attackOf,
  blockOf,
  canBeAttacked,
  canBeInCombat,
  defenders,
  defendingPlayerFor,
  updateCombat,
} from "./state.ts";

/** Has an arriving record enter attacking that defender, or the one of them (by default, of all) that is chosen. */
export function enterAttacking(
  game: Game,
  arriving: ObjectId,
  wanted?: Id | readonly Id[],
  controller: PlayerId = objectOf(game, arriving).defaultController,
): void {
  const { combat } = game.state.marks;
  if (!combat || !isActive(game, controller)) {
    game.log?.didNot(`${nameOf(game, controller)} is not an attacking player, so nothing enters attacking.`, "506.3b");
    return;
  }
  const options = wanted === undefined ? defenders(game) : [wanted].flat().filter((id) => canBeAttacked(game, id));
  const about = (): string => `what ${nameOf(game, arriving)} enters attacking`;
  const defender = options.length > 1 ? askOne(game, controller, about, options) : options[0];
  if (defender === undefined) {
    game.log?.didNot(`What ${nameOf(game, arriving)} would enter attacking can't be attacked.`, "508.4a");
    return;
  }
  markObject(game, arriving, {
    // 508.4d
    attack: { controller, defender, blocked: combat.blockersDeclared ? false : null, blockers: [] },
    defendingPlayer: defendingPlayerFor(game, defender),
    attackingOnTurn: game.state.turn.number,
  });
}

/** Has an arriving record enter blocking that creature, if its controller is defending against it (509.4a). */
export function enterBlocking(game: Game, arriving: ObjectId, attacker: ObjectId): void {
  const controller = objectOf(game, arriving).defaultController;
  const defending = objectOf(game, attacker).marks.defendingPlayer;
  if (!exists(game, attacker) || !attackOf(game, attacker) || defending === undefined) return;
  if (!areOpponents(game, controller, defending))
    markObject(game, arriving, { block: { controller, attackers: [attacker] } });
}

/** Settles the part in combat of a permanent that has just entered (506.3a, 506.3b, 506.3f). */
export function noticeArrival(game: Game, id: ObjectId): void {
  const { combat } = game.state.marks;
  const [attack, block] = [attackOf(game, id), blockOf(game, id)];
  const part = attack ?? block;
  if (!combat || !part) return;
  if (!canBeInCombat(game, id) || controllerOf(game, id) !== part.controller) {
    game.log?.didNot(`${nameOf(game, id)} can't be in combat, so it enters outside it.`, "506.3");
    leaveCombat(game, id);
  } else if (attack && attack.defender !== null) {
    game.log?.say(
      `${nameOf(game, id)} is attacking ${nameOf(game, attack.defender)}, though it never attacked.`,
      "508.4",
    );
    if (!combat.joined) updateCombat(game, { joined: true });
  } else if (block) {
    const blocks = block.attackers.map((attacker) => ({ blocker: id, attacker }));
    commit(game, blockEvents(game, blocks, "entered"));
  }
}
