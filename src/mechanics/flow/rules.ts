import { nameOf } from "../../engine/characteristics/words/names.ts";
import { fact } from "../../engine/characteristics/words/wording.ts";
import { type Context, DONE, NOT_DONE, recall, remember } from "../../engine/context.ts";
import { askYesNo } from "../../engine/decisions/ask.ts";
import { whileWanted } from "../../engine/effects/rounds.ts";
import { LimitReached } from "../../engine/illegal.ts";
import type { Mechanic } from "../../engine/rulebook.ts";
import { markGame } from "../../engine/state/write.ts";
import "./ir.ts";

declare module "../../engine/state/state.ts" {
  interface GameMarks {
    /** By source and ability. They count only in that turn. */
    tallies: { readonly turn: number; readonly counts: Readonly<Record<string, number>> };
  }
}

const AGAIN = "again";
const ROUND = "round of the process";
const EVENTS = "events before the round";
const MAX_ROUNDS = 1000;

const keyOf = (ctx: Context): string => `${ctx.source} ${ctx.ability?.text ?? ""}`;

function talliesNow({ game }: Context): Readonly<Record<string, number>> {
  const { tallies } = game.state.marks;
  return tallies?.turn === game.state.turn.number ? tallies.counts : {};
}

export const flow = {
  effects: {
    process: {
      run: (ctx, { effect }) => {
        return whileWanted(ctx, effect, (round) => {
          if (round === MAX_ROUNDS) throw new LimitReached(`A process was repeated ${MAX_ROUNDS} times without end.`);
          const isWanted = round === 0 || recall(ctx, AGAIN).done;
          remember(ctx, AGAIN, NOT_DONE);
          remember(ctx, ROUND, { ...DONE, amount: round });
          remember(ctx, EVENTS, { ...DONE, amount: ctx.game.state.eventCount });
          return isWanted;
        });
      },
      phrase: null,
    },
    again: {
      run: (ctx, { optional, once }) => {
        const { game, actor: player } = ctx;
        if (once && recall(ctx, ROUND).amount > 0) return NOT_DONE;
        const about = (): string => `whether to repeat the process for ${nameOf(game, ctx.source)}`;
        // After a round in which nothing happened, nothing would happen in another.
        const isIdle = game.state.eventCount === recall(ctx, EVENTS).amount;
        if (optional && (isIdle || !askYesNo(game, { purpose: "may", player, about, assumed: false }))) return NOT_DONE;
        remember(ctx, AGAIN, DONE);
        game.log?.listener?.({ kind: "repeating", player });
        return DONE;
      },
      phrase: () => "repeat the process",
    },
    tally: {
      run: (ctx) => {
        const counts = talliesNow(ctx);
        const tallies = {
          turn: ctx.game.state.turn.number,
          counts: { ...counts, [keyOf(ctx)]: (counts[keyOf(ctx)] ?? 0) + 1 },
        };
        markGame(ctx.game, { tallies });
        return DONE;
      },
      phrase: null,
    },
  },
  amounts: {
    tallied: {
      reads: ["anything"],
      value: (ctx) => talliesNow(ctx)[keyOf(ctx)] ?? 0,
      words: () => fact("the number of times that this ability has resolved this turn"),
    },
  },
} satisfies Mechanic;
