import { fact } from "../../engine/characteristics/words/wording.ts";
import type { Outcome } from "../../engine/context.ts";
import { type Context, DONE, remember } from "../../engine/context.ts";
import { combined, execute } from "../../engine/effects/execute.ts";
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
const MAX_ROUNDS = 1000;

const keyOf = (ctx: Context): string => `${ctx.source} ${ctx.ability?.text ?? ""}`;

function talliesNow({ game }: Context): Readonly<Record<string, number>> {
  const { tallies } = game.state.marks;
  return tallies?.turn === game.state.turn.number ? tallies.counts : {};
}

export const flow = {
  effects: {
    process: {
      run: (ctx, node) => {
        const before = ctx.memory;
        const rounds: Outcome[] = [];
        do {
          if (rounds.length === MAX_ROUNDS)
            throw new LimitReached(`A process was repeated ${MAX_ROUNDS} times without end.`);
          ctx.memory = before;
          rounds.push(execute(ctx, node.effect));
        } while (ctx.memory[AGAIN]);
        return combined(rounds);
      },
      phrase: null,
    },
    again: {
      run: (ctx) => {
        remember(ctx, AGAIN, DONE);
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
