import { amountOf } from "../../../engine/characteristics/evaluate/amount.ts";
import { characteristicsOf, controllerOf } from "../../../engine/characteristics/view.ts";
import type { Context } from "../../../engine/context.ts";
import { contextFor } from "../../../engine/context.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { isObject, type ObjectId } from "../../../engine/state/ids.ts";
import { isKind, walk } from "../../../ir/node.ts";
import type { Modification } from "../../../ir/static.ts";
import "./ir.ts";

function pointsOfBushido({ game }: Context, id: ObjectId): number {
  let points = 0;
  for (const ability of characteristicsOf(game, id).abilities) {
    if (ability.kind !== "keyword" || ability.keyword !== "bushido") continue;
    walk(ability, (node) => {
      if (isKind<Modification<"boost">>(node, "boost"))
        points += amountOf(contextFor(game, id, controllerOf(game, id), ability), node.power);
    });
  }
  return points;
}

export const bushido = {
  measures: {
    bushido: {
      reads: ["anything"],
      value: (ctx, _node, id) => (isObject(id) ? pointsOfBushido(ctx, id) : null),
      words: (_node, value) => `${value} points of bushido`,
    },
  },
} satisfies Mechanic;
