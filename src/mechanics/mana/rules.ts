import type { Context } from "../../engine/context.ts";
import { amountOf } from "../../engine/evaluate/amount.ts";
import { fits } from "../../engine/evaluate/fits.ts";
import { inspect, selectPlayers } from "../../engine/evaluate/select.ts";
import { type ManaUnit, poolOf } from "../../engine/mana/pool.ts";
import type { Mechanic } from "../../engine/rulebook.ts";
import { isObject } from "../../engine/state/ids.ts";
import { objectOf } from "../../engine/state/read.ts";
import type { AmountNode } from "../../ir/amount.ts";
import { COLORS } from "../../ir/terms.ts";
import { chosenColors } from "../choices/chosen.ts";
import { commanderIdentity } from "../variants/commander/commanders.ts";
import type { SortOfMana } from "./ir.ts";

function isOfSort(ctx: Context, { types, snow, source }: SortOfMana, unit: ManaUnit): boolean {
  if ((types && !types.includes(unit.type)) || (snow && !unit.snow)) return false;
  return !source || (unit.source !== null && fits(ctx, source, unit.source));
}

function manaSpent(ctx: Context, node: AmountNode<"manaSpent">): number {
  const units = inspect(ctx, node.on)
    .filter(isObject)
    .flatMap((id) => {
      const { cast } = objectOf(ctx.game, id);
      // 707.10: no mana was spent on a copy.
      return cast?.by === null ? [] : (cast?.manaSpent ?? []);
    })
    .filter((unit) => isOfSort(ctx, node, unit));
  if (node.take === "mana") return units.length;
  const counts = COLORS.map((color) => units.filter((unit) => unit.type === color).length);
  return node.take === "colors" ? counts.filter((count) => count > 0).length : Math.max(...counts);
}

export const manaCounting = {
  amounts: {
    manaSpent,
    devotionToChosen: (ctx, { among }) => amountOf(ctx, { kind: "manaSymbols", colors: chosenColors(ctx), among }),
    unspentMana: (ctx, node) =>
      selectPlayers(ctx, node.of).flatMap((player) =>
        poolOf(ctx.game, player).filter((unit) => node.types.includes(unit.type)),
      ).length,
  },
  conditions: {
    inCommanderIdentity: ({ game, controller }, { color }) => commanderIdentity(game, controller).includes(color),
  },
} satisfies Mechanic;
