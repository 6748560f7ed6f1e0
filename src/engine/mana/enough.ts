/** For a question in which mana is beside the point: a player who has whatever mana a cost takes, from no source. */
import { MANA_TYPES, type ManaType } from "../../ir/terms.ts";
import { nameOf } from "../characteristics/words/names.ts";
import type { Context } from "../context.ts";
import { askOption } from "../decisions/ask.ts";
import type { Game } from "../game.ts";
import { LimitReached } from "../illegal.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { ANY_TYPE, maskOf, typesOf } from "./mask.ts";
import type { Assignment, Plan } from "./matching.ts";
import { type ManaOwed, sizeOf } from "./owed.ts";
import { type ManaUnit, manaText, type Provenance, poolOf, setPool } from "./pool.ts";
import type { Supply } from "./supply.ts";

declare module "../state/state.ts" {
  interface GameMarks {
    /** The players who can pay any mana cost. */
    enoughMana: readonly PlayerId[];
  }
}

/** A number that some ability works out from the types of the mana spent on a spell. */
export type ManaMeasure = (spent: readonly ManaType[]) => number;

declare module "../rulebook.ts" {
  interface Hooks {
    /** What abilities may come to ask about the mana that is spent to cast this spell. */
    measuresOfManaSpent(game: Game, spell: ObjectId): readonly ManaMeasure[];
  }
}

declare module "../decisions/ask.ts" {
  interface Option {
    /** For a payment, all the mana that it spends. */
    readonly spends?: readonly ManaType[];
    /** The same for options that come to the same. */
    readonly outcome?: string;
  }
}

/** The source of assumed mana, which can pay any symbol, and meets any demand on where mana comes from. */
export const FROM_NOWHERE: Provenance = { source: null, snow: true, terms: null };

const MOST_MANA = 10_000;
/** Of a greater payment, the rest is offered only as all of one type. */
const MOST_VARIED = 6;

export function hasEnoughMana(game: Game, player: PlayerId): boolean {
  return game.state.marks.enoughMana?.includes(player) ?? false;
}

/** One for each mana of the owed. They rank after the pool, and before anything that would be tapped. */
export function suppliesFromNowhere(ctx: Context, owed: ManaOwed): Supply[] {
  const length = sizeOf(owed.mana, ctx.x);
  if (length > MOST_MANA) throw new LimitReached(`A cost of more than ${MOST_MANA} mana is past the limit.`);
  const slots = [{ mask: ANY_TYPE, provenance: FROM_NOWHERE }];
  return Array.from({ length }, (_, at) => ({
    group: `nowhere ${at}`,
    sort: "nowhere",
    slots,
    demands: [],
    rank: -0.5,
  }));
}

/** The plainest first: the symbol's own types, or colourless for generic mana. */
function typesFor({ demand: { shown, accepted } }: Assignment): ManaType[] {
  return [...new Set([...typesOf(accepted & (shown || maskOf(["C"]))), ...typesOf(accepted)])];
}

/** Each distinct way to take one type from each list, the first of each first. */
function paymentsAmong(lists: readonly (readonly ManaType[])[]): ManaType[][] {
  const distinct = (payments: ManaType[][]): ManaType[][] =>
    payments.filter(firstTime((types) => types.toSorted().join("")));
  let payments: ManaType[][] = [[]];
  let varied = 0;
  for (const list of lists) {
    const types = list.length > 1 && varied++ < MOST_VARIED ? list : list.slice(0, 1);
    if (types.length > 1) payments = distinct(payments.flatMap((sofar) => types.map((type) => [...sofar, type])));
    else for (const payment of payments) payment.push(...types);
  }
  const allOf = (type: ManaType): ManaType[] => lists.flatMap((list) => (list.includes(type) ? type : (list[0] ?? [])));
  return distinct([...payments, ...MANA_TYPES.map(allOf)]);
}

function firstTime<T>(keyOf: (item: T) => string): (item: T) => boolean {
  const seen = new Set<string>();
  return (item) => seen.size < seen.add(keyOf(item)).size;
}

/** The types that pay these demands. The player is asked only where an ability could tell the difference. */
function chooseTypes({ game, actor }: Context, open: readonly Assignment[], plan: Plan): readonly ManaType[] {
  const lists = open.map(typesFor);
  const plain = lists.flatMap((list) => list.slice(0, 1));
  const purpose = open[0]?.demand.owed.purpose;
  if (purpose?.for !== "cast") return plain;
  const measures = game.rules.hooks.measuresOfManaSpent.flatMap((hook) => hook(game, purpose.object));
  if (measures.length === 0) return plain;
  const floating = plan.used.flatMap(({ unit }) => unit?.type ?? []);
  const options = paymentsAmong(lists).map((types) => {
    const mana = [...floating, ...types];
    return { types, spends: mana, label: manaText(mana), outcome: measures.map((measure) => measure(mana)).join() };
  });
  if (options.every(({ outcome }) => outcome === options[0]?.outcome)) return plain;
  const about = (): string => `which mana to spend on ${nameOf(game, purpose.object)}`;
  const isPartial = lists.filter((list) => list.length > 1).length > MOST_VARIED;
  return askOption(game, { purpose: "word", player: actor, about, options, isPartial, bearing: "none", rule: "601.2h" })
    .types;
}

/** Puts the mana that the plan takes from nowhere into the pool, and returns a plan that spends it from there. */
export function withManaInPool(ctx: Context, plan: Plan): Plan {
  const open = plan.assignments.filter(({ slot }) => slot.provenance === FROM_NOWHERE);
  if (open.length === 0) return plan;
  const types = chooseTypes(ctx, open, plan);
  const filled = open.map((assignment, at) => {
    const type = types[at] ?? "C";
    const unit: ManaUnit = { ...FROM_NOWHERE, type, snow: assignment.demand.symbol === "snow" };
    return { ...assignment, supply: { ...assignment.supply, unit }, slot: { mask: maskOf([type]), provenance: unit } };
  });
  setPool(ctx.game, ctx.actor, [...poolOf(ctx.game, ctx.actor), ...filled.map(({ supply }) => supply.unit)]);
  const others = plan.assignments.filter(({ slot }) => slot.provenance !== FROM_NOWHERE);
  return { used: plan.used, assignments: [...others, ...filled] };
}
