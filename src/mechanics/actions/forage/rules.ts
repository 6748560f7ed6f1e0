import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { execute } from "../../../engine/effects/execute.ts";
import { isPossible } from "../../../engine/effects/possible.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { ofSubtype } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { chosen, OWN_PERMANENT, ownCardIn } from "../../casting/costs/ir.ts";
import { asAction } from "../keyword-action/rules.ts";
import "./ir.ts";

const FORAGING: Effect = {
  kind: "either",
  options: [
    { text: "exile three cards", effect: { kind: "move", objects: chosen(3, ownCardIn("graveyard")), to: "exile" } },
    {
      text: "sacrifice a Food",
      effect: { kind: "sacrifice", objects: chosen(1, OWN_PERMANENT, ofSubtype("Food")) },
    },
  ],
};

export const forage = {
  effects: {
    forage: asAction<"forage">(
      "forage",
      {
        run: (ctx) => {
          const outcome = execute(ctx, FORAGING);
          if (outcome.done) ctx.game.log?.say(`${nameOf(ctx.game, ctx.actor)} has foraged.`, "701.61a");
          return outcome;
        },
        possible: (ctx) => isPossible(ctx, FORAGING),
        phrase: () => "forage",
      },
      { needsSuccess: true },
    ),
  },
} satisfies Mechanic;
