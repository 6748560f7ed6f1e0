import type { Cost, CostKinds, CostPart } from "../../ir/cost.ts";
import { kindsIn } from "../../ir/node.ts";
import { sacrificesSource } from "../casting/abilities.ts";
import { listed, nameOf } from "../characteristics/words/names.ts";
import type { Context } from "../context.ts";
import { copyContext } from "../context.ts";
import { type Agent, ASSUMING_AGENT, askYesNo } from "../decisions/ask.ts";
import { guided } from "../decisions/guide.ts";
import { canBeCompleted } from "../decisions/rehearsal.ts";
import { choicesAhead } from "../effects/possible.ts";
import { forkGame } from "../game.ts";
import { attempt, type Refusal, refuse } from "../illegal.ts";
import { flatMap } from "../lists.ts";
import type { Bill } from "../mana/bill.ts";
import { billFor, sizeOf } from "../mana/bill.ts";
import { payMana, whyNotPayMana } from "../mana/pay.ts";
import type { CostHandler } from "../rulebook.ts";
import { isIn } from "../state/read.ts";
import { preferring } from "./preferring.ts";
import { hasX, type Total, totalOf } from "./total.ts";
import { afterWaterbending, fewestToTap, waterbends } from "./waterbend.ts";

function handlerOf<K extends keyof CostKinds>(ctx: Context, part: CostPart<K>): CostHandler<K> {
  return ctx.game.rules.costs[part.kind];
}

/** What a payment is for, which matters to mana with restrictions. */
export type Terms = Pick<Bill, "purpose" | "asAny">;
const otherTerms = (cost: Cost): Terms => ({ purpose: { for: "other", hasX: hasX(cost) } });

const hasChoice = (part: CostPart): boolean => part.kind === "action" && kindsIn(part).has("choose");

const concernsOnlySource = (part: CostPart): boolean => part.kind === "tapSymbol" || sacrificesSource(part);

/** Whether this part is one choice, which pays it and leaves the `others` payable whatever is chosen. */
function isFreeChoice({ game, source }: Context, part: CostPart, others: Cost): boolean {
  const effect = part.kind === "action" ? part.effect : undefined;
  if (
    (effect?.kind !== "sacrifice" && effect?.kind !== "discard") ||
    effect.objects.kind !== "choose" ||
    effect.objects.together
  )
    return false;
  return (
    others.length === 0 ||
    (effect.kind === "discard" && isIn(game, source, "battlefield") && others.every(concernsOnlySource))
  );
}

/** 601.2h. The tap symbol goes first, so that the source is not also chosen to be tapped for another part. */
function payParts(ctx: Context, parts: Cost, endsAction = false): void {
  const inOrder =
    parts.length < 2 ? parts : parts.toSorted((a, b) => Number(a.kind === "action") - Number(b.kind === "action"));
  for (const part of inOrder) {
    const handler = handlerOf<keyof CostKinds>(ctx, part);
    const [obstacle, ...more] = handler.obstacles(ctx, part);
    if (obstacle) refuse(obstacle, ...more);
    if (endsAction && isFreeChoice(ctx, part, inOrder.slice(inOrder.indexOf(part) + 1))) ctx.game.agent.release?.();
    handler.pay(ctx, part);
  }
}

/** Parts that can each be paid may need the same object (118.10), which shows when they are tried in turn. */
function whyNotTogether(ctx: Context, parts: Cost): Refusal | undefined {
  const choice = parts.length < 2 ? undefined : parts.find(hasChoice);
  if (
    !choice ||
    isFreeChoice(
      ctx,
      choice,
      parts.filter((part) => part !== choice),
    )
  )
    return undefined;
  const tryWith = (agent: Agent): Refusal | undefined => {
    const game = forkGame(ctx.game, agent);
    return attempt(game, () => payParts(copyContext(ctx, { game }), parts));
  };
  const why = tryWith(ASSUMING_AGENT) && tryWith(preferring((id) => id !== ctx.source));
  return why && !canBeCompleted(ctx.game, () => payParts(copyContext(ctx), parts)) ? why : undefined;
}

/** Every reason why the actor could not pay a total cost (118.3). */
export function obstaclesToTotal(ctx: Context, total: Total, terms: Terms): Refusal[] {
  const { mana, rest } = total;
  const found = flatMap(rest, (part) => handlerOf<keyof CostKinds>(ctx, part).obstacles(ctx, part));
  if (found.length > 0) return found;
  const isSettled = mana.length === 0 || (waterbends(total) && fewestToTap(ctx, total, terms) !== undefined);
  const why = (!isSettled ? whyNotPayMana(ctx, billFor(mana, rest, terms)) : undefined) ?? whyNotTogether(ctx, rest);
  return why ? [why] : [];
}

export function obstaclesTo(ctx: Context, cost: Cost, terms = otherTerms(cost)): Refusal[] {
  return obstaclesToTotal(ctx, totalOf(ctx, cost), terms);
}

export function canPay(ctx: Context, cost: Cost): boolean {
  return obstaclesTo(ctx, cost).length === 0;
}

/**
 * The actor pays, or the action is refused. Mana comes first, since its abilities are activated first (601.2g).
 * With `endsAction`, nothing after the payment can be refused.
 */
export function payTotal(ctx: Context, total: Total, terms: Terms, endsAction = false): { life: number } {
  const { game, actor: player, source } = ctx;
  const { rest } = total;
  game.log?.listener?.({ kind: "paying", player, source, total, purpose: terms.purpose });
  if (total.mana.length > 0) game.agent.activateManaAbilities?.(game, player);
  const mana = waterbends(total) ? afterWaterbending(ctx, total, terms) : total.mana;
  const paid = mana.length > 0 ? payMana(ctx, billFor(mana, rest, terms)) : { life: 0 };
  const short = paid.life > 0 ? (total.atLeast ?? 0) - (sizeOf(mana, 0) - paid.life) : 0;
  if (short > 0) payMana(ctx, billFor([{ symbol: "generic", amount: short }], rest, terms));
  payParts(ctx, rest, endsAction);
  return paid;
}

export function payCost(ctx: Context, cost: Cost, terms = otherTerms(cost)): void {
  const total = totalOf(ctx, cost);
  const [obstacle, ...more] = flatMap(total.rest, (part) => handlerOf<keyof CostKinds>(ctx, part).obstacles(ctx, part));
  if (obstacle) refuse(obstacle, ...more);
  payTotal(ctx, total, terms);
}

/** Pays a cost that is no part of an action, and that was found to be payable. Nothing would undo a dead end there. */
export function payGuided(ctx: Context, cost: Cost, terms?: Terms): void {
  const before = copyContext(ctx);
  guided(ctx.game, () => payCost(ctx, cost, terms), {
    rehearsal: () => payCost(copyContext(before), cost, terms),
    isOnlyTry: true,
  });
}

/** A verb phrase: "pay {2} and sacrifice a creature". */
export function costText(ctx: Context, cost: Cost): string {
  return listed(cost.map((part) => handlerOf<keyof CostKinds>(ctx, part).phrase(ctx, part)));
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
