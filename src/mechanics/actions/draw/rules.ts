import { outcomeOf } from "../../../engine/context.ts";
import { askNumber } from "../../../engine/decisions.ts";
import { quantity } from "../../../engine/evaluate/amount.ts";
import { fits } from "../../../engine/evaluate/fits.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { cardDrawn, drawCards } from "../../../engine/events/library.ts";
import { prohibition } from "../../../engine/events/replace.ts";
import { counted } from "../../../engine/explain.ts";
import type { Game } from "../../../engine/game.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { isActive } from "../../../engine/state/players.ts";
import "./ir.ts";

function isFirstInDrawStep(game: Game, draw: GameEvent<"draw">): boolean {
  if (game.state.turn.step !== "draw" || !isActive(game, draw.player)) return false;
  for (let moment = game.state.history; moment; moment = moment.earlier) {
    if (moment.events.some((event) => event !== draw && event.kind === "draw" && event.player === draw.player))
      return false;
    if (moment.events.some((event) => event.kind === "stepBegins")) break;
  }
  return true;
}

export const drawing = {
  effects: {
    draw: {
      run: (ctx, node) => {
        const { game, actor: player } = ctx;
        const max = quantity(ctx, node.count);
        const about = (): string => "how many cards to draw";
        const count = node.upTo ? askNumber(game, { purpose: "number", player, about, min: 0, max }) : max;
        return { ...outcomeOf(drawCards(game, player, count)), done: count > 0 };
      },
      // 121.3
      possible: (ctx) => !prohibition(ctx.game, { kind: "draw", player: ctx.actor }),
      phrase: (ctx, node) => `draw ${counted(quantity(ctx, node.count), "card")}`,
    },
  },
  patterns: {
    draws: {
      on: () => ["draw"],
      fit: (ctx, node, event) => {
        if (event.kind !== "draw" || !fits(ctx, node.player, event.player)) return undefined;
        if (node.exceptFirstInDrawStep && isFirstInDrawStep(ctx.game, event)) return undefined;
        return { player: event.player, object: cardDrawn(event) };
      },
    },
  },
} satisfies Mechanic;
