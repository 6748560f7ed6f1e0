import { mayCastNow, offerFrom } from "../../../engine/casting/resolving.ts";
import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { DONE, outcomeOf, remember } from "../../../engine/context.ts";
import { execute } from "../../../engine/effects/execute.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { exists, topOfLibrary } from "../../../engine/state/read.ts";
import { recalling } from "../../../ir/build.ts";
import type { Filter } from "../../../ir/filter.ts";
import { SELF, type Selector } from "../../../ir/selector.ts";
import { FREE } from "../../casting/play/ir.ts";
import "./ir.ts";

export const ripple = {
  effects: {
    ripple: {
      run: (ctx, { count }) => {
        const { game } = ctx;
        const cards = topOfLibrary(game, ctx.actor, count);
        remember(ctx, "rippled", outcomeOf(cards));
        const objects: Selector = recalling("rippled");
        execute(ctx, { kind: "reveal", objects });
        const alike: Filter = { kind: "shares", trait: "name", with: SELF };
        for (const card of cards) if (fits(ctx, alike, card)) mayCastNow(ctx, card, offerFrom(ctx, FREE));
        remember(ctx, "rippled", outcomeOf(cards.filter((card) => exists(game, card))));
        execute(ctx, { kind: "move", objects, to: "library", position: "bottom", order: "any" });
        return DONE;
      },
      phrase: (_ctx, { count }) => `reveal the top ${count} cards`,
    },
  },
} satisfies Mechanic;
