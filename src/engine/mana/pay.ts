/** Automatic payment of mana. */

import type { CostPart } from "../../ir/cost.ts";
import { manaCostText } from "../../ir/mana-cost.ts";
import { quantity } from "../characteristics/evaluate/amount.ts";
import { nameOf } from "../characteristics/words/names.ts";
import type { Context } from "../context.ts";
import { CouldNotTell, orCouldNotTell, type SearchBound } from "../could-not-tell.ts";
import { ask, askEntities, askYesNo } from "../decisions/ask.ts";
import { LimitReached, refusal, refuse } from "../illegal.ts";
import { flat, flatMap } from "../lists.ts";
import type { Mechanic } from "../rulebook.ts";
import { notePayment } from "./ability-payments.ts";
import type { WorkingPlan } from "./can-pay.ts";
import {
  canPayMana,
  canPayWithLifeOrMana,
  checkNoneCutShort,
  firstWorkingPlan,
  unpayable,
  workingPlans,
} from "./can-pay.ts";
import { followPlan, payLifeForSymbols } from "./carry-out.ts";
import { takesMoreThanTapping, wayText } from "./describe-plan.ts";
import type { Plan } from "./matching.ts";
import { equivalentsOf, isPhyrexian, type ManaOwed, owedText, payableWithLife, sizeOf } from "./owed.ts";
import { suggesting } from "./picks.ts";
import { sparingPlan } from "./sparing.ts";
import { helperSupplies, manaSupplies } from "./supplies.ts";
import type { Supply } from "./supply.ts";

declare module "../decisions/ask.ts" {
  interface DecisionKinds {
    /** An index among the distinct payments, the preferred first. `has` works them out only as far as it is asked. */
    payment: {
      question: {
        has: (index: number) => boolean;
        /** The first few payments in words, or none if the preferred one only taps its sources. */
        ways: () => readonly string[];
      };
      answer: number;
    };
  }
}

declare module "../rulebook.ts" {
  interface Hooks {
    /** What the actor still owes once others have paid for some of it, given what is owed so far. */
    beforePayingMana(ctx: Context, owed: ManaOwed): ManaOwed;
  }
}

const MOST_WAYS = 10;
const MOST_SYMBOLS = 10_000;
const NO_GROUPS: ReadonlySet<string> = new Set();

/** 601.2b: the player says of each Phyrexian symbol whether it is paid with life. */
function announcePhyrexian(
  ctx: Context,
  whole: ManaOwed,
  supplies: readonly Supply[],
): { owed: ManaOwed; life: number; phyrexian: number } {
  const takesLife = payableWithLife(ctx);
  const symbols = whole.mana.filter(takesLife);
  if (symbols.length === 0) return { owed: whole, life: 0, phyrexian: 0 };
  let owed = { ...whole, mana: whole.mana.filter((symbol) => !takesLife(symbol)) };
  let [life, phyrexian] = [0, 0];
  symbols.forEach((symbol, at) => {
    const withMana = { ...owed, mana: [...owed.mana, symbol] };
    const assumed = !canPayWithLifeOrMana(ctx, withMana, life, symbols.slice(at + 1), supplies);
    const about = (): string => `whether to pay 2 life for ${manaCostText([symbol])}`;
    if (
      askYesNo(ctx.game, {
        purpose: "phyrexian",
        player: ctx.actor,
        about,
        assumed,
        bearing: "assumed is safest",
        rule: isPhyrexian(symbol) ? "107.4f" : "119.4",
      })
    ) {
      life++;
      if (isPhyrexian(symbol)) phyrexian++;
    } else owed = withMana;
  });
  return { owed, life, phyrexian };
}

/** The helpers that the player picks, ranked so that they are used before any mana. */
function chooseHelpers(ctx: Context, helpers: readonly Supply[], needed: Plan | undefined): Supply[] {
  const objectsOf = (supplies: readonly Supply[]): number[] => [
    ...new Set(flatMap(supplies, (supply) => supply.helper?.object ?? [])),
  ];
  const candidates = objectsOf(helpers);
  const chosen = askEntities(ctx.game, {
    purpose: "choose",
    player: ctx.actor,
    about: () => `what helps to pay for ${nameOf(ctx.game, ctx.source)}`,
    candidates,
    min: 0,
    max: candidates.length,
    assumed: objectsOf(needed?.used ?? []),
    bearing: "assumed is safest",
  });
  return helpers
    .filter(({ helper }) => helper && chosen.includes(helper.object))
    .map((supply) => ({ ...supply, rank: -9 }));
}

