import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { description } from "../../../engine/characteristics/words/nouns.ts";
import { factIfWorded, whole } from "../../../engine/characteristics/words/wording.ts";
import { followAsItEnters } from "../../../engine/effects/as-it-enters.ts";
import type { Mechanic, ReplacementHandler } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";
import type { Selector } from "../../../ir/selector.ts";
import { enteringWith } from "../shared/entering-rules.ts";
import "./ir.ts";

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    /** 702.82b, as they were on the battlefield. */
    devoured: readonly ObjectId[];
  }
}

const devour: ReplacementHandler<"devour"> = {
  changesCounters: true,
  explainsItself: true,
  apply: (ctx, node, event, effect) => {
    if (event.kind !== "move") return [event];
    const { game, source } = ctx;
    const objects: Selector = { kind: "choose", filter: node.food, min: 0, max: "any" };
    const { move, outcome } = followAsItEnters(ctx, { kind: "sacrifice", objects }, event);
    const eaten = outcome.entities;
    markObject(game, source, { devoured: [...(objectOf(game, source).marks.devoured ?? []), ...eaten] });
    const count = eaten.length * (node.each === "as many" ? eaten.length : node.each);
    return enteringWith<"devour">(() => count).apply(ctx, node, move, effect);
  },
};

export const devourRules = {
  replacements: { devour },
  amounts: {
    devoured: {
      reads: ["anything"],
      value: (ctx, { filter }) =>
        (objectOf(ctx.game, ctx.source).marks.devoured ?? []).filter((id) => fits(ctx, filter, id)).length,
      words: (ctx, { filter }) =>
        factIfWorded(
          whole`the number of ${description(ctx, filter, true)} that ${nameOf(ctx.game, ctx.source)} devoured`,
          "702.82b",
        ),
    },
  },
} satisfies Mechanic;
