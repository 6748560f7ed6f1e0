import { nextFromTop } from "../../../engine/characteristics/evaluate/alongside.ts";
import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import { counted, nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Context } from "../../../engine/context.ts";
import { available, selectFor } from "../../../engine/decisions/choose.ts";
import { isStrandedToken, movedBy, moveEvent } from "../../../engine/events/move.ts";
import { replaced } from "../../../engine/events/replace.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { Id, PlayerId } from "../../../engine/state/ids.ts";
import { isIn, marksOf, objectOf } from "../../../engine/state/read.ts";
import type { Selector } from "../../../ir/selector.ts";
import { isChosenAlongside, isForbidden, isInFull, nounText, outcomeOfVerb } from "../move/moving.ts";
import { noteCause, orderOnLibrary } from "./by-effect.ts";
import "./ir.ts";

const canDiscard =
  (ctx: Context, objects: Selector) =>
  (id: Id): boolean =>
    !isChosenAlongside(ctx, objects, id) &&
    isIn(ctx.game, id, "hand") &&
    !isStrandedToken(ctx.game, id) &&
    objectOf(ctx.game, id).owner === ctx.actor &&
    !isForbidden(ctx, id, "graveyard", "discard");

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    /** Only ever proposed: what happens is a move for each card. */
    mill: { player: PlayerId; amount: number };
  }
}

export const discarding = {
  effects: {
    discard: {
      run: (ctx, node) => {
        const { game } = ctx;
        const ids = selectFor(ctx, node.objects, { usable: canDiscard(ctx, node.objects), about: "what to discard" });
        noteCause(ctx, node, ids);
        const outcome = outcomeOfVerb(game, "discard", isInFull(ctx, node.objects, ids.length));
        if (ids.length === 0) game.log?.didNot(`${nameOf(game, ctx.actor)} discards nothing.`, "701.9a");
        return {
          events: ids.map((id) => moveEvent(game, id, "graveyard", { verb: "discard", ...movedBy(ctx) })),
          outcome: (happened) => {
            if (ids.length > 1) orderOnLibrary(game, happened);
            return outcome(happened);
          },
        };
      },
      possible: (ctx, node) => available(ctx, node.objects, canDiscard(ctx, node.objects)),
      phrase: (ctx, node) => `discard ${nounText(ctx, node.objects)}`,
    },
    mill: {
      causes: "mill",
      run: (ctx, node) => {
        const { game } = ctx;
        const count = quantity(ctx, node.count);
        const mill = { kind: "mill", player: ctx.actor, amount: count } as const;
        const results = count > 0 ? replaced(game, mill, game.replacing, ctx.alongside) : [];
        if (results.some(({ kind }) => kind !== "mill"))
          return { events: [], settled: results, outcome: outcomeOfVerb(game, "mill", true) };
        const ids = nextFromTop(ctx, ctx.actor, results.length > 0 ? count : 0);
        return {
          events: ids.map((id) => moveEvent(game, id, "graveyard", { verb: "mill", ...movedBy(ctx) })),
          outcome: outcomeOfVerb(game, "mill", ids.length === count),
        };
      },
      oneAtATime: true,
      // 701.17b
      possible: (ctx, node) => {
        const count = quantity(ctx, node.count);
        return (
          nextFromTop(ctx, ctx.actor, count).filter((id) => !isForbidden(ctx, id, "graveyard", "mill")).length === count
        );
      },
      phrase: (ctx, node) => `mill ${counted(quantity(ctx, node.count), "card")}`,
    },
  },
  events: {
    mill: {
      subject: (event) => event.player,
      would: (_game, event) => `mill ${counted(event.amount, "card")}`,
      commit: () => undefined,
    },
  },
  patterns: {
    mills: {
      reads: [],
      on: () => ["mill"],
      fit: (ctx, node, event) =>
        event.kind === "mill" && fits(ctx, node.player, event.player)
          ? { player: event.player, amount: event.amount }
          : undefined,
      words: (ctx, { player }) => doing(ctx, player, "mill cards", "milled cards"),
    },
  },
  filters: {
    discardedByEffect: {
      reads: ["marks"],
      test: ({ game }, _node, id) => marksOf(game, id).discardedByEffect === true,
      words: () => ["is", "discarded by an effect"],
    },
  },
} satisfies Mechanic;
