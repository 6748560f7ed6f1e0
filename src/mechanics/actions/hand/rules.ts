import { amountOf, holds } from "../../../engine/characteristics/evaluate/amount.ts";
import { includes } from "../../../engine/characteristics/evaluate/fits.ts";
import { inForce } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { contextFor } from "../../../engine/context.ts";
import { askYesNo } from "../../../engine/decisions/ask.ts";
import { execute } from "../../../engine/effects/execute.ts";
import type { Game } from "../../../engine/game.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { apnapOrder } from "../../../engine/state/players.ts";
import { exists } from "../../../engine/state/read.ts";
import "./ir.ts";

/** 103.6: after mulligans, each player in turn takes the actions that their opening hand allows. */
export function takeOpeningHandActions(game: Game): void {
  for (const player of apnapOrder(game)) {
    for (const { node, ctx: standing } of inForce(game, "fromOpeningHand")) {
      const { source, controller, ability } = standing;
      if (controller !== player || !exists(game, source)) continue;
      if (node.condition && !holds(standing, node.condition)) continue;
      const about = (): string => `whether to begin the game with ${nameOf(game, source)}`;
      if (!askYesNo(game, { purpose: "may", player, about, rule: "103.6" })) continue;
      game.log?.say(`${nameOf(game, player)} uses ${nameOf(game, source)} from their opening hand.`, "103.6");
      execute(contextFor(game, source, player, ability), node.effect);
    }
  }
}

export const hands = {
  statics: { handSize: { phrase: null }, fromOpeningHand: { phrase: null } },
  hooks: {
    // 613.11: in timestamp order.
    maximumHandSize: (game, player, start) =>
      inForce(game, "handSize")
        .filter(({ node, ctx }) => includes(ctx, node.players, player))
        .toSorted((a, b) => a.timestamp - b.timestamp)
        .reduce(
          (size, { node, ctx }) =>
            node.size === "none" ? Infinity : amountOf(ctx, node.size) + (node.relative ? size : 0),
          start,
        ),
  },
} satisfies Mechanic;
