/** Whether the cost of a proposed spell could be paid, and which choices that depends on. */

import type { Cost } from "../../ir/cost.ts";
import type { Selector } from "../../ir/selector.ts";
import { everythingThatFits } from "../characteristics/evaluate/fits.ts";
import { ownOf } from "../characteristics/own-effects.ts";
import { inForce } from "../characteristics/view.ts";
import type { Context } from "../context.ts";
import { copyContext, outcomeOf } from "../context.ts";
import { canPayTotal } from "../costs/pay.ts";
import { totalOf } from "../costs/total.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import { dependsOnTargets } from "../stack/targets.ts";
import type { Id, ObjectId } from "../state/ids.ts";
import { dependsOnAnnouncement } from "./dependent-choices.ts";
import { whyProhibited } from "./restrictions.ts";
import { additionalCostsOf, baseCost, costChanges, termsOf } from "./spell-cost.ts";
import type { Way } from "./ways.ts";
import { fitsOffers } from "./ways.ts";

/** Whether that cost, once increased and reduced, could be paid for the spell `ctx.source`. */
export function canPayForSpell(ctx: Context, way: Way, cost: Cost): boolean {
  return canPayTotal(ctx, totalOf(ctx, cost, costChanges(ctx, way)), termsOf(ctx, way));
}

const NOTHING_ANNOUNCED = { announced: outcomeOf([]) };

/** A context for each object that the way lets the caster pick. Otherwise they pick nothing, or all that an additional cost allows. */
function announceable(ctx: Context, { manner: { announces } }: Way): Context[] {
  if (!announces && additionalCostsOf(ctx).every(({ node }) => !node.announces))
    return [copyContext(ctx, { memory: NOTHING_ANNOUNCED })];
  const all = (choice: Selector<"choose">): Id[] => everythingThatFits(ctx, choice.filter);
  const optional = flatMap(additionalCostsOf(ctx), ({ node }) =>
    node.announces?.max === "any" ? [all(node.announces)] : [],
  );
  const picks = announces
    ? [...all(announces).map((id) => [id]), ...(announces.min === 0 ? [[]] : [])]
    : [[], ...optional];
  return picks.map((ids) => copyContext(ctx, { memory: { announced: outcomeOf(ids) } }));
}

/** Whether the cost could be paid, with `extra` and with the least that can still be chosen. */
export function canAfford(ctx: Context, way: Way, extra: Cost): boolean {
  let costs: Cost[] = [[...baseCost(ctx, way), ...extra]];
  for (const { node } of additionalCostsOf(ctx)) {
    if (!node.optional) costs = flatMap(costs, (cost) => node.options.map((option) => [...cost, ...option.cost]));
  }
  return announceable(ctx, way).some((each) => costs.some((cost) => canPayForSpell(each, way, cost)));
}

/** Whether the cost, or the permission to cast it that way, depends on the targets. */
export function costDependsOnTargets({ game, source }: Context, way: Way): boolean {
  return (
    [way.permission.spell, way.alternative.spell].some(dependsOnTargets) ||
    ownOf(game, source, "ownCostChange").some(({ ability }) => dependsOnTargets(ability)) ||
    ownOf(game, source, "ownAdditionalCost").some(({ node }) => dependsOnTargets(node.options)) ||
    inForce(game, "spellCostChange").some(({ node }) => dependsOnTargets(node))
  );
}

/** Whether paying an optional cost, or naming a greater X, may make the rest of the cost less. */
export function mayCostLess(ctx: Context): boolean {
  return (
    additionalCostsOf(ctx).some(({ node }) => node.discount !== undefined || node.announces !== undefined) ||
    ownOf(ctx.game, ctx.source, "ownCostChange").some(({ ability, node }) =>
      dependsOnAnnouncement(node.change.change === "more" ? ability.condition : ability),
    ) ||
    inForce(ctx.game, "spellCostChange").some(({ node }) => dependsOnAnnouncement(node.affected))
  );
}

/** 601.3a, 601.3e: whether the spell, as it stands, is one that can't be cast that way. */
export function isDisallowedAsProposed(game: Game, way: Way, spell: ObjectId): boolean {
  return !fitsOffers(way, spell) || whyProhibited(game, way.player, spell).length > 0;
}
