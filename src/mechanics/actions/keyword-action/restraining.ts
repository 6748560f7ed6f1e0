import { selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import { nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, copyContext, outcomeOf, remember } from "../../../engine/context.ts";
import { beginEffects } from "../../../engine/effects/continuous.ts";
import type { EffectHandler } from "../../../engine/rulebook.ts";
import type { Id } from "../../../engine/state/ids.ts";
import { recalling } from "../../../ir/build.ts";
import type { Duration } from "../../../ir/duration.ts";
import { type Selector, YOU } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import { isAllowedFor, takeKeywordActionOn } from "./rules.ts";

export const THOSE: Selector = recalling("those acted on");
const UNTIL_NEXT_TURN: Duration = { lasts: "until next turn", of: YOU };

/** A context in which `THOSE` stands for them, so that an effect on the rules keeps to them. */
export function withThose(ctx: Context, ids: readonly Id[]): Context {
  const own = copyContext(ctx);
  remember(own, "those acted on", outcomeOf(ids));
  return own;
}

/** Goading and detaining, which last until the next turn of the ability's controller. */
export function restraining<K extends "goad" | "detain">(
  action: K,
  rule: RuleNumber,
  effects: readonly Static[],
): EffectHandler<K> {
  return {
    run: (ctx, node) =>
      takeKeywordActionOn(ctx, action, selectPermanents(ctx, node.of), (ids) => {
        if (ids.length === 0) return outcomeOf(ids);
        ctx.game.log?.say(`${nameOf(ctx.game, ctx.controller)} ${action}s ${namesOf(ctx.game, ids)}.`, rule);
        beginEffects(withThose(ctx, ids), effects, UNTIL_NEXT_TURN);
        return outcomeOf(ids);
      }),
    possible: (ctx, node) => isAllowedFor(ctx, action, node.of),
    phrase: () => action,
  };
}
