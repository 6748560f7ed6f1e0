import type { Context, Outcome } from "../../../engine/context.ts";
import { quantity } from "../../../engine/evaluate/amount.ts";
import { selectFor } from "../../../engine/evaluate/choose.ts";
import { fits } from "../../../engine/evaluate/fits.ts";
import { available } from "../../../engine/evaluate/select.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { eventsThisTurn } from "../../../engine/events/history.ts";
import { movedBy, moveEvent } from "../../../engine/events/move.ts";
import { commit } from "../../../engine/events/perform.ts";
import { replaced } from "../../../engine/events/replace.ts";
import { counted, nameOf } from "../../../engine/explain.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { Id, PlayerId } from "../../../engine/state/ids.ts";
import { isIn, objectOf, objectsIn, topOfLibrary } from "../../../engine/state/read.ts";
import { isForbidden, isInFull, nounText, outcomeOfVerb } from "../move/moving.ts";
import "./ir.ts";

const canDiscard =
  (ctx: Context) =>
  (id: Id): boolean =>
    isIn(ctx.game, id, "hand") &&
    objectOf(ctx.game, id).owner === ctx.actor &&
    !isForbidden(ctx, id, "graveyard", "discard");

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    /** Only ever proposed: what happens is a move for each card. */
    mill: { player: PlayerId; amount: number };
  }
}

/** Follows what replaces a mill. Whatever the actor mills in the course of it has been milled this way. */
function milledInstead(ctx: Context, events: readonly GameEvent[]): Outcome {
  const { game } = ctx;
  const before = new Set(eventsThisTurn(game.state.history, "move"));
  commit(game, events);
  const moves = eventsThisTurn(game.state.history, "move").filter((event) => !before.has(event));
  return outcomeOfVerb(game, "mill", true)(moves.toReversed());
}

export const discarding = {
  effects: {
    discard: {
      run: (ctx, node) => {
        const { game } = ctx;
        const ids = selectFor(ctx, node.objects, { usable: canDiscard(ctx), about: "what to discard" });
        if (ids.length === 0) game.log?.didNot(`${nameOf(game, ctx.actor)} discards nothing.`, "701.9a");
        return {
          events: ids.map((id) => moveEvent(game, id, "graveyard", { ...movedBy(ctx), verb: "discard" })),
          outcome: outcomeOfVerb(game, "discard", isInFull(ctx, node.objects, ids.length)),
        };
      },
      possible: (ctx, node) => available(ctx, node.objects, canDiscard(ctx)),
      phrase: (ctx, node) => `discard ${nounText(ctx, node.objects)}`,
    },
    mill: {
      run: (ctx, node) => {
        const { game } = ctx;
        const count = quantity(ctx, node.count);
        const results = count > 0 ? replaced(game, { kind: "mill", player: ctx.actor, amount: count }) : [];
        if (results.some(({ kind }) => kind !== "mill")) return milledInstead(ctx, results);
        const ids = topOfLibrary(game, ctx.actor, results.length > 0 ? count : 0);
        return {
          events: ids.map((id) => moveEvent(game, id, "graveyard", { ...movedBy(ctx), verb: "mill" })),
          outcome: outcomeOfVerb(game, "mill", ids.length === count),
        };
      },
      // 701.17b
      possible: (ctx, node) => objectsIn(ctx.game, "library", ctx.actor).length >= quantity(ctx, node.count),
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
      on: () => ["mill"],
      fit: (ctx, node, event) =>
        event.kind === "mill" && fits(ctx, node.player, event.player)
          ? { player: event.player, amount: event.amount }
          : undefined,
    },
  },
} satisfies Mechanic;
