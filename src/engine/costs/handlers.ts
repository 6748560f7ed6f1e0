import type { CostPart } from "../../ir/cost.ts";
import { amountOf } from "../characteristics/evaluate/amount.ts";
import { includes } from "../characteristics/evaluate/fits.ts";
import { unlinkOthersCost } from "../characteristics/evaluate/links.ts";
import { isSummoningSick } from "../characteristics/summoning-sickness.ts";
import { controllerOf, inForce } from "../characteristics/view.ts";
import { counted, nameOf, sourceOf } from "../characteristics/words/names.ts";
import type { Context } from "../context.ts";
import { execute } from "../effects/execute.ts";
import { isPossible, phraseOf } from "../effects/possible.ts";
import type { GameEvent } from "../events/event.ts";
import { act } from "../events/perform.ts";
import { prohibition } from "../events/prohibitions.ts";
import { routinely } from "../explanation.ts";
import { type Refusal, refusal } from "../illegal.ts";
import { flatMap } from "../lists.ts";
import { whyImpossible } from "../reasons/obstacles.ts";
import type { CostHandler, Mechanic } from "../rulebook.ts";
import { counterCount, isIn, objectOf } from "../state/read.ts";
import { isDescribed } from "./described-abilities.ts";
import { manaText, withManaCost } from "./total.ts";

/** 602.5a: whether summoning sickness keeps the ability's {T} or {Q} from being paid. */
function isBarredBySickness({ game, source, ability, actor, stackObject }: Context): boolean {
  if (ability?.kind !== "activated" || !isSummoningSick(game, source)) return false;
  // The rule is about beginning to activate it, so a change of control while the cost is paid comes too late.
  if (stackObject !== null && (controllerOf(game, source) !== actor || objectOf(game, source).lastController !== actor))
    return false;
  return !inForce(game, "activateAsThough").some(
    ({ ctx, node }) =>
      node.as === "haste" && includes(ctx, node.player, actor) && isDescribed(ctx, node.ability, source, ability),
  );
}

function forbidden(ctx: Context, event: GameEvent): Refusal[] {
  const effect = prohibition(ctx.game, event);
  return effect ? [refusal(`${sourceOf(effect.ctx)} keeps the cost from being paid.`, "614.17b")] : [];
}

/** {T} and {Q} */
function symbol(kind: "tap" | "untap", rule: "107.5" | "107.6"): CostHandler<"tapSymbol" | "untapSymbol"> {
  const event = (ctx: Context): GameEvent => ({ kind, object: ctx.source, player: ctx.actor });
  return {
    obstacles: (ctx) => {
      const { game, source } = ctx;
      if (!isIn(game, source, "battlefield"))
        return [refusal(`${nameOf(game, source)} is not on the battlefield.`, rule)];
      const found = forbidden(ctx, event(ctx));
      if (objectOf(game, source).tapped === (kind === "tap"))
        found.push(refusal(`${nameOf(game, source)} is ${kind}ped already.`, rule, "118.3"));
      if (isBarredBySickness(ctx)) {
        const reason = `${nameOf(game, source)} is a creature without haste that has not been under ${nameOf(game, ctx.actor)}'s control since their latest turn began, so it can't ${kind} for its own ability.`;
        found.push(refusal(reason, "302.6", "602.5a", rule));
      }
      return found;
    },
    pay: (ctx) => void routinely(ctx.game, ["701.26a"], () => act(ctx, [event(ctx)])),
    phrase: (ctx) => `${kind} ${nameOf(ctx.game, ctx.source)}`,
  };
}

/** 606.4. The counters are put on by a cost, not by an effect, so the event has no cause. */
function loyaltyEvent(ctx: Context, node: CostPart<"loyalty">): GameEvent {
  const change = amountOf(ctx, node.change);
  return change < 0
    ? { kind: "removeCounters", from: ctx.source, counter: "loyalty", amount: -change }
    : { kind: "putCounters", on: ctx.source, counter: "loyalty", amount: change, player: ctx.actor, cause: null };
}

export const costHandlers = {
  costs: {
    tapSymbol: symbol("tap", "107.5"),
    untapSymbol: symbol("untap", "107.6"),
    loyalty: {
      obstacles: (ctx, node) => {
        const { game, source } = ctx;
        const [has, change] = [counterCount(game, source, "loyalty"), amountOf(ctx, node.change)];
        if (has + change >= 0) return change === 0 ? [] : forbidden(ctx, loyaltyEvent(ctx, node));
        const reason = `${nameOf(game, source)} has ${counted(has, "loyalty counter")}, and the cost is to remove ${-change}.`;
        return [refusal(reason, "606.6", "118.3")];
      },
      pay: (ctx, node) => void act(ctx, [loyaltyEvent(ctx, node)]),
      phrase: (ctx, node) => {
        const change = amountOf(ctx, node.change);
        return `${change < 0 ? "remove" : "add"} ${counted(Math.abs(change), "loyalty counter")}`;
      },
    },
    action: {
      obstacles: (ctx, { effect }) => {
        const unpayable = flatMap(ctx.game.rules.hooks.unpayable, (hook) => hook(ctx, effect));
        if (unpayable.length > 0 || isPossible(ctx, effect)) return unpayable;
        const why = whyImpossible(ctx, effect);
        const text = `${nameOf(ctx.game, ctx.actor)} can't ${phraseOf(ctx, effect)} as a cost${why ? `, because ${why.text}` : ""}.`;
        return [refusal(text, "118.3", ...(why?.rules ?? []))];
      },
      pay: (ctx, { effect }) => unlinkOthersCost(ctx, effect, execute(ctx, effect).entities),
      phrase: (ctx, { effect }) => phraseOf(ctx, effect),
    },
    // As with the next, the total cost has the mana in its place if there is a mana cost.
    manaCostOf: {
      obstacles: () => [refusal("There is no mana cost to pay, and so it can't be paid.", "118.6")],
      pay: () => {
        throw new Error("An unpayable cost was paid.");
      },
      phrase: (ctx, node) => {
        const part = withManaCost(ctx, node);
        return part.kind === "mana" ? `pay ${manaText(part.mana)}` : "pay its mana cost";
      },
    },
    // The total cost has the mana in its place, so one that is still here belongs to a spell without a mana cost.
    itsManaCost: {
      obstacles: (ctx) => [
        refusal(`${nameOf(ctx.game, ctx.source)} has no mana cost, and that can't be paid.`, "118.6", "202.1b"),
      ],
      pay: () => {
        throw new Error("An unpayable cost was paid.");
      },
      phrase: () => "pay its mana cost",
    },
  },
} satisfies Mechanic;
