import type { Cost, CostKinds } from "../../ir/cost.ts";
import { containsXSymbol } from "../../ir/cost.ts";
import type { ManaCost } from "../../ir/mana-cost.ts";
import { includes } from "../characteristics/evaluate/fits.ts";
import { inForce } from "../characteristics/view.ts";
import { listed, nameOf } from "../characteristics/words/names.ts";
import type { Context } from "../context.ts";
import { copyContext } from "../context.ts";
import { askYesNo } from "../decisions/ask.ts";
import { choicesAhead } from "../decisions/choose.ts";
import { guided } from "../decisions/guide.ts";
import type { Game } from "../game.ts";
import { type Refusal, refuse } from "../illegal.ts";
import { canPayMana, unpayable } from "../mana/can-pay.ts";
import type { ManaOwed } from "../mana/owed.ts";
import { manaOwed, sizeOf } from "../mana/owed.ts";
import { payMana } from "../mana/pay.ts";
import { isIn } from "../state/read.ts";
import { costHandlerOf, obstaclesToEach, payParts, whyNotPayTogether } from "./parts.ts";
import { type Change, type Total, totalOf } from "./total.ts";

/** What a payment is for, which matters to mana with restrictions. */
export type PaymentTerms = Pick<ManaOwed, "purpose" | "asAny">;
const otherTerms = (cost: Cost): PaymentTerms => ({ purpose: { for: "other", hasX: containsXSymbol(cost) } });

declare module "../rulebook.ts" {
  interface CostHandler<K extends keyof CostKinds> {
    /** For a part that lets something else pay for some of the mana beside it. */
    readonly standIn?: ManaStandIn;
  }
}

export interface ManaStandIn {
  /** Whether the mana could be paid with its help. */
  canPay(ctx: Context, total: Total, terms: PaymentTerms): boolean;
  /** The actor uses it as they like. Returns the mana that is still to be paid. */
  use(ctx: Context, total: Total, terms: PaymentTerms): ManaCost;
}

export function standInFor(game: Game, cost: Cost): ManaStandIn | undefined {
  const part = cost.find(({ kind }) => game.rules.costs[kind].standIn);
  return part && game.rules.costs[part.kind].standIn;
}

function canPayManaOf(ctx: Context, total: Total, terms: PaymentTerms): boolean {
  const { mana, rest } = total;
  if (mana.length === 0 || standInFor(ctx.game, rest)?.canPay(ctx, total, terms)) return true;
  return canPayMana(ctx, manaOwed(mana, rest, terms));
}

/** 118.3. It asks nothing and changes nothing. */
export function canPayTotal(ctx: Context, total: Total, terms: PaymentTerms): boolean {
  const { rest } = total;
  return obstaclesToEach(ctx, rest).length === 0 && canPayManaOf(ctx, total, terms) && !whyNotPayTogether(ctx, rest);
}

function specialCostChanges({ game, actor }: Context, { purpose }: PaymentTerms): Change[] {
  if (purpose.for !== "special") return [];
  return inForce(game, "specialCostChange")
    .filter(
      ({ ctx, node }) =>
        [purpose.action, purpose.keyword].includes(node.action) &&
        (!node.from || isIn(game, purpose.object, node.from)) &&
        (!node.player || includes(ctx, node.player, actor)),
    )
    .map(({ ctx, node }) => ({ ctx, change: node.change }));
}

/** Every reason why `canPay` is false. */
export function obstaclesTo(ctx: Context, cost: Cost, terms = otherTerms(cost)): Refusal[] {
  const total = totalOf(ctx, cost, specialCostChanges(ctx, terms));
  const found = obstaclesToEach(ctx, total.rest);
  if (found.length > 0) return found;
  if (!canPayManaOf(ctx, total, terms)) return [unpayable(ctx, manaOwed(total.mana, total.rest, terms))];
  const why = whyNotPayTogether(ctx, total.rest);
  return why ? [why] : [];
}

export function canPay(ctx: Context, cost: Cost, terms = otherTerms(cost)): boolean {
  return canPayTotal(ctx, totalOf(ctx, cost, specialCostChanges(ctx, terms)), terms);
}

/**
 * The actor pays, or the action is refused. Mana comes first, since its abilities are activated first (601.2g).
 * With `endsAction`, nothing after the payment can be refused.
 */
export function payTotal(ctx: Context, total: Total, terms: PaymentTerms, endsAction = false): { life: number } {
  const { game, actor: player, source } = ctx;
  const { rest } = total;
  game.log?.listener?.({ kind: "paying", player, source, total, purpose: terms.purpose });
  if (total.mana.length > 0) game.agent.activateManaAbilities?.(game, player);
  const mana = standInFor(game, rest)?.use(ctx, total, terms) ?? total.mana;
  const paid = mana.length > 0 ? payMana(ctx, manaOwed(mana, rest, terms)) : { life: 0 };
  const short = paid.life > 0 ? (total.atLeast ?? 0) - (sizeOf(mana, 0) - paid.life) : 0;
  if (short > 0) payMana(ctx, manaOwed([{ symbol: "generic", amount: short }], rest, terms));
  payParts(ctx, rest, endsAction);
  return paid;
}

export function payCost(ctx: Context, cost: Cost, terms = otherTerms(cost)): void {
  const total = totalOf(ctx, cost, specialCostChanges(ctx, terms), true);
  const [obstacle, ...more] = obstaclesToEach(ctx, total.rest);
  if (obstacle) refuse(obstacle, ...more);
  payTotal(ctx, total, terms);
}

/** Pays a cost that is no part of an action, and that was found to be payable. Nothing would undo a dead end there. */
export function payGuided(ctx: Context, cost: Cost, terms?: PaymentTerms): void {
  const before = copyContext(ctx);
  guided(ctx.game, () => payCost(ctx, cost, terms), {
    rehearsal: () => payCost(copyContext(before), cost, terms),
    isOnlyTry: true,
  });
}

/** A verb phrase: "pay {2} and sacrifice a creature". */
export function costText(ctx: Context, cost: Cost): string {
  return listed(cost.map((part) => costHandlerOf<keyof CostKinds>(ctx, part).phrase(ctx, part)));
}

/** Asks the actor whether to pay an optional cost that they can pay. */
export function agreesToPay(ctx: Context, cost: Cost): boolean {
  return askYesNo(ctx.game, {
    purpose: "pay",
    player: ctx.actor,
    about: () => `whether to ${costText(ctx, cost)} for ${nameOf(ctx.game, ctx.source)}`,
    leadsTo: () => choicesAhead(ctx, cost),
  });
}
