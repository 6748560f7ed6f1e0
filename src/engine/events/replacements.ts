import type { Effect } from "../../ir/effect.ts";
import { asActor, type Context } from "../context.ts";
import { execute, type VerbKind, verbOf } from "../effects/execute.ts";
import { quantity } from "../evaluate/amount.ts";
import { selectPlayers } from "../evaluate/select.ts";
import { counted, nameOf, sourceOf } from "../explain.ts";
import { flatMap } from "../lists.ts";
import { routinely } from "../routine.ts";
import type { Mechanic } from "../rulebook.ts";
import type { ObjectId } from "../state/ids.ts";
import { updateObject } from "../state/write.ts";
import type { GameEvent } from "./event.ts";
import { withCounters } from "./move.ts";

/** The event by which a replacement effect has instructions followed. */
export function insteadEvent(ctx: Context, effect: Effect): GameEvent {
  return { kind: "instead", ctx, effect, replacing: [] };
}

/** 614.6: a plain change of life takes the event's very place, and so happens with whatever else was happening. */
function inPlace(ctx: Context, effect: Effect): readonly GameEvent[] | undefined {
  if (effect.kind === "by") {
    if (effect.effect.kind !== "gainLife" && effect.effect.kind !== "loseLife") return undefined;
    const players = selectPlayers(ctx, effect.players);
    return flatMap(players, (player) => asActor(ctx, player, () => inPlace(ctx, effect.effect) ?? []));
  }
  if (effect.kind !== "gainLife" && effect.kind !== "loseLife") return undefined;
  const result = verbOf<VerbKind>(ctx.game, effect).run(ctx, effect);
  return "events" in result ? result.events : [];
}

/** A change of life that has only been made larger or smaller still comes about in the same way. */
function asContinuing(old: GameEvent, result: GameEvent): GameEvent {
  const isLife = old.kind === "gainLife" || old.kind === "loseLife";
  return isLife && result.kind === old.kind && result.player === old.player
    ? { ...old, amount: result.amount }
    : result;
}

function entering(ctx: Context, id: ObjectId): string {
  const name = nameOf(ctx.game, id);
  return ctx.source === id ? `${name} is to enter` : `${sourceOf(ctx)} makes ${name} enter`;
}

export const replacements = {
  replacements: {
    instead: {
      apply: (ctx, node, event) =>
        inPlace(ctx, node.effect)?.map((result) => asContinuing(event, result)) ?? [insteadEvent(ctx, node.effect)],
    },
    skip: { apply: () => [] },
    first: {
      explainsItself: true,
      apply: (ctx, node, event) => {
        routinely(ctx.game, ["614.1c"], () =>
          ctx.game.log?.say(
            `${sourceOf(ctx)} applies first.`,
            event.kind === "move" ? "614.1c" : "614.1a",
            ctx.ability?.rule,
          ),
        );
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
        game.log?.say(`${entering(ctx, event.arriving)} tapped.`, "614.1d", ctx.ability?.rule);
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
          `${entering(ctx, event.arriving)} with ${counted(amount, `${node.counter} counter`)}.`,
          "614.1c",
          ctx.ability?.rule,
        );
        return [withCounters(event, node.counter, amount)];
      },
    },
  },
  statics: { modify: {}, cant: {} },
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
