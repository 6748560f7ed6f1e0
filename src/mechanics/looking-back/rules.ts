import { fits } from "../../engine/characteristics/evaluate/fits.ts";
import { idsIn, occurrences } from "../../engine/characteristics/evaluate/patterns.ts";
import { historyOf } from "../../engine/characteristics/evaluate/periods.ts";
import { fact } from "../../engine/characteristics/words/wording.ts";
import { zonesText } from "../../engine/characteristics/words/zones.ts";
import type { Context } from "../../engine/context.ts";
import type { Move } from "../../engine/events/move.ts";
import { flatMap } from "../../engine/lists.ts";
import type { Mechanic } from "../../engine/rulebook.ts";
import type { Id } from "../../engine/state/ids.ts";
import { objectOf } from "../../engine/state/read.ts";
import type { History } from "../../engine/state/state.ts";
import "./ir.ts";

function arrivalOf(history: History | null, id: Id): Move | undefined {
  for (let moment = history; moment; moment = moment.earlier) {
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
      words: () => fact("the number of such spells that have been cast this game"),
    },
  },
  selectors: {
    involved: {
      reads: ["anything"],
      select: (ctx, { event, when }) =>
        flatMap(occurrences(ctx, event, historyOf(ctx, when)), ({ object }) => idsIn(object)),
    },
  },
  filters: {
    arrived: {
      reads: ({ thisCombat }) => (thisCombat ? ["history", "source", "turn"] : ["history", "source"]),
      test: (ctx, { from, verb, by, byThisAbility, thisCombat }, id) => {
        const move = arrivalOf(historyOf(ctx, thisCombat ? "this combat" : "this turn"), id);
        if (!move || (verb && verb !== move.verb) || (by && !fits(ctx, by, move.player))) return false;
        if (byThisAbility && !isCausedByThisAbility(ctx, move)) return false;
        return !from || (move.from !== null && from.includes(move.from));
      },
      words: (_ctx, { from, verb, by, byThisAbility, thisCombat }) => [
        "was",
        verb || by || byThisAbility
          ? undefined
          : `put there ${from ? `from ${zonesText(from)} ` : ""}this ${thisCombat ? "combat" : "turn"}`,
      ],
    },
  },
} satisfies Mechanic;
