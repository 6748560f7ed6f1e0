import { inspect } from "../../../engine/characteristics/evaluate/select.ts";
import { characteristicsOf } from "../../../engine/characteristics/view.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import "./ir.ts";

export const devotion = {
  amounts: {
    manaSymbols: (ctx, { colors, among }) =>
      flatMap(inspect(ctx, among), (id) => characteristicsOf(ctx.game, id).manaCost ?? []).filter(
        (mana) => "types" in mana && colors.some((color) => mana.types.includes(color)),
      ).length,
  },
} satisfies Mechanic;
