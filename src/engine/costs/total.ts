import type { CostChange } from "../../ir/casting.ts";
import type { Cost, CostPart } from "../../ir/cost.ts";
import { type ManaCost, type ManaSymbol, manaCostText, manaValueOfCost } from "../../ir/mana-cost.ts";
import { kindsIn } from "../../ir/node.ts";
import { amountOf, exact, quantity } from "../characteristics/evaluate/amount.ts";
import { follow, inspect } from "../characteristics/evaluate/select.ts";
import { characteristicsOf } from "../characteristics/view.ts";
import { amountFact } from "../characteristics/words/facts.ts";
import { sourceOf } from "../characteristics/words/names.ts";
import { sayIdle } from "../characteristics/words/say.ts";
import { fact } from "../characteristics/words/wording.ts";
import type { Context } from "../context.ts";
import { copyContext } from "../context.ts";
import { LimitReached } from "../illegal.ts";
import { flatMap } from "../lists.ts";
import { isObject } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";

/** A cost with its mana added up (601.2f). */
export interface Total {
  readonly mana: ManaCost;
  readonly rest: Cost;
  /** The least mana that must be paid, however many Phyrexian symbols are paid with life. */
  readonly atLeast?: number;
}

/** A change, with the context in which its amounts are read. */
export interface Change {
  readonly ctx: Context;
  readonly change: CostChange;
}

interface Sum {
  generic: number;
  readonly others: ManaSymbol[];
  readonly rest: CostPart[];
}

const MOST_SYMBOLS = 10_000;

/** It stays as it is, and so unpayable, for an object without a mana cost (118.6). */
export function withManaCost(ctx: Context, part: CostPart): CostPart {
  const { game, source } = ctx;
  if (part.kind === "manaCostOf") {
    const [id] = inspect(ctx, part.object)
      .map((each) => follow(ctx, each))
      .filter(isObject);
    const printed = id === undefined ? null : characteristicsOf(game, id).manaCost;
    if (id === undefined || !printed) return part;
    // 107.3g, 107.3h: X has a value only on the stack.
    const { zone, cast } = objectOf(game, id);
    const sum: Sum = { generic: 0, others: [], rest: [] };
    add(copyContext(ctx, { x: zone === "stack" ? (cast?.x ?? 0) : 0 }), sum, [{ kind: "mana", mana: printed }]);
    takeGeneric(sum, part.less ?? 0);
    return { kind: "mana", mana: manaOf(sum) };
  }
  const mana = part.kind === "itsManaCost" ? characteristicsOf(game, source).manaCost : null;
  return mana ? { kind: "mana", mana } : part;
}

function add(ctx: Context, sum: Sum, cost: Cost): void {
  for (const each of cost) {
    const part = withManaCost(ctx, each);
    if (part.kind !== "mana") {
      sum.rest.push(part);
      continue;
    }
    const times = part.times === undefined ? 1 : quantity(ctx, part.times);
    for (const mana of part.mana) {
      if (mana.symbol === "generic") sum.generic = exact(sum.generic + mana.amount * times);
      else if (mana.symbol === "x") sum.generic = exact(sum.generic + ctx.x * times);
      else if (times > MOST_SYMBOLS) throw new LimitReached(`A cost has more than ${MOST_SYMBOLS} mana symbols.`);
      else for (let time = 0; time < times; time++) sum.others.push(mana);
    }
  }
}

function manaOf({ generic, others }: Sum): ManaCost {
  return generic > 0 ? [{ symbol: "generic", amount: generic }, ...others] : [...others];
}

/** 118.7a. What is left over goes to {2/W} symbols, which the payer would then announce as {2} (601.2b). */
function takeGeneric(sum: Sum, amount: number): void {
  let left = amount - sum.generic;
  sum.generic = Math.max(0, -left);
  for (; left > 0; left -= 2) {
    const at = sum.others.findIndex((mana) => mana.symbol === "monocolored-hybrid");
    if (at < 0) return;
    sum.others.splice(at, 1);
    if (left === 1) sum.generic += 1;
  }
}

/** 118.7b to 118.7f: takes off a symbol that such mana could pay, the least flexible first. False if there is none. */
function takeSymbol(sum: Sum, by: ManaSymbol): boolean {
  const payable = sum.others.filter(
    (mana) => "types" in by && "types" in mana && mana.types.some((type) => by.types.includes(type)),
  );
  const rigid = payable.find((mana) => mana.symbol === "typed" && mana.types.length === 1) ?? payable[0];
  if (rigid) sum.others.splice(sum.others.indexOf(rigid), 1);
  return rigid !== undefined;
}

