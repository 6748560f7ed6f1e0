import type { Ability } from "../../ir/ability.ts";
import { isOfKeyword } from "../../ir/ability.ts";
import type { Cost } from "../../ir/cost.ts";
import { containsXSymbol } from "../../ir/cost.ts";
import type { OnlyMana, Spending } from "../../ir/mana.ts";
import type { ManaCost, ManaSymbol } from "../../ir/mana-cost.ts";
import { manaCostText } from "../../ir/mana-cost.ts";
import { COLORS } from "../../ir/terms.ts";
import { holds } from "../characteristics/evaluate/amount.ts";
import { fits, includes } from "../characteristics/evaluate/fits.ts";
import { ownContext, ownOf } from "../characteristics/own-effects.ts";
import { characteristicsOf, controllerOf, inForce, viewOf } from "../characteristics/view.ts";
import { type Context, contextOf } from "../context.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import type { ObjectId } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";
import { typesIn } from "./mana-types.ts";
import type { Mask } from "./mask.ts";
import { ANY_TYPE, maskOf } from "./mask.ts";
import type { Provenance } from "./pool.ts";

/** What mana is being paid for. */
export type Purpose =
  | { readonly for: "cast"; readonly object: ObjectId }
  | {
      readonly for: "activate";
      readonly object: ObjectId;
      readonly ability: Ability;
      readonly onStack?: ObjectId | null;
    }
  | {
      readonly for: "special";
      readonly object: ObjectId;
      readonly action: string;
      /** The keyword whose cost it is, where several serve one action: "morph". */
      readonly keyword?: string;
    }
  | { readonly for: "other"; readonly hasX?: boolean };

/** The mana part of a total cost. */
export interface ManaOwed {
  /** An {X} in it is the context's. */
  readonly mana: ManaCost;
  readonly purpose: Purpose;
  /** The other parts of the cost, which paying the mana must leave payable. */
  readonly rest: Cost;
  /** Mana can be spent on it as though it were of any colour or type (609.4b). */
  readonly asAny?: "color" | "type" | undefined;
}

/** One mana that must be paid. */
export interface Demand {
  readonly owed: ManaOwed;
  readonly symbol: "generic" | "snow" | "typed";
  /** The types that the symbol shows. */
  readonly shown: Mask;
  /** The types that can pay it (609.4b). */
  readonly accepted: Mask;
  /** Whether mana from this source can pay it, where that matters. */
  readonly from?: (source: ObjectId) => boolean;
}

const hasX = (mana: ManaCost | null): boolean => mana?.some((symbol) => symbol.symbol === "x") ?? false;

export function isSpending(ctx: Context, spending: Spending, owed: ManaOwed): boolean {
  const { purpose } = owed;
  switch (spending.on) {
    case "cast":
      return purpose.for === "cast" && fits(ctx, spending.object, purpose.object);
    case "activate":
      if (purpose.for !== "activate" || !fits(ctx, spending.object, purpose.object)) return false;
      if (spending.borrowed)
        return (viewOf(ctx.game).appearances.grants.get(purpose.object) ?? []).some(
          ({ ability, grantor }) => ability === purpose.ability && grantor === purpose.object,
        );
      return (
        !spending.keyword ||
        isOfKeyword(characteristicsOf(ctx.game, purpose.object).abilities, purpose.ability, spending.keyword)
      );
    case "special":
      return (
        purpose.for === "special" &&
        [purpose.action, purpose.keyword].includes(spending.action) &&
        (!spending.object || fits(ctx, spending.object, purpose.object))
      );
    case "costs with colorless":
      return owed.mana.some((symbol) => symbol.symbol === "typed" && symbol.types.includes("C"));
    case "costs with X":
      if (purpose.for === "other" && purpose.hasX) return true;
      if (purpose.for === "cast" && hasX(characteristicsOf(ctx.game, purpose.object).manaCost)) return true;
      // An additional cost such as "kicker {X}" is part of the total cost.
      if (
        purpose.for === "cast" &&
        Object.keys(objectOf(ctx.game, purpose.object).cast?.paid ?? {}).some((word) => word.includes("{X}"))
      )
        return true;
      if (purpose.for !== "activate" || purpose.ability.kind !== "activated") return hasX(owed.mana);
      return containsXSymbol(purpose.ability.cost);
    case "nongeneric symbols":
      return true;
    case "gain a level":
      return purpose.for === "activate" && purpose.ability.rule === "716.2a";
    case "anything but":
      return !isSpending(ctx, spending.spending, owed);
  }
}

/** 106.6 */
export function canBeSpentOn(game: Game, { terms }: Provenance, owed: ManaOwed): boolean {
  if (!terms?.only) return true;
  const ctx = contextOf(game, terms.frame, true);
  const isThis = (spending: Spending): boolean => isSpending(ctx, spending, owed);
  return terms.only.some(isThis) && (terms.alsoOnly?.some(isThis) ?? true);
}

/** The same for one mana of the cost. */
export function canMeet(game: Game, provenance: Provenance, { owed, symbol }: Demand): boolean {
  if (symbol === "generic" && provenance.terms?.only?.some(({ on }) => on === "nongeneric symbols")) return false;
  return canBeSpentOn(game, provenance, owed);
}

