import type { Context } from "../../../engine/context.ts";
import { type Move, redirected } from "../../../engine/events/move.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { asItLeavesStack, divertingSpell, isResolvedToGraveyard } from "../../../engine/stack/leaving.ts";
import { objectOf } from "../../../engine/state/read.ts";
import "./ir.ts";

function buyBack({ game }: Context, move: Move): Move {
  return { ...redirected(game, move, "hand"), because: { reason: "its buyback cost was paid", rule: "702.27a" } };
}

export const spellWithBuyback = {
  replacements: { buyback: divertingSpell<"buyback">("buyback", buyBack) },
  hooks: {
    inherentReplacements: onlyWhen({ events: ["move"] }, (game, event) =>
      isResolvedToGraveyard(event) && objectOf(game, event.object).cast?.paid?.buyback !== undefined
        ? [asItLeavesStack(game, event.object, { kind: "buyback" }, "Buyback", "702.27a")]
        : [],
    ),
  },
} satisfies Mechanic;
