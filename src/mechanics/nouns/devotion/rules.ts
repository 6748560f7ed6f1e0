import { inspect } from "../../../engine/characteristics/evaluate/select.ts";
import { characteristicsOf, copiableValuesOf } from "../../../engine/characteristics/view.ts";
import { listed } from "../../../engine/characteristics/words/names.ts";
import { groupText } from "../../../engine/characteristics/words/nouns.ts";
import { fact, factIfWorded, whole } from "../../../engine/characteristics/words/wording.ts";
import type { Context } from "../../../engine/context.ts";
import { recall } from "../../../engine/context.ts";
import { ACTIVATION_COST } from "../../../engine/costs/activation.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { isObject } from "../../../engine/state/ids.ts";
import { sortAbilities } from "../../../engine/state/sorted-abilities.ts";
import type { Selector } from "../../../ir/selector.ts";
import { COLOR_NAMES } from "../../../ir/terms.ts";
import "./ir.ts";

/** 700.5a: it is counted before any effect takes abilities away. */
function addedDevotion(ctx: Context, permanents: Selector): number {
  const statics = flatMap(
    inspect(ctx, permanents).filter(isObject),
    (id) => sortAbilities(copiableValuesOf(ctx.game, id).abilities).static,
  );
  return flatMap(statics, ({ effects }) => effects).reduce(
    (sum, node) => sum + (node.kind === "addsDevotion" ? node.amount : 0),
    0,
  );
}

export const devotion = {
  statics: { addsDevotion: { phrase: null } },
  amounts: {
    activationSymbols: {
      reads: ["source"],
      value: (ctx, { color }) =>
        (recall(ctx, ACTIVATION_COST).words ?? []).filter((types) => types.includes(color)).length,
      words: (_ctx, { color }) => fact(`the number of ${COLOR_NAMES[color]} mana symbols in its cost`),
    },
    manaSymbols: {
      reads: ["mana cost"],
      value: (ctx, { colors, among, isDevotion }) =>
        (isDevotion ? addedDevotion(ctx, among) : 0) +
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
