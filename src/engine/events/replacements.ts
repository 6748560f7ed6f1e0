import type { Effect } from "../../ir/effect.ts";
import type { Context } from "../context.ts";
import { execute } from "../effects/execute.ts";
import { quantity } from "../evaluate/amount.ts";
import { counted, nameOf, sourceOf } from "../explain.ts";
import type { Mechanic } from "../rulebook.ts";
import { updateObject } from "../state/write.ts";
import type { GameEvent } from "./event.ts";
import { withCounters } from "./move.ts";

/** The event by which a replacement effect has instructions followed. */
export function insteadEvent(ctx: Context, effect: Effect): GameEvent {
  return { kind: "instead", ctx, effect, replacing: [] };
}

export const replacements = {
  replacements: {
    instead: { apply: (ctx, node) => [insteadEvent(ctx, node.effect)] },
    skip: { apply: () => [] },
    first: {
      explainsItself: true,
      apply: (ctx, node, event) => {
        ctx.game.log?.say(`${sourceOf(ctx)} applies first.`, "614.1c", ctx.ability?.rule);
        execute(ctx, node.effect);
        return [event];
      },
    },
    entersTapped: {
      explainsItself: true,
      applies: (_ctx, _node, event) => event.kind === "move" && event.to === "battlefield",
      apply: (ctx, _node, event) => {
        if (event.kind !== "move") return [event];
        const { game } = ctx;
        updateObject(game, event.arriving, { tapped: true });
        game.log?.say(
          `${sourceOf(ctx)} makes ${nameOf(game, event.arriving)} enter tapped.`,
          "614.1d",
          ctx.ability?.rule,
        );
        return [event];
      },
    },
    entersWithCounters: {
      explainsItself: true,
      applies: (_ctx, _node, event) => event.kind === "move" && event.to === "battlefield",
      apply: (ctx, node, event) => {
        if (event.kind !== "move") return [event];
        const amount = quantity(ctx, node.amount);
        ctx.game.log?.say(
          `${sourceOf(ctx)} sets ${nameOf(ctx.game, event.arriving)} to enter with ${counted(amount, `${node.counter} counter`)}.`,
          "614.1c",
          ctx.ability?.rule,
        );
        return [withCounters(event, node.counter, amount)];
      },
    },
  },
  statics: { modify: {}, replace: {}, cant: {} },
  events: {
    instead: {
      subject: (event) => event.ctx.controller,
      commit: (game, events) => {
        for (const { ctx, effect, replacing } of events) {
          game.batch?.afterwards.push(() => {
            const outer = game.replacing;
            game.replacing = replacing;
            execute(ctx, effect);
            game.replacing = outer;
          });
        }
      },
    },
  },
} satisfies Mechanic;
