import { select } from "../../engine/characteristics/evaluate/select.ts";
import { begin } from "../../engine/effects/execute.ts";
import { andThen } from "../../engine/effects/stages.ts";
import type { Mechanic } from "../../engine/rulebook.ts";
import { targetsOf } from "../../engine/stack/announce.ts";
import { type Id, isObject } from "../../engine/state/ids.ts";
import { objectOf } from "../../engine/state/read.ts";
import { markObject } from "../../engine/state/write.ts";
import "./ir.ts";

declare module "../../engine/state/object.ts" {
  interface ObjectMarks {
    exiledForToken: readonly Id[];
  }
}

export const linkedAbilities = {
  effects: {
    linkingTokens: {
      run: (ctx, { effect, cards }) =>
        andThen(begin(ctx, effect), (outcome) => {
          const exiledForToken = select(ctx, cards);
          for (const token of outcome.entities.filter(isObject)) markObject(ctx.game, token, { exiledForToken });
          return outcome;
        }),
      phrase: () => "create a token",
    },
  },
  selectors: {
    targetedBy: {
      reads: ["anything"],
      select: ({ game, source }, node) =>
        game.state.objects.flatMap(({ stack }) =>
          stack?.frame.source === source && stack.ability?.text === node.ability ? targetsOf(stack.parts) : [],
        ),
    },
    exiledForToken: {
      reads: ["anything"],
      select: ({ game, source }) => objectOf(game, source).marks.exiledForToken ?? [],
    },
  },
} satisfies Mechanic;
