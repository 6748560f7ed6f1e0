import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { includes } from "../../../engine/characteristics/evaluate/fits.ts";
import { inForce } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { affectedText } from "../../../engine/combat/statics.ts";
import type { Context } from "../../../engine/context.ts";
import type { Proposal } from "../../../engine/effects/execute.ts";
import { endEffect } from "../../../engine/events/durations.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { counterCount } from "../../../engine/state/read.ts";
import type { Effect } from "../../../ir/effect.ts";
import { SELF } from "../../../ir/selector.ts";
import { putEvent } from "../counters/verbs.ts";
import { isAllowedFor, takeKeywordAction } from "../keyword-action/rules.ts";
import "./ir.ts";

/** 701.46a */
function adapt(ctx: Context, node: Effect<"adapt">): Proposal {
  const { game, source } = ctx;
  const waivers = inForce(game, "adaptsAnyway").filter((each) => includes(each.ctx, each.node.affected, source));
  for (const { timestamp } of waivers) endEffect(game, timestamp);
  if (waivers.length === 0 && counterCount(game, source, "+1/+1") > 0) {
    game.log?.didNot(`${nameOf(game, source)} has a +1/+1 counter, so adapting gives it none.`, "701.46a");
    return { events: [] };
  }
  game.log?.say(`${nameOf(game, source)} adapts.`, "701.46a");
  return { events: [putEvent(ctx, source, "+1/+1", quantity(ctx, node.amount))] };
}

export const adaptRules = {
  statics: {
    adaptsAnyway: {
      phrase: (ctx, { affected }) =>
        `${affectedText(ctx, affected)} will next adapt as though it had no +1/+1 counters`,
    },
  },
  effects: {
    adapt: {
      run: (ctx, node) => takeKeywordAction(ctx, { action: "adapt", object: ctx.source }, () => adapt(ctx, node)),
      possible: (ctx) => isAllowedFor(ctx, "adapt", SELF),
      phrase: () => "adapt",
    },
  },
} satisfies Mechanic;