function acceptedFor(ctx: Context, owed: ManaOwed, shown: Mask): Mask {
  let accepted = owed.asAny === "type" || (owed.asAny === "color" && shown & maskOf(COLORS)) ? ANY_TYPE : shown;
  let barred = 0;
  for (const { node, ctx: own } of inForce(ctx.game, "spendsAsThough")) {
    if (!(maskOf(node.as) & shown)) {
      if (node.only && fits(own, node.players, ctx.actor)) barred |= maskOf(node.types);
      continue;
    }
    if (!fits(own, node.players, ctx.actor)) continue;
    if (node.on?.some((spending) => isSpending(own, spending, owed)) ?? true) accepted |= maskOf(node.types);
  }
  return accepted & ~barred;
}

/** The least mana that pays these symbols, a Phyrexian one's life aside. */
export function sizeOf(mana: ManaCost, x: number): number {
  return mana.reduce((sum, each) => sum + (each.symbol === "generic" ? each.amount : each.symbol === "x" ? x : 1), 0);
}

function demandsOfSymbol(ctx: Context, owed: ManaOwed, mana: ManaSymbol): Demand[] {
  if (mana.symbol === "snow") return [{ owed, symbol: "snow", shown: 0, accepted: ANY_TYPE }];
  if (mana.symbol !== "generic" && mana.symbol !== "x") {
    const shown = maskOf(mana.types);
    return [{ owed, symbol: "typed", shown, accepted: acceptedFor(ctx, owed, shown) }];
  }
  const generic: Demand = { owed, symbol: "generic", shown: 0, accepted: ANY_TYPE };
  return new Array<Demand>(mana.symbol === "x" ? ctx.x : mana.amount).fill(generic);
}

export function onlyManaFor(game: Game, purpose: Purpose): OnlyMana | undefined {
  if (purpose.for === "activate") return purpose.ability.kind === "activated" ? purpose.ability.onlyMana : undefined;
  if (purpose.for !== "cast") return undefined;
  const { object } = purpose;
  return ownOf(game, object, "onlyMana").find(
    ({ ability }) =>
      !ability.condition || holds(ownContext(game, object, controllerOf(game, object), ability), ability.condition),
  )?.node.only;
}

function narrowed(ctx: Context, owed: ManaOwed, demands: readonly Demand[], only: OnlyMana): Demand[] {
  if ("source" in only)
    return demands.map((demand) => ({ ...demand, from: (source) => fits(ctx, only.source, source) }));
  const types = maskOf(typesIn(ctx, only.manaTypes));
  // 609.4b: mana that is spent as though it were of those types will do.
  const allowed = types === 0 ? 0 : acceptedFor(ctx, owed, types);
  let left = only.onX ? ctx.x : Infinity;
  return demands.map((demand) =>
    (only.onX && demand.symbol !== "generic") || left-- <= 0
      ? demand
      : { ...demand, accepted: demand.accepted & allowed },
  );
}

/** The typed demands come first. */
export function demandsOf(ctx: Context, owed: ManaOwed): Demand[] {
  const typed: Demand[] = [];
  const generic: Demand[] = [];
  for (const mana of owed.mana)
    for (const demand of demandsOfSymbol(ctx, owed, mana)) (demand.symbol === "generic" ? generic : typed).push(demand);
  const demands = [...typed, ...generic];
  const only = onlyManaFor(ctx.game, owed.purpose);
  return only ? narrowed(ctx, owed, demands, only) : demands;
}

/** 601.2b: every way to announce the {2/W} symbols, the cheapest first. */
export function equivalentsOf(mana: ManaCost): ManaCost[] {
  if (!mana.some((each) => each.symbol === "monocolored-hybrid")) return [mana];
  let costs: ManaSymbol[][] = [[]];
  for (const each of mana) {
    const halves: ManaSymbol[] =
      each.symbol === "monocolored-hybrid"
        ? [
            { symbol: "typed", types: each.types },
            { symbol: "generic", amount: 2 },
          ]
        : [each];
    const longer = flatMap(costs, (cost) => halves.map((half) => [...cost, half]));
    costs = [
      ...new Map(
        longer.map((cost) => [
          cost
            .map((symbol) => JSON.stringify(symbol))
            .sort()
            .join(),
          cost,
        ]),
      ).values(),
    ];
  }
  return costs.sort((a, b) => sizeOf(a, 0) - sizeOf(b, 0));
}

export function manaOwed(
  mana: ManaCost,
  rest: Cost,
  { purpose, asAny }: Pick<ManaOwed, "purpose" | "asAny">,
): ManaOwed {
  return { mana, purpose, rest, asAny };
}

export const isGeneric = ({ symbol }: ManaSymbol): boolean => symbol === "generic" || symbol === "x";

export const isPhyrexian = (symbol: ManaSymbol): boolean => symbol.symbol === "phyrexian";

/** 107.4f: the test for the symbols that the actor may pay with 2 life each. */
export function payableWithLife({ game, actor }: Context): (symbol: ManaSymbol) => boolean {
  const effects = inForce(game, "lifeForMana");
  if (effects.length === 0) return isPhyrexian;
  const colors = effects.filter(({ ctx, node }) => includes(ctx, node.player, actor)).map(({ node }) => node.color);
  return (symbol) => isPhyrexian(symbol) || ("types" in symbol && colors.some((color) => symbol.types.includes(color)));
}

export function owedText(ctx: Context, mana: ManaCost): string {
  const generic = sizeOf(mana.filter(isGeneric), ctx.x);
  const others = mana.filter((symbol) => !isGeneric(symbol));
  return manaCostText(
    generic > 0 || others.length === 0 ? [{ symbol: "generic", amount: generic }, ...others] : others,
  );
}
