import { fits } from "../../engine/characteristics/evaluate/fits.ts";
import { idsIn, occurrences } from "../../engine/characteristics/evaluate/patterns.ts";
import type { Context } from "../../engine/context.ts";
import type { Move } from "../../engine/events/move.ts";
import type { Game } from "../../engine/game.ts";
import { flatMap } from "../../engine/lists.ts";
import type { Mechanic } from "../../engine/rulebook.ts";
import type { Id } from "../../engine/state/ids.ts";
import { objectOf } from "../../engine/state/read.ts";
import "./ir.ts";

function arrivalOf(game: Game, id: Id): Move | undefined {
  for (let moment = game.state.history; moment; moment = moment.earlier) {
    for (const event of moment.events) if (event.kind === "move" && event.arriving === id) return event;
  }
  return undefined;
}

function isCausedByThisAbility({ game, source, ability }: Context, { cause }: Move): boolean {
  const stack = cause === null ? null : objectOf(game, cause).stack;
  return stack?.frame.source === source && stack.ability === ability;
}

export const lookingBack = {
  amounts: {
    // The record of every spell stays as last known information.
    castThisGame: {
      reads: ["anything"],
      value: (ctx, { by, spell }) =>
        ctx.game.state.objects.filter(({ id, zone, presence, cast }) => {
          const caster = zone === "stack" && presence !== "arriving" ? (cast?.by ?? null) : null;
          return caster !== null && fits(ctx, by, caster) && fits(ctx, spell, id);
        }).length,
      words: null,
    },
  },
  selectors: {
    objectsOf: {
      reads: ["anything"],
      select: (ctx, { event }) =>
        flatMap(occurrences(ctx, event, ctx.game.state.history), ({ object }) => idsIn(object)),
    },
  },
  filters: {
    arrived: {
      reads: ["history", "source"],
      test: (ctx, { from, verb, by, byThisAbility }, id) => {
        const move = arrivalOf(ctx.game, id);
        if (!move || (verb && verb !== move.verb) || (by && !fits(ctx, by, move.player))) return false;
        if (byThisAbility && !isCausedByThisAbility(ctx, move)) return false;
        return !from || (move.from !== null && from.includes(move.from));
      },
      words: null,
    },
  },
} satisfies Mechanic;
