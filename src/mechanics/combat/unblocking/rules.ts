import { eventsThisTurn } from "../../../engine/characteristics/evaluate/history.ts";
import { historyOf } from "../../../engine/characteristics/evaluate/periods.ts";
import { selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { removeFromCombat } from "../../../engine/combat/remove.ts";
import { attackOf, blockedBy } from "../../../engine/combat/state.ts";
import { type Context, outcomeOf } from "../../../engine/context.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { markObject } from "../../../engine/state/write.ts";
import "./ir.ts";

function hasHadOtherBlocker(ctx: Context, attacker: ObjectId, blocker: ObjectId): boolean {
  return eventsThisTurn(historyOf(ctx, "this combat"), "block").some(
    (event) => event.attacker === attacker && event.blocker !== blocker,
  );
}

function removeBlocker(ctx: Context, blocker: ObjectId): void {
  const { game } = ctx;
  const attackers = blockedBy(game, blocker).filter((id) => !hasHadOtherBlocker(ctx, id, blocker));
  removeFromCombat(game, blocker);
  for (const id of attackers) {
    const attack = attackOf(game, id);
    if (!attack) continue;
    markObject(game, id, { attack: { ...attack, blocked: false } });
    game.log?.say(`${nameOf(game, id)} becomes unblocked.`, "509.1h");
  }
}

export const unblocking = {
  effects: {
    removeBlocker: {
      run: (ctx, node) => {
        const ids = selectPermanents(ctx, node.of);
        for (const id of ids) removeBlocker(ctx, id);
        return outcomeOf(ids);
      },
      phrase: null,
    },
  },
} satisfies Mechanic;
