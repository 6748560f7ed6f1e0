import { type Context, DONE } from "../../engine/context.ts";
import type { Mechanic } from "../../engine/rulebook.ts";
import { markGame } from "../../engine/state/write.ts";
import "./ir.ts";

declare module "../../engine/state/state.ts" {
  interface GameMarks {
    /** By source and ability. They count only in that turn. */
    tallies: { readonly turn: number; readonly counts: Readonly<Record<string, number>> };
  }
}

const keyOf = (ctx: Context): string => `${ctx.source} ${ctx.ability?.text ?? ""}`;

function talliesNow({ game }: Context): Readonly<Record<string, number>> {
  const { tallies } = game.state.marks;
  return tallies?.turn === game.state.turn.number ? tallies.counts : {};
}

export const flow = {
  effects: {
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
    },
  },
  amounts: { tallied: (ctx) => talliesNow(ctx)[keyOf(ctx)] ?? 0 },
} satisfies Mechanic;
