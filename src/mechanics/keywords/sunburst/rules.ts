import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { enteringWith } from "../shared/entering-rules.ts";
import "./ir.ts";

export const sunburst = {
  replacements: {
    sunburst: enteringWith<"sunburst">(
      (ctx, node) => quantity(ctx, node.amount),
      ({ game, source }) => (objectOf(game, source).base.types.includes("Creature") ? "+1/+1" : "charge"),
    ),
  },
} satisfies Mechanic;
