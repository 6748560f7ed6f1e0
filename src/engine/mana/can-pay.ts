/** Whether mana can be paid, and by which plans. Nothing here asks a player or changes the game. */

import type { CostPart } from "../../ir/cost.ts";
import type { ManaCost } from "../../ir/mana-cost.ts";
import { memoized } from "../../text/memoized.ts";
import { hasTrait } from "../characteristics/by-trait.ts";
import { possiblyInForce } from "../characteristics/view.ts";
import { nameOf, namesOf } from "../characteristics/words/names.ts";
import type { Context } from "../context.ts";
import { copyContext } from "../context.ts";
import { canPayParts } from "../costs/parts.ts";
import { CouldNotTell, orCouldNotTell } from "../could-not-tell.ts";
import { ASSUMING_AGENT, onTrial } from "../game.ts";
import type { Refusal } from "../illegal.ts";
import { attempt, refusal } from "../illegal.ts";
import { flatMap } from "../lists.ts";
import { isIn } from "../state/read.ts";
import { mentions } from "./abilities.ts";
import { HAS_SIDE_EFFECTS } from "./ability-facts.ts";
import { mightPay, surelyPays } from "./available.ts";
import { followPlan, payLifeForSymbols } from "./carry-out.ts";
import { canPayLifeFor } from "./forbidden-payments.ts";
import type { Plan } from "./matching.ts";
import type { ManaNeed } from "./need.ts";
import { needOf } from "./need.ts";
import type { ManaOwed } from "./owed.ts";
import { canBeSpentOn, manaOwed, onlyManaFor, owedText, payableWithLife, sizeOf } from "./owed.ts";
import type { Picks } from "./picks.ts";
import { workablePicks } from "./picks.ts";
import { firstPlanFor, hasAnyPlan, plansFor } from "./plans.ts";
import { HAS_MANA_ABILITY } from "./sources.ts";
import { helperSupplies, manaSupplies } from "./supplies.ts";
import type { Supply } from "./supply.ts";

/** How many plans may run out of trials before the search for one that works is given up. */
const MOST_UNDECIDED = 4;

const involvesTapping = memoized((part: CostPart): boolean =>
  mentions(part, ({ kind }) => kind === "tap" || kind === "tapped" || kind === "untapSymbol"),
);

/** Whether a supply only taps something that the rest of the cost has no use for. */
function needsNoTrial({ rest }: ManaOwed): (supply: Supply) => boolean {
  const limit = rest.some(involvesTapping) ? 0 : HAS_SIDE_EFFECTS;
  return ({ rank }) => rank < limit;
}

/** What to give up for the plan so that the whole cost can be paid, found by trying it. Undefined if nothing will do. */
function picksFor(outer: Context, owed: ManaOwed, life: number, plan: Plan): Picks | undefined {
  if (plan.used.every(needsNoTrial(owed))) return [];
  const sources = flatMap(
    plan.used,
    ({ helper, activations }) => helper?.object ?? activations?.[0]?.frame.source ?? [],
  );
  return workablePicks(outer.game, [outer.source, ...sources], (agent) =>
    onTrial(outer.game, agent, () => {
      const ctx = copyContext(outer);
      const refused = attempt(ctx.game, () => {
        followPlan(ctx, plan);
        payLifeForSymbols(ctx, life);
      });
      ctx.game.agent = ASSUMING_AGENT;
      return !refused && canPayParts(ctx, owed.rest);
    }),
  );
}

export type WorkingPlan = Plan & { readonly picks: Picks };

export function* workingPlans(
  ctx: Context,
  owed: ManaOwed,
  life: number,
  supplies: readonly Supply[],
): Generator<WorkingPlan, undefined> {
  const undecided: CouldNotTell[] = [];
  for (const plan of plansFor(ctx, owed, supplies)) {
    const picks = orCouldNotTell(() => picksFor(ctx, owed, life, plan));
    if (picks instanceof CouldNotTell) undecided.push(picks);
    else if (picks) yield { picks, ...plan };
    if (undecided.length === MOST_UNDECIDED) break;
  }
  if (undecided[0]) throw undecided[0];
}

export function firstWorkingPlan(
  ctx: Context,
  owed: ManaOwed,
  life: number,
  supplies: readonly Supply[],
): WorkingPlan | undefined {
  const plan = firstPlanFor(ctx, owed, supplies);
  if (!plan) return undefined;
  const picks = orCouldNotTell(() => picksFor(ctx, owed, life, plan));
  return picks && !(picks instanceof CouldNotTell)
    ? { used: plan.used, assignments: plan.assignments, picks }
    : workingPlans(ctx, owed, life, supplies).next().value;
}

