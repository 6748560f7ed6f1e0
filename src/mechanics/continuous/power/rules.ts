import { measureOf } from "../../../engine/characteristics/evaluate/amount.ts";
import { characteristicsOf } from "../../../engine/characteristics/view.ts";
import type { Context } from "../../../engine/context.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { Id } from "../../../engine/state/ids.ts";

function base(ctx: Context, id: Id, stat: "power" | "toughness"): number | null {
  const now = measureOf(ctx, { kind: stat }, id);
  return now === null ? null : (characteristicsOf(ctx.game, id).unmodified?.[stat] ?? now);
}

export const powerChanges = {
  measures: {
    basePower: {
      reads: ["power and toughness", "types"],
      value: (ctx, _node, id) => base(ctx, id, "power"),
      words: (_node, value) => `base power ${value}`,
    },
    baseToughness: {
      reads: ["power and toughness", "types"],
      value: (ctx, _node, id) => base(ctx, id, "toughness"),
      words: (_node, value) => `base toughness ${value}`,
    },
  },
} satisfies Mechanic;
