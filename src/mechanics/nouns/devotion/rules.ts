import { inspect } from "../../../engine/characteristics/evaluate/select.ts";
import { characteristicsOf } from "../../../engine/characteristics/view.ts";
import { listed } from "../../../engine/characteristics/words/names.ts";
import { groupText } from "../../../engine/characteristics/words/nouns.ts";
import { factIfWorded, whole } from "../../../engine/characteristics/words/wording.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { COLOR_NAMES } from "../../../ir/terms.ts";
import "./ir.ts";

export const devotion = {
  amounts: {
    manaSymbols: {
      reads: ["mana cost"],
      value: (ctx, { colors, among }) =>
        flatMap(inspect(ctx, among), (id) => characteristicsOf(ctx.game, id).manaCost ?? []).filter(
          (mana) => "types" in mana && colors.some((color) => mana.types.includes(color)),
        ).length,
      words: (ctx, { colors, among }) =>
        factIfWorded(
          whole`the number of ${listed(
            colors.map((color) => COLOR_NAMES[color]),
            "or",
          )} mana symbols among ${groupText(ctx, among)}`,
          "700.5",
        ),
    },
  },
} satisfies Mechanic;
