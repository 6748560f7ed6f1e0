/** Follows a plan: activates its mana abilities (601.2g), and then pays (601.2h). */

import type { ManaType } from "../../ir/terms.ts";
import { nameOf, namesOf, sourceOf } from "../characteristics/words/names.ts";
import type { Context } from "../context.ts";
import { contextOf } from "../context.ts";
import { noteActivation, whyNotActivate } from "../costs/activation.ts";
import { payWithoutMana } from "../costs/parts.ts";
import type { EventKind } from "../events/event.ts";
import { payLifeEvent } from "../events/life.ts";
import { moveEvent } from "../events/move.ts";
import { act, nothingRespondsTo, recordDirectly } from "../events/perform.ts";
import { routinely } from "../explanation.ts";
import type { Game } from "../game.ts";
import { refusal, refuse } from "../illegal.ts";
import { flatMap } from "../lists.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { POOL, ROUTINE_HISTORY, TAPPED } from "../state/parts.ts";
import { exists, objectOf } from "../state/read.ts";
import { setTapped, updateObject } from "../state/write.ts";
import { COSTS_MANA, factsOf, readsOfManaAbility } from "./ability-facts.ts";
import { hasEnoughMana, withManaInPool } from "./enough.ts";
import { canPayLifeFor } from "./forbidden-payments.ts";
import { typesOf } from "./mask.ts";
import type { Assignment, Plan } from "./matching.ts";
import { canMeet } from "./owed.ts";
import { suggesting } from "./picks.ts";
import { addedToCost, withPlannedAnswers } from "./planned-answers.ts";
import { type ManaUnit, poolOf, setPool, unitOf } from "./pool.ts";
import { resolveManaAbility } from "./resolve.ts";
import { spend } from "./spend.ts";
import type { PlannedActivation, Supply } from "./supply.ts";

declare module "../state/cast.ts" {
  interface CastFacts {
    /** What was tapped or exiled to help pay for it (702.51c). */
    readonly paidWith?: readonly ObjectId[];
    /** Of a spell with an X: the mana that paid the generic part of its cost. */
    readonly spentOnGeneric?: readonly ManaType[];
  }
}

type TypedAssignment = Assignment & { readonly type: ManaType | undefined };

/** Where any type will do, one that is not being spent yet, for the spells that count colours. */
function assignTypes(assignments: readonly Assignment[]): TypedAssignment[] {
  const open = assignments.map((assignment) => {
    const { slot, demand } = assignment;
    return { assignment, options: typesOf(slot.mask & (slot.mask & demand.shown ? demand.shown : demand.accepted)) };
  });
  if (open.some(({ options }) => options.length !== 1)) open.sort((a, b) => a.options.length - b.options.length);
  const spent: (ManaType | undefined)[] = [];
  return open.map(({ assignment: { supply, slot, demand, for: payee }, options }) => {
    const type = options.find((each) => each !== "C" && !spent.includes(each)) ?? options[0];
    spent.push(type);
    return { supply, slot, demand, for: payee, type };
  });
}

function noteGeneric(game: Game, spell: ObjectId, planned: readonly TypedAssignment[]): void {
  const { cast } = objectOf(game, spell);
  const types = flatMap(planned, ({ demand, type }) => (demand.symbol === "generic" && type ? [type] : []));
  if (cast)
    updateObject(game, spell, { cast: { ...cast, spentOnGeneric: [...(cast.spentOnGeneric ?? []), ...types] } });
}

function spendPlanned(game: Game, player: PlayerId, planned: readonly TypedAssignment[]): void {
  if (planned.length === 0) return;
  const pool: (ManaUnit | null)[] = poolOf(game, player).slice();
  const units: ManaUnit[] = [];
  const inPoolFirst = planned.some(({ supply }) => supply.unit)
    ? planned.toSorted((a, b) => Number(!a.supply.unit) - Number(!b.supply.unit))
    : planned;
  for (const { supply, slot, demand, type } of inPoolFirst) {
    const serves = (unit: ManaUnit | null): boolean =>
      unit !== null && unit.type === type && unit.source === slot.provenance?.source && canMeet(game, unit, demand);
    const at = supply.unit && pool.includes(supply.unit) ? pool.indexOf(supply.unit) : pool.findLastIndex(serves);
    const unit = pool[at];
    if (!unit)
      refuse(
        refusal(`${nameOf(game, player)}'s mana abilities do not produce the mana that is needed.`, "118.3", "601.2h"),
      );
    pool[at] = null;
    units.push(unit);
  }
  const purpose = planned[0]?.demand.owed.purpose;
  if (purpose?.for === "cast" && objectOf(game, purpose.object).cast?.x) noteGeneric(game, purpose.object, planned);
  if (planned[0]) spend(game, player, units, planned[0].demand.owed);
}

function activationOf(supply: Supply, typed: readonly TypedAssignment[]): PlannedActivation | undefined {
  const { activations } = supply;
  if (!activations || activations.length === 1) return activations?.[0];
  const type = typed.find((each) => each.supply === supply)?.type;
  return activations.find(({ production }) => production.events[0]?.types[0] === type) ?? activations[0];
}

const TAPPING_FOR_MANA: readonly EventKind[] = ["tap", "activate", "addMana", "tappedForMana", "manaAbilityResolved"];

/** Whether it only taps its source, for mana that does not depend on what was tapped before. */
function onlyTapsForFixedMana(game: Game, { ability }: PlannedActivation): boolean {
  const { rank, isUnrestricted } = factsOf(ability);
  const reads = readsOfManaAbility(game, ability);
  return rank === 0 && isUnrestricted && (reads & (TAPPED | POOL | ROUTINE_HISTORY)) === 0;
}

