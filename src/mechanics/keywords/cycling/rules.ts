import { fits, includes } from "../../../engine/characteristics/evaluate/fits.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { isObject } from "../../../engine/state/ids.ts";
import { objectOf, objectsIn } from "../../../engine/state/read.ts";
import "./ir.ts";

export const cycling = {
  filters: {
    beingCycled: {
      reads: ["anything"],
      test: (ctx, _node, id) =>
        objectsIn(ctx.game, "stack").some(
          (each) => objectOf(ctx.game, each).stack?.frame.source === id && fits(ctx, { kind: "cyclingAbility" }, each),
        ),
      words: () => ["is", "being cycled"],
    },
    cyclingAbility: {
      reads: ["anything"],
      test: (ctx, _node, id) => {
        const rule = isObject(id) ? objectOf(ctx.game, id).stack?.ability?.rule : undefined;
        return rule === "702.29a" || rule === "702.29e";
      },
      words: () => ["is", "a cycling ability", "702.29a"],
    },
  },
  amounts: {
    // The record of every ability stays as last known information. A copy has the same source as its original.
    cycledThisGame: {
      reads: ["anything"],
      value: (ctx, { by, card }) =>
        new Set(
          flatMap(ctx.game.state.objects, ({ id, stack }) =>
            stack?.ability &&
            fits(ctx, { kind: "cyclingAbility" }, id) &&
            includes(ctx, by, stack.frame.controller) &&
            fits(ctx, card, stack.frame.source)
              ? [stack.frame.source]
              : [],
          ),
        ).size,
      words: () => fact("the number of times that such a card has been cycled this game"),
    },
  },
} satisfies Mechanic;