/** The actor pays, or the action is refused. Returns how many Phyrexian symbols were paid with life. */
export function payMana(ctx: Context, owed: ManaOwed): { readonly life: number } {
  return payUnaided(
    ctx,
    ctx.game.rules.hooks.beforePayingMana.reduce((left, hook) => hook(ctx, left), owed),
  );
}

function waysOf(ctx: Context, planAt: (index: number) => WorkingPlan | undefined): string[] {
  const preferred = planAt(0);
  if (!preferred || !takesMoreThanTapping(preferred)) return [];
  const plans = flatMap([...Array(MOST_WAYS).keys()], (index) => planAt(index) ?? []);
  return plans.map((plan) => wayText(ctx, plan, plan.picks));
}

export function payUnaided(ctx: Context, whole: ManaOwed): { readonly life: number } {
  if (sizeOf(whole.mana, ctx.x) === 0) return { life: 0 };
  const mana = manaSupplies(ctx, whole);
  const offered = helperSupplies(ctx, whole);
  const { owed, life, phyrexian } = announcePhyrexian(ctx, whole, offered.length > 0 ? [...mana, ...offered] : mana);
  const helpers =
    offered.length > 0 ? chooseHelpers(ctx, offered, firstWorkingPlan(ctx, owed, life, [...mana, ...offered])) : [];
  const helping = helpers.length > 0 ? new Set(helpers.map((helper) => helper.group)) : NO_GROUPS;
  const supplies = helpers.length === 0 ? mana : [...helpers, ...mana.filter((supply) => !helping.has(supply.group))];
  const first = helpers.length === 0 ? firstWorkingPlan(ctx, owed, life, supplies) : undefined;
  let later: Generator<WorkingPlan, undefined> | undefined;
  const plans: WorkingPlan[] = [];
  let bound: SearchBound | undefined;
  const has = (index: number): boolean => {
    if (index === 0 && first) return true;
    later ??= workingPlans(ctx, owed, life, supplies);
    while (plans.length <= index) {
      const value = orCouldNotTell(() => later?.next().value);
      if (value instanceof CouldNotTell) bound = value.bound;
      if (!value || value instanceof CouldNotTell) return false;
      if (value.used.filter((supply) => supply.helper).length === helping.size) plans.push(value);
    }
    return true;
  };
  const mostMana = Math.max(...equivalentsOf(owed.mana).map((each) => sizeOf(each, ctx.x)));
  if (helping.size > mostMana || !has(0)) {
    if (bound) throw new CouldNotTell(bound);
    checkNoneCutShort(supplies);
    refuse(unpayable(ctx, owed, supplies));
  }
  const about = (): string => `how to pay ${owedText(ctx, owed.mana)}`;
  const planAt = (index: number): WorkingPlan | undefined => (has(index) ? (plans[index] ?? first) : undefined);
  let texts: string[] | undefined;
  const ways = (): readonly string[] => {
    texts ??= waysOf(ctx, planAt);
    return texts;
  };
  const index = ask<"payment">(
    ctx.game,
    { kind: "payment", player: ctx.actor, about, has, ways, cutShort: () => bound, assumed: 0, forced: true },
    String,
  );
  const plan =
    index === 0 && first
      ? sparingPlan(ctx, supplies, first, (fewer) => firstWorkingPlan(ctx, owed, life, fewer))
      : planAt(index);
  if (!plan)
    refuse(refusal(`${nameOf(ctx.game, ctx.actor)} has no such way to pay ${owedText(ctx, owed.mana)}.`, "118.3"));
  const { agent } = ctx.game;
  if (plan.picks.length > 0) ctx.game.agent = suggesting(agent, plan.picks);
  try {
    followPlan(ctx, plan);
  } finally {
    ctx.game.agent = agent;
  }
  payLifeForSymbols(ctx, life);
  notePayment(ctx, "life", 2 * life);
  return { life: phyrexian };
}

function owedFor(ctx: Context, node: CostPart<"mana">): ManaOwed {
  const times = quantity(ctx, node.times ?? 1);
  if (times > MOST_SYMBOLS)
    throw new LimitReached(`A cost of more than ${MOST_SYMBOLS} mana symbols is past the limit.`);
  const mana = flat(Array.from({ length: times }, () => node.mana));
  return { mana, purpose: { for: "other" }, rest: [] };
}

export const manaPayment = {
  costs: {
    mana: {
      obstacles: (ctx, node) => {
        const owed = owedFor(ctx, node);
        return canPayMana(ctx, owed) ? [] : [unpayable(ctx, owed)];
      },
      pay: (ctx, node) => {
        payMana(ctx, owedFor(ctx, node));
      },
      phrase: (ctx, node) => `pay ${owedText(ctx, owedFor(ctx, node).mana)}`,
    },
  },
} satisfies Mechanic;
