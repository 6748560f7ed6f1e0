import { fits } from "../../../engine/evaluate/fits.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { inForce } from "../../../engine/view/view.ts";
import "./ir.ts";

export const legendRule = {
  statics: { outsideLegendRule: { phrase: () => "The legend rule does not apply to those permanents" } },
  hooks: {
    ignoresLegendRule: (game, id) =>
      inForce(game, "outsideLegendRule").some(({ ctx, node }) => fits(ctx, node.permanents, id)),
  },
} satisfies Mechanic;
