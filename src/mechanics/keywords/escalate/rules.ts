import type { Chosen } from "../../../engine/casting/actions.ts";
import { ownOf } from "../../../engine/characteristics/own-effects.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Context } from "../../../engine/context.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import "./ir.ts";

function escalated(ctx: Context, chosen: Chosen): Chosen {
  const extra = chosen.instructions.filter((each) => "text" in each).slice(1);
  const costs = flatMap(ownOf(ctx.game, ctx.source, "escalate"), ({ node }) => flatMap(extra, () => node.cost));
  if (costs.length === 0) return chosen;
  ctx.game.log?.say(
    `Each mode of ${nameOf(ctx.game, ctx.source)} beyond the first adds its escalate cost.`,
    "702.120a",
  );
  return { ...chosen, cost: [...chosen.cost, ...costs] };
}

export const escalate = {
  statics: { escalate: { phrase: null } },
  hooks: { spellInstructions: escalated },
} satisfies Mechanic;
