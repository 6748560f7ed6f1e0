import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { inForce } from "../../../engine/characteristics/view.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import "./ir.ts";

export const legendRule = {
  statics: { outsideLegendRule: { phrase: () => "The legend rule does not apply to those permanents" } },
  hooks: {
    ignoresLegendRule: (game, id) =>
      inForce(game, "outsideLegendRule").some(({ ctx, node }) => fits(ctx, node.permanents, id)),
  },
} satisfies Mechanic;
