/** Instructions that change the blocks after they have been declared. */

import { historyOf } from "../../../engine/characteristics/evaluate/periods.ts";
import { selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import { controllerOf } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { blockEvents } from "../../../engine/combat/events.ts";
import { attackOf, blockOf, canBeInCombat } from "../../../engine/combat/state.ts";
import type { Context } from "../../../engine/context.ts";
import { selectFor } from "../../../engine/decisions/choose.ts";
import type { Proposal } from "../../../engine/effects/execute.ts";
import type { Game } from "../../../engine/game.ts";
import { flatMap } from "../../../engine/lists.ts";
import { type Id, isObject, type ObjectId } from "../../../engine/state/ids.ts";
import { areOpponents } from "../../../engine/state/players.ts";
import { marksOf } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";
import type { Effect } from "../../../ir/effect.ts";

/** The attackers that the creature is blocking, and that no such other thing has made blocked in this combat. */
export function blockedOnlyBy(
  ctx: Context,
  blocker: ObjectId,
  other: NonNullable<Effect<"removeFromCombat">["unblocksUnless"]>,
): ObjectId[] {
  const shared = new Set<ObjectId>();
  for (let moment = historyOf(ctx, "this combat"); moment; moment = moment.earlier) {
    const blocks = moment.events.filter((event) => event.kind === "block");
    for (const block of blocks) if (block.blocker !== blocker) shared.add(block.attacker);
    if (other === "another creature" || blocks.length > 0) continue;
    for (const event of moment.events) if (event.kind === "becomeBlocked") shared.add(event.attacker);
  }
  return (blockOf(ctx.game, blocker)?.attackers ?? []).filter((attacker) => !shared.has(attacker));
}

/** It is no event, so "attacks and isn't blocked" does not trigger (509.3g). */
export function unblock(game: Game, attacker: ObjectId): void {
  const attack = attackOf(game, attacker);
  if (!attack) return;
  game.log?.say(`${nameOf(game, attacker)} becomes unblocked.`, "509.1h");
  markObject(game, attacker, { attack: { ...attack, blocked: false } });
}

/** 506.3e: it can block only a creature that is attacking its controller's side. */
export function blockNow(ctx: Context, node: Effect<"blockNow">): Proposal {
  const { game } = ctx;
  const blockers = selectPermanents(ctx, node.blocker).filter((id) => canBeInCombat(game, id));
  const blocks = flatMap(blockers, (blocker) => {
    const usable = (id: Id): boolean => {
      const defending = marksOf(game, id).defendingPlayer;
      return defending !== undefined && !areOpponents(game, controllerOf(game, blocker), defending);
    };
    const attackers = selectFor(ctx, node.attacker, { usable, about: `what ${nameOf(game, blocker)} blocks` });
    return attackers.filter(isObject).map((attacker) => ({ blocker, attacker }));
  });
  return { events: blockEvents(game, blocks, "effect") };
}
