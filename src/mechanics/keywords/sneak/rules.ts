import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { enterAttacking } from "../../../engine/combat/enter.ts";
import { DONE, recall } from "../../../engine/context.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { updateObject } from "../../../engine/state/write.ts";
import "./ir.ts";

export const sneak = {
  effects: {
    sneakIn: {
      run: (ctx) => {
        const { game, source } = ctx;
        const returned = recall(ctx, "announced").entities;
        updateObject(game, source, { tapped: true });
        enterAttacking(
          game,
          source,
          flatMap(returned, (id) => objectOf(game, id).marks.attack?.defender ?? []),
        );
        game.log?.say(
          `${nameOf(game, source)} was cast for its sneak cost, so it enters tapped and attacking.`,
          "702.190b",
        );
        return DONE;
      },
      phrase: null,
    },
  },
} satisfies Mechanic;