function hasWorkingPlan(ctx: Context, owed: ManaOwed, life: number, supplies: readonly Supply[]): boolean {
  // Any plan will do here, and to find the preferred one takes several times as long.
  if (ctx.game.usesCaches && hasAnyPlan(ctx, owed, supplies.filter(needsNoTrial(owed)))) return true;
  return firstWorkingPlan(ctx, owed, life, supplies) !== undefined;
}

/** Whether it can be paid, with `life` symbols paid with life, and either way for the Phyrexian symbols in `open`. */
export function canPayWithLifeOrMana(
  ctx: Context,
  owed: ManaOwed,
  life: number,
  open: ManaCost,
  supplies: readonly Supply[],
): boolean {
  if (!canPayLifeFor(ctx, 2 * life)) return false;
  const [symbol, ...others] = open;
  if (!symbol) return hasWorkingPlan(ctx, owed, life, supplies);
  return (
    canPayWithLifeOrMana(ctx, owed, life + 1, others, supplies) ||
    canPayWithLifeOrMana(ctx, { ...owed, mana: [...owed.mana, symbol] }, life, others, supplies)
  );
}

/** A search that found no payment proves nothing if some source had more to give than was listed. */
export function checkNoneCutShort(supplies: readonly Supply[]): void {
  for (const { activations, slots, demands } of supplies) {
    const bound = activations?.[0]?.production.cutShort;
    if (bound && slots.length > demands.length) throw new CouldNotTell(bound);
  }
}

/** The refusal of mana that can't be paid. */
export function unpayable(ctx: Context, owed: ManaOwed, supplies?: readonly Supply[]): Refusal {
  const { game } = ctx;
  const restricted = flatMap(supplies ?? (game.agent.predictMana ? [] : manaSupplies(ctx, owed)), ({ slots }) =>
    flatMap(slots, ({ provenance }) =>
      provenance && !canBeSpentOn(game, provenance, owed) ? (provenance.source ?? []) : [],
    ),
  );
  const note =
    restricted.length > 0 ? ` The mana of ${namesOf(game, [...new Set(restricted)])} can't be spent on this.` : "";
  const rule = owed.purpose.for === "cast" ? "601.2h" : owed.purpose.for === "activate" ? "602.2b" : undefined;
  return refusal(
    `${nameOf(game, ctx.actor)} can't pay ${owedText(ctx, owed.mana)}.${note}`,
    "118.3",
    rule,
    note ? "106.6" : undefined,
  );
}

function isSurelyPayable({ game, source, actor }: Context, { rest, purpose }: ManaOwed, need: ManaNeed): boolean {
  const isSourceNeeded =
    (rest.length > 0 || purpose.for === "activate") &&
    hasTrait(game, source, HAS_MANA_ABILITY) &&
    isIn(game, source, "battlefield");
  return (
    !isSourceNeeded &&
    !rest.some(involvesTapping) &&
    !onlyManaFor(game, purpose) &&
    !possiblyInForce(game, "spendsAsThough").some(({ node }) => node.only) &&
    surelyPays(game, actor, need)
  );
}

/** Whether the actor could pay, if need be by activating mana abilities. It asks nothing and changes nothing. */
export function canPayMana(ctx: Context, owed: ManaOwed): boolean {
  if (sizeOf(owed.mana, ctx.x) === 0) return true;
  // Predicting one source's mana must not come to ask for that of all the others.
  if (ctx.game.agent.predictMana) return false;
  const need = needOf(owed.mana);
  if (isSurelyPayable(ctx, owed, need)) return true;
  const helpers = helperSupplies(ctx, owed);
  if (helpers.length === 0 && !owed.asAny && !mightPay(ctx.game, ctx.actor, need)) return false;
  const supplies = [...manaSupplies(ctx, owed), ...helpers];
  const takesLife = payableWithLife(ctx);
  const withoutPhyrexian = manaOwed(
    owed.mana.filter((symbol) => !takesLife(symbol)),
    owed.rest,
    owed,
  );
  if (canPayWithLifeOrMana(ctx, withoutPhyrexian, 0, owed.mana.filter(takesLife), supplies)) return true;
  checkNoneCutShort(supplies);
  return false;
}
