/** Automatic payment of mana. */

import type { CostPart } from "../../ir/cost.ts";
import { type ManaCost, type ManaSymbol, manaCostText } from "../../ir/mana-cost.ts";
import { memoized } from "../../text/memoized.ts";
import { hasTrait } from "../characteristics/by-trait.ts";
import { quantity } from "../characteristics/evaluate/amount.ts";
import { inForce } from "../characteristics/view.ts";
import { nameOf, namesOf } from "../characteristics/words/names.ts";
import type { Context } from "../context.ts";
import { copyContext } from "../context.ts";
import { canPayParts } from "../costs/parts.ts";
import { CouldNotTell, orCouldNotTell, type SearchBound } from "../could-not-tell.ts";
import { ask, askEntities, askNumber, askYesNo } from "../decisions/ask.ts";
import { canPayLife, payLifeEvent } from "../events/life.ts";
import { act } from "../events/perform.ts";
import { ASSUMING_AGENT, forkGame } from "../game.ts";
import { attempt, LimitReached, type Refusal, refusal, refuse } from "../illegal.ts";
import { flat, flatMap } from "../lists.ts";
import type { Mechanic } from "../rulebook.ts";
import { apnapOrder } from "../state/players.ts";
import { isIn } from "../state/read.ts";
import { mentions } from "./abilities.ts";
import { HAS_SIDE_EFFECTS } from "./ability-facts.ts";
import { mightPay, surelyPays } from "./available.ts";
import { followPlan } from "./carry-out.ts";
import { takesMoreThanTapping, wayText } from "./describe-plan.ts";
import type { Plan } from "./matching.ts";
import type { ManaNeed } from "./need.ts";
import { needOf } from "./need.ts";
import { canBeSpentOn, type ManaOwed, manaOwed, onlyManaFor, sizeOf } from "./owed.ts";
import { type Picks, suggesting, workablePicks } from "./picks.ts";
import { firstPlanFor, plansFor } from "./plans.ts";
import { HAS_MANA_ABILITY } from "./sources.ts";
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

const MOST_WAYS = 10;
const MOST_SYMBOLS = 10_000;
/** How many plans may run out of trials before the search for one that works is given up. */
const MOST_UNDECIDED = 4;
const NO_GROUPS: ReadonlySet<string> = new Set();

/** 107.4f */
function payLife(ctx: Context, symbols: number): void {
  const { game, actor } = ctx;
  if (!canPayLife(game, actor, 2 * symbols))
    refuse(refusal(`${nameOf(game, actor)} can't pay ${2 * symbols} life.`, "107.4f", "119.4"));
  if (symbols > 0) act(ctx, [payLifeEvent(actor, 2 * symbols)]);
}

const involvesTapping = memoized((part: CostPart): boolean =>
  mentions(part, ({ kind }) => kind === "tap" || kind === "tapped" || kind === "untapSymbol"),
);

/** Tries the plan on a copy of the game, unless it only taps things that the rest of the cost has no use for. */
function picksFor(outer: Context, owed: ManaOwed, life: number, plan: Plan): Picks | undefined {
  const restInvolvesTapping = owed.rest.some(involvesTapping);
  if (plan.used.every((supply) => supply.rank < (restInvolvesTapping ? 0 : HAS_SIDE_EFFECTS))) return [];
  const sources = flatMap(
    plan.used,
    ({ helper, activations }) => helper?.object ?? activations?.[0]?.frame.source ?? [],
  );
  return workablePicks(outer.game, [outer.source, ...sources], (agent) => {
    const ctx = copyContext(outer, { game: forkGame(outer.game, agent) });
    const refused = attempt(ctx.game, () => {
      followPlan(ctx, plan);
      payLife(ctx, life);
    });
    ctx.game.agent = ASSUMING_AGENT;
    return !refused && canPayParts(ctx, owed.rest);
  });
}

type WorkingPlan = Plan & { readonly picks: Picks };

function* workingPlans(
  ctx: Context,
  owed: ManaOwed,
  life: number,
  supplies: readonly Supply[],
): Generator<WorkingPlan, undefined> {
  const undecided: CouldNotTell[] = [];
  for (const plan of plansFor(ctx, owed, supplies)) {
    const picks = orCouldNotTell(() => picksFor(ctx, owed, life, plan));
    if (picks instanceof CouldNotTell) undecided.push(picks);
    else if (picks) yield { ...plan, picks };
    if (undecided.length === MOST_UNDECIDED) break;
  }
  if (undecided[0]) throw undecided[0];
}

