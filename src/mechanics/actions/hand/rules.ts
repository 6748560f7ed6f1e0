import { amountOf, holds } from "../../../engine/characteristics/evaluate/amount.ts";
import { includes } from "../../../engine/characteristics/evaluate/fits.ts";
import { inForce } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { affectedText } from "../../../engine/combat/statics.ts";
import { contextFor } from "../../../engine/context.ts";
import { askYesNo } from "../../../engine/decisions/ask.ts";
import { execute } from "../../../engine/effects/execute.ts";
import { drawCards } from "../../../engine/events/library.ts";
import { moveEvent } from "../../../engine/events/move.ts";
import { perform } from "../../../engine/events/perform.ts";
import type { Game } from "../../../engine/game.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { PlayerId } from "../../../engine/state/ids.ts";
import { apnapOrder } from "../../../engine/state/players.ts";
import { exists, objectsIn } from "../../../engine/state/read.ts";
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

function offerNewHand(game: Game, player: PlayerId): void {
  const offer = inForce(game, "newHand").find(({ ctx }) => ctx.controller === player);
  if (!offer) return;
  const name = nameOf(game, offer.ctx.source);
  if (
    !askYesNo(game, { purpose: "may", player, about: () => `whether to exile their hand for ${name}`, rule: "103.5b" })
  )
    return;
  game.log?.say(`${nameOf(game, player)} uses ${name}.`, "103.5b");
  const cards = objectsIn(game, "hand", player).map((card) => moveEvent(game, card, "exile"));
  perform(game, cards);
  drawCards(game, player, cards.length);
  offerNewHand(game, player);
}

export const hands = {
  statics: {
    newHand: { phrase: null },
    handSize: {
      phrase: (ctx, { players, size, relative }) =>
        `${affectedText(ctx, players)} will have ${size === "none" ? "no maximum hand size" : `a maximum hand size ${relative ? "changed by" : "of"} ${amountOf(ctx, size)}`}`,
    },
    fromOpeningHand: { phrase: null },
  },
  hooks: {
    couldMulligan: offerNewHand,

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
