import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { controllerOf } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, copyContext } from "../../../engine/context.ts";
import { execute } from "../../../engine/effects/execute.ts";
import { type Move, redirected } from "../../../engine/events/move.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { asItLeavesStack, divertingSpell, isResolvedToGraveyard } from "../../../engine/stack/leaving.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { triggered } from "../../../ir/build.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import type { Effect } from "../../../ir/effect.ts";
import { SELF } from "../../../ir/selector.ts";
import { YOUR_UPKEEP } from "../../casting/costs/ir.ts";
import { castForFree } from "../shared/may-cast-rules.ts";
import "./ir.ts";

const REBOUND: Effect = {
  kind: "delayed",
  ability: triggered(YOUR_UPKEEP, castForFree(SELF), { text: "Rebound", rule: "702.88a" }),
  duration: INDEFINITELY,
  once: true,
};

function isFromOwnHand(game: Game, spell: ObjectId): boolean {
  const { cast, owner } = objectOf(game, spell);
  const controller = controllerOf(game, spell);
  return cast?.from === "hand" && cast.by === controller && owner === controller;
}

function rebound(ctx: Context, move: Move): Move {
  const exiled: Move = {
    ...redirected(ctx.game, move, "exile"),
    because: { reason: "it has rebound", rule: "702.88a" },
  };
  execute(copyContext(ctx, { source: exiled.arriving }), REBOUND);
  return exiled;
}

export const spellWithRebound = {
  replacements: { rebound: divertingSpell<"rebound">("rebound", rebound) },
  hooks: {
    inherentReplacements: onlyWhen({ events: ["move"] }, (game, event) =>
      isResolvedToGraveyard(event) && hasKeyword(game, event.object, "rebound") && isFromOwnHand(game, event.object)
        ? [asItLeavesStack(game, event.object, { kind: "rebound" }, "Rebound", "702.88a")]
        : [],
    ),
    spellResolves: ({ game, source }, move) => {
      if (game.log && move.to === "graveyard" && hasKeyword(game, source, "rebound") && !isFromOwnHand(game, source))
        game.log.didNot(
          `${nameOf(game, source)} was not cast from its controller's hand, so it does not rebound.`,
          "702.88a",
        );
      return move;
    },
  },
} satisfies Mechanic;
