import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import type { Context } from "../../../engine/context.ts";
import { execute } from "../../../engine/effects/execute.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";
import type { Replacement } from "../../../ir/static.ts";
import { enteringWith } from "../shared/entering-rules.ts";
import "./ir.ts";

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    /** 702.82b, as they were on the battlefield. */
    devoured: readonly ObjectId[];
  }
}

function devour(ctx: Context, { each, food }: Replacement<"devour">): number {
  const { game, source } = ctx;
  const eaten = execute(ctx, {
    kind: "sacrifice",
    objects: { kind: "choose", filter: food, min: 0, max: "any" },
  }).entities;
  markObject(game, source, { devoured: [...(objectOf(game, source).marks.devoured ?? []), ...eaten] });
  return eaten.length * (each === "as many" ? eaten.length : each);
}

export const devourRules = {
  replacements: { devour: enteringWith<"devour">(devour) },
  amounts: {
    devoured: {
      reads: ["anything"],
      value: (ctx, { filter }) =>
        (objectOf(ctx.game, ctx.source).marks.devoured ?? []).filter((id) => fits(ctx, filter, id)).length,
      words: null,
    },
  },
} satisfies Mechanic;
