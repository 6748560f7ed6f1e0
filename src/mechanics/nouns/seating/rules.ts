import { selectPlayers } from "../../../engine/characteristics/evaluate/select.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { playersFrom } from "../../../engine/state/players.ts";
import "./ir.ts";

export const seating = {
  selectors: {
    neighbor: {
      reads: ["anything"],
      select: (ctx, { of, side }) =>
        flatMap(selectPlayers(ctx, of), (player) => {
          const others = playersFrom(ctx.game, player).filter((each) => each !== player);
          return side === "left" ? others.slice(0, 1) : others.slice(-1);
        }),
    },
  },
} satisfies Mechanic;
