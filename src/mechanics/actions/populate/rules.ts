import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { NOT_DONE } from "../../../engine/context.ts";
import { askOne } from "../../../engine/decisions/ask.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { copyOf, createTokens } from "../create/tokens.ts";
import { creaturesOf } from "../keyword-action/permanents.ts";
import { asAction } from "../keyword-action/rules.ts";
import "./ir.ts";

export const populate = {
  effects: {
    populate: asAction<"populate">("populate", {
      run: (ctx, { arrival }) => {
        const { game, actor } = ctx;
        const tokens = creaturesOf(ctx).filter((id) => objectOf(game, id).nature === "token");
        const original = askOne(game, actor, () => "a creature token to copy", tokens);
        if (original === undefined) {
          game.log?.didNot(`${nameOf(game, actor)} has no creature token to populate.`, "701.36b");
          return NOT_DONE;
        }
        game.log?.say(`${nameOf(game, actor)} populates, copying ${nameOf(game, original)}.`, "701.36a");
        return createTokens(ctx, [copyOf(ctx, original, [])], arrival);
      },
      phrase: () => "populate",
    }),
  },
} satisfies Mechanic;