function firstWorkingPlan(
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

const isGeneric = ({ symbol }: ManaSymbol): boolean => symbol === "generic" || symbol === "x";
const isPhyrexian = (symbol: ManaSymbol): boolean => symbol.symbol === "phyrexian";

/** Whether it can be paid, with `life` symbols paid with life, and either way for the Phyrexian symbols in `open`. */
function isPayable(ctx: Context, owed: ManaOwed, life: number, open: ManaCost, supplies: readonly Supply[]): boolean {
  if (!canPayLife(ctx.game, ctx.actor, 2 * life)) return false;
  const [symbol, ...others] = open;
  if (!symbol) return firstWorkingPlan(ctx, owed, life, supplies) !== undefined;
  return (
    isPayable(ctx, owed, life + 1, others, supplies) ||
    isPayable(ctx, { ...owed, mana: [...owed.mana, symbol] }, life, others, supplies)
  );
}

function owedText(ctx: Context, mana: ManaCost): string {
  const generic = sizeOf(mana.filter(isGeneric), ctx.x);
  const others = mana.filter((symbol) => !isGeneric(symbol));
  return manaCostText(
    generic > 0 || others.length === 0 ? [{ symbol: "generic", amount: generic }, ...others] : others,
  );
}

/** A search that found no payment proves nothing if some source had more to give than was listed. */
function checkNoneCutShort(supplies: readonly Supply[]): void {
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
  return !isSourceNeeded && !rest.some(involvesTapping) && !onlyManaFor(game, purpose) && surelyPays(game, actor, need);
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
  const withoutPhyrexian = manaOwed(
    owed.mana.filter((symbol) => !isPhyrexian(symbol)),
    owed.rest,
    owed,
  );
  if (isPayable(ctx, withoutPhyrexian, 0, owed.mana.filter(isPhyrexian), supplies)) return true;
  checkNoneCutShort(supplies);
  return false;
}

/** 601.2b: the player says of each Phyrexian symbol whether it is paid with life. */
function announcePhyrexian(
  ctx: Context,
  whole: ManaOwed,
  supplies: readonly Supply[],
): { owed: ManaOwed; life: number } {
  const symbols = whole.mana.filter(isPhyrexian);
  if (symbols.length === 0) return { owed: whole, life: 0 };
  let owed = { ...whole, mana: whole.mana.filter((symbol) => !isPhyrexian(symbol)) };
  let life = 0;
  symbols.forEach((symbol, at) => {
    const withMana = { ...owed, mana: [...owed.mana, symbol] };
    const assumed = !isPayable(ctx, withMana, life, symbols.slice(at + 1), supplies);
    const about = (): string => `whether to pay 2 life for ${manaCostText([symbol])}`;
    if (
      askYesNo(ctx.game, {
        purpose: "phyrexian",
        player: ctx.actor,
        about,
        assumed,
        bearing: "assumed is safest",
        rule: "107.4f",
      })
    )
      life++;
    else owed = withMana;
  });
  return { owed, life };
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

/** 702.132a: what is left of the owed once another player, if one is chosen, has paid what they will. */
function afterAssistance(ctx: Context, owed: ManaOwed): ManaOwed {
  const { game, actor } = ctx;
  const { purpose } = owed;
  if (purpose.for !== "cast" || !inForce(game, "assisted").some((effect) => effect.ctx.source === purpose.object))
    return owed;
  const generic = sizeOf(owed.mana.filter(isGeneric), ctx.x);
  const candidates = generic > 0 ? apnapOrder(game).filter((other) => other !== actor) : [];
  const about = (): string => `who may assist with ${nameOf(game, purpose.object)}`;
  const [player] = askEntities(game, {
    purpose: "choose",
    player: actor,
    about,
    candidates,
    min: 0,
    max: 1,
    bearing: "assumed is safest",
    rule: "702.132a",
  });
  if (player === undefined) return owed;
  const amount = askNumber(game, {
    purpose: "number",
    player,
    about: () => "how much to pay",
    min: 0,
    max: generic,
    bearing: "assumed is safest",
    rule: "702.132a",
  });
  game.log?.say(`${nameOf(game, player)} assists with {${amount}}.`, "702.132a");
  payOwed(copyContext(ctx, { actor: player }), { mana: [{ symbol: "generic", amount }], purpose, rest: [] });
  return {
    ...owed,
    mana: [{ symbol: "generic", amount: generic - amount }, ...owed.mana.filter((symbol) => !isGeneric(symbol))],
  };
}

/** The actor pays, or the action is refused. Returns how many Phyrexian symbols were paid with life. */
export function payMana(ctx: Context, owed: ManaOwed): { readonly life: number } {
  return payOwed(ctx, afterAssistance(ctx, owed));
}

function waysOf(ctx: Context, planAt: (index: number) => WorkingPlan | undefined): string[] {
  const preferred = planAt(0);
  if (!preferred || !takesMoreThanTapping(preferred)) return [];
  const plans = flatMap([...Array(MOST_WAYS).keys()], (index) => planAt(index) ?? []);
  return plans.map((plan) => wayText(ctx, plan, plan.picks));
}

function payOwed(ctx: Context, whole: ManaOwed): { readonly life: number } {
  if (sizeOf(whole.mana, ctx.x) === 0) return { life: 0 };
  const mana = manaSupplies(ctx, whole);
  const offered = helperSupplies(ctx, whole);
  const { owed, life } = announcePhyrexian(ctx, whole, offered.length > 0 ? [...mana, ...offered] : mana);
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
  if (!has(0)) {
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
  payLife(ctx, life);
  return { life };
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