/** A short cut for `activate`, where nothing could respond to its events. Its mana goes into `pool`. */
function tapDirectly(game: Game, { frame, ability, production }: PlannedActivation, pool: ManaUnit[]): void {
  const { source, controller: player } = frame;
  setTapped(game, source, true);
  recordDirectly(game, { kind: "tap", object: source, player });
  recordDirectly(game, { kind: "activate", source, object: null, ability, player });
  for (const event of production.events) {
    for (const type of event.types) pool.push(unitOf(event.provenance, type));
    // The production is shared by many games and turns, and history tells events apart by identity.
    recordDirectly(game, { ...event });
    recordDirectly(game, { kind: "tappedForMana", player, object: source, types: event.types });
  }
}

/** Activates as many of the first supplies as can be without anything responding. Returns how many. */
function activateDirectly({ game, actor }: Context, plan: Plan, typed: readonly TypedAssignment[]): number {
  if (!TAPPING_FOR_MANA.every((kind) => nothingRespondsTo(game, kind, TAPPED | POOL))) return 0;
  const pool = poolOf(game, actor).slice();
  let count = 0;
  for (const supply of plan.used) {
    const activation = activationOf(supply, typed);
    if (activation && (supply.rank >= COSTS_MANA || !onlyTapsForFixedMana(game, activation))) break;
    if (activation) tapDirectly(game, activation, pool);
    count++;
  }
  if (count > 0) setPool(game, actor, pool);
  return count;
}

function activate(game: Game, supply: Supply, typed: readonly TypedAssignment[]): void {
  const activation = activationOf(supply, typed);
  if (!activation) return;
  const { ability, number, production } = activation;
  const ctx = contextOf(game, activation.frame);
  ctx.x = number ?? 0;
  ctx.isPaying = true;
  if (!exists(game, ctx.source) || whyNotActivate(ctx, ability).length > 0) {
    refuse(refusal(`The mana ability of ${nameOf(game, ctx.source)} can no longer be activated.`, "602.5"));
  }
  const { agent } = game;
  const picking = activation.picks ? suggesting(agent, activation.picks) : agent;
  game.agent =
    production.answers.length > 0 || number !== null
      ? withPlannedAnswers(picking, production.answers, number)
      : picking;
  try {
    game.log?.say(`${nameOf(game, ctx.actor)} activates ${sourceOf(ctx)} to pay.`, "605.3a", ability.rule);
    const parts = game.rules.procedures.announce(ctx, [ability.body]);
    spendPlanned(
      game,
      ctx.actor,
      typed.filter((each) => each.for === supply),
    );
    payLifeForSymbols(ctx, activation.life);
    payWithoutMana(ctx, [...factsOf(ability).rest, ...addedToCost(ctx, ability)]);
    noteActivation(ctx, ability);
    resolveManaAbility(ctx, parts);
  } finally {
    game.agent = agent;
  }
}

function useHelpers(ctx: Context, plan: Plan): void {
  const { game, actor: player } = ctx;
  const helpers = flatMap(plan.used, (supply) => supply.helper ?? []);
  const [first] = helpers;
  if (!first) return;
  const objects = helpers.map((helper) => helper.object);
  const gone = objects.find((object) => !exists(game, object));
  if (gone !== undefined) refuse(refusal(`${nameOf(game, gone)} is no longer there to help pay.`, "118.3"));
  const rules = helpers.map((helper) => helper.ctx.ability?.rule);
  const keyword = first.ctx.ability?.text.match(/^\w+$/)?.[0]?.toLowerCase();
  game.log?.say(
    `${nameOf(game, player)} pays for ${helpers.length} of the mana with ${namesOf(game, objects)}${keyword ? `, since ${keyword} can pay for any generic mana of the total cost` : ""}.`,
    ...rules,
  );
  const events = helpers.map(({ object, by }) =>
    by === "tapping"
      ? ({ kind: "tap", object, player } as const)
      : moveEvent(game, object, "exile", { verb: "exile", player, cause: first.ctx.source }),
  );
  act(ctx, events);
  const paidWith = events.map((event) => (event.kind === "move" ? event.arriving : event.object));
  const { cast } = objectOf(game, first.ctx.source);
  if (cast) updateObject(game, first.ctx.source, { cast: { ...cast, paidWith } });
}

export function followPlan(ctx: Context, planned: Plan): void {
  const { game } = ctx;
  const plan = hasEnoughMana(game, ctx.actor) ? withManaInPool(ctx, planned) : planned;
  const typed = assignTypes(plan.assignments.filter((each) => each.slot.provenance));
  for (const supply of plan.used.slice(activateDirectly(ctx, plan, typed))) {
    routinely(game, ["605.3a", "305.6", "701.26a", "106.4", "106.12"], () => activate(game, supply, typed));
  }
  spendPlanned(
    game,
    ctx.actor,
    typed.filter((each) => each.for === null),
  );
  useHelpers(ctx, plan);
}

/** 107.4f: for so many Phyrexian symbols. */
export function payLifeForSymbols(ctx: Context, symbols: number): void {
  const { game, actor } = ctx;
  if (!canPayLifeFor(ctx, 2 * symbols))
    refuse(refusal(`${nameOf(game, actor)} can't pay ${2 * symbols} life.`, "107.4f", "119.4"));
  if (symbols > 0) act(ctx, [payLifeEvent(actor, 2 * symbols)]);
}
