import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { DONE, outcomeOf, remember } from "../../../engine/context.ts";
import { askWord } from "../../../engine/decisions/ask.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { apnapOrder, areOpponents } from "../../../engine/state/players.ts";

const SIDES = ["friend", "foe"] as const;

export const friendOrFoe = {
  effects: {
    friendOrFoe: {
      run: (ctx) => {
        const { game, actor } = ctx;
        const players = apnapOrder(game);
        const sides = players.map((player) => {
          const assumed = areOpponents(game, actor, player) ? SIDES.toReversed() : SIDES;
          return askWord(game, actor, () => `whether ${nameOf(game, player)} is a friend or a foe`, assumed);
        });
        for (const side of SIDES) remember(ctx, side, outcomeOf(players.filter((_player, at) => sides[at] === side)));
        return DONE;
      },
      phrase: () => "choose friend or foe",
    },
  },
} satisfies Mechanic;
