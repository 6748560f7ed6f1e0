/** Costs that are paid with any objects whose mana values or powers add up to enough. */

import { measureOf, quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { everythingThatFits } from "../../../engine/characteristics/evaluate/fits.ts";
import { nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, NOT_DONE, type Outcome, outcomeOf, remember } from "../../../engine/context.ts";
import { askEntities } from "../../../engine/decisions/ask.ts";
import { execute } from "../../../engine/effects/execute.ts";
import { refusal, refuse } from "../../../engine/illegal.ts";
import type { Id } from "../../../engine/state/ids.ts";
import type { Amount, Measure } from "../../../ir/amount.ts";
import { recalling } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";

interface TotalCost {
  readonly among: Filter;
  readonly measure: Measure;
  /** What is done to the objects that were chosen. */
  readonly effect: (chosen: Selector) => Effect;
  /** The words before the number: "collect evidence". */
  readonly words: string;
  readonly rule: RuleNumber;
  readonly afterPaying: (ctx: Context, chosen: readonly Id[]) => void;
}

interface WithLeast {
  readonly least: Amount;
}

export interface TotalHandler {
  run(ctx: Context, node: WithLeast): Outcome;
  possible(ctx: Context, node: WithLeast): boolean;
  phrase(ctx: Context, node: WithLeast): string;
}

const CHOSEN = "chosen for their total";

export function reachingTotal({ among, measure, effect, words, rule, afterPaying }: TotalCost): TotalHandler {
  const payment = effect(recalling(CHOSEN));
  const total = (ctx: Context, ids: readonly Id[]): number =>
    ids.reduce((sum, id) => sum + (measureOf(ctx, measure, id) ?? 0), 0);
  const phrase = (ctx: Context, node: WithLeast): string => `${words} ${quantity(ctx, node.least)}`;

  /** The first candidates that reach the total. Undefined if all of them don't. */
  function enough(ctx: Context, node: WithLeast): Id[] | undefined {
    const least = quantity(ctx, node.least);
    const ids: Id[] = [];
    for (const id of everythingThatFits(ctx, among)) if (total(ctx, ids) < least && total(ctx, [id]) > 0) ids.push(id);
    return total(ctx, ids) >= least ? ids : undefined;
  }

  function run(ctx: Context, node: WithLeast): Outcome {
    const { game, actor: player } = ctx;
    const assumed = enough(ctx, node);
    if (!assumed) return NOT_DONE;
    const candidates = everythingThatFits(ctx, among);
    const about = (): string => `how to ${phrase(ctx, node)}`;
    const allows = (ids: readonly Id[]): boolean => total(ctx, ids) >= quantity(ctx, node.least);
    const [min, max] = [Math.min(1, assumed.length), candidates.length];
    const ids = askEntities(game, { purpose: "choose", player, about, candidates, min, max, assumed, allows, rule });
    if (!allows(ids))
      refuse(refusal(`With ${namesOf(game, ids)}, ${nameOf(game, player)} can't ${phrase(ctx, node)}.`, rule));
    remember(ctx, CHOSEN, outcomeOf(ids));
    execute(ctx, payment);
    afterPaying(ctx, ids);
    return { ...outcomeOf(ids), done: true };
  }

  return { run, possible: (ctx, node) => enough(ctx, node) !== undefined, phrase };
}
