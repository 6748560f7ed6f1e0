import { includes } from "../../../engine/characteristics/evaluate/fits.ts";
import { eventsThisTurn } from "../../../engine/characteristics/evaluate/history.ts";
import { idsIn, occurrences } from "../../../engine/characteristics/evaluate/patterns.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import "./ir.ts";

export const latestEvents = {
  selectors: {
    latestOf: {
      reads: ["anything"],
      select: (ctx, { event }) => idsIn(occurrences(ctx, event, ctx.game.state.history)[0]?.object),
    },
  },
  amounts: {
    countersPutThisWay: {
      reads: ["anything"],
      value: (ctx, node) =>
        eventsThisTurn(ctx.game.state.history, "putCounters")
          .filter(
            ({ on, counter, cause }) =>
              cause === ctx.stackObject && counter === node.counter && includes(ctx, node.on, on),
          )
          .reduce((sum, { amount }) => sum + amount, 0),
      words: (_ctx, { counter }) => fact(`the number of ${counter} counters that were put on this way`),
    },
  },
} satisfies Mechanic;