function reduce(ctx: Context, sum: Sum, change: Extract<CostChange, { change: "less" }>): void {
  const times = change.times === undefined ? 1 : quantity(ctx, change.times);
  let generic = 0;
  const others = change.manaCostOf ? inspect(ctx, change.manaCostOf) : [];
  for (const mana of [...change.mana, ...flatMap(others, (id) => characteristicsOf(ctx.game, id).manaCost ?? [])]) {
    if (mana.symbol === "generic") generic += mana.amount * times;
    else if (mana.symbol !== "x") {
      let left = times;
      while (left > 0 && takeSymbol(sum, mana)) left--;
      if (!change.onlyColored) generic += left * manaValueOfCost([mana]);
    }
  }
  const room = change.floor === undefined ? generic : sum.generic + sum.others.length - change.floor;
  takeGeneric(sum, Math.max(0, Math.min(generic, room)));
}

/** Increases, then reductions in the order that saves most, then what sets the total directly (601.2f). */
function rank({ change }: Change): number {
  if (change.change !== "less") return change.change === "more" ? 0 : 4;
  return change.floor !== undefined ? 1 : change.onlyColored ? 2 : 3;
}

function apply(sum: Sum, { ctx, change }: Change): void {
  if (change.change === "more")
    for (let left = quantity(ctx, change.times ?? 1); left > 0; left--) add(ctx, sum, change.cost);
  else if (change.change === "less") reduce(ctx, sum, change);
  else sum.generic += Math.max(0, change.mana - sum.generic - sum.others.length);
}

/** 606.5 */
function withOneLoyaltyCost(ctx: Context, rest: Cost): Cost {
  if (rest.length <= 1) return rest;
  const loyalty = rest.filter((part) => part.kind === "loyalty");
  if (loyalty.length <= 1) return rest;
  const change = loyalty.reduce((sofar, part) => sofar + amountOf(ctx, part.change), 0);
  return [{ kind: "loyalty", change }, ...rest.filter((part) => part.kind !== "loyalty")];
}

export function manaText(mana: ManaCost): string {
  return mana.length > 0 ? manaCostText(mana) : "{0}";
}

/** 601.2f. `explains` is false while the action is only being considered. */
export function totalOf(ctx: Context, cost: Cost, changes: readonly Change[] = [], explains = false): Total {
  const sum: Sum = { generic: 0, others: [], rest: [] };
  add(ctx, sum, cost);
  if (changes.length === 0) return { mana: manaOf(sum), rest: withOneLoyaltyCost(ctx, sum.rest), atLeast: 0 };
  const log = explains ? ctx.game.log : null;
  for (const each of changes.toSorted((a, b) => rank(a) - rank(b))) {
    const before = log && manaText(manaOf(sum));
    apply(sum, each);
    const after = log && manaText(manaOf(sum));
    if (log) explainChange(each, `${before}`, `${after}`);
  }
  const atLeast = changes.reduce(
    (most, { change }) => (change.change === "at least" ? Math.max(most, change.mana) : most),
    0,
  );
  return { mana: manaOf(sum), rest: withOneLoyaltyCost(ctx, sum.rest), atLeast };
}

export function asCost({ mana, rest }: Total): Cost {
  return mana.length > 0 ? [{ kind: "mana", mana }, ...rest] : rest;
}

/** 107.3a */
export function hasX(cost: Cost): boolean {
  for (const part of cost) {
    if (part.kind === "mana" && part.mana.some((mana) => mana.symbol === "x")) return true;
    if (kindsIn(part.kind === "mana" ? part.times : part).has("x")) return true;
  }
  return false;
}

/** 601.2f: call with the mana of a cost before and after one increase or reduction. */
function explainChange({ ctx, change }: Change, before: string, after: string): void {
  const { log } = ctx.game;
  const basis = change.change === "less" && change.times !== undefined ? amountFact(ctx, change.times) : undefined;
  const since = basis ? `, since ${basis.text}` : "";
  if (before !== after)
    log
      ?.as("change of cost")
      .say(`${sourceOf(ctx)} changes the cost from ${before} to ${after}${since}.`, "601.2f", ctx.ability?.rule);
  else if (
    change.change === "less" &&
    !/\{\d/.test(before) &&
    change.mana.length > 0 &&
    quantity(ctx, change.times ?? 1) > 0 &&
    change.mana.every(({ symbol }) => symbol === "generic")
  )
    sayIdle(
      ctx,
      fact(`only generic mana can be taken off, and the cost is ${before}`, "118.7a", "601.2f"),
      undefined,
      "does not lower the cost",
    );
}
