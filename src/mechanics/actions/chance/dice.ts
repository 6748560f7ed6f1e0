import { amountOf, quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { includes } from "../../../engine/characteristics/evaluate/fits.ts";
import { inForce } from "../../../engine/characteristics/view.ts";
import { listed, nameOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, copyContext, DONE, type Outcome } from "../../../engine/context.ts";
import { canPay, costText, payCost } from "../../../engine/costs/pay.ts";
import { askWord, askYesNo } from "../../../engine/decisions/ask.ts";
import { numberByChance } from "../../../engine/decisions/chance.ts";
import { endEffect } from "../../../engine/events/durations.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { act } from "../../../engine/events/perform.ts";
import { countUse, timesUsed } from "../../../engine/events/triggers/uses.ts";
import { LimitReached } from "../../../engine/illegal.ts";
import type { PlayerId } from "../../../engine/state/ids.ts";
import { randomBelow } from "../../../engine/state/random.ts";
import { markGame } from "../../../engine/state/write.ts";
import type { Effect } from "../../../ir/effect.ts";
import { secondChances, withinLimit } from "./throws.ts";

function throwDie({ game, actor }: Context, sides: number): number {
  const [fixed, ...later] = game.state.marks.rolls ?? [];
  const about = (): string => `${nameOf(game, actor)}'s roll of a d${sides}`;
  if (fixed === undefined) return numberByChance(game, actor, about, [1, sides], randomBelow(game.state, sides) + 1);
  if (fixed < 1 || fixed > sides)
    throw new LimitReached(`The next roll was set to ${fixed}, but the die has ${sides} sides.`);
  markGame(game, { rolls: later });
  return fixed;
}

/** 706.6: what is left once each effect that added a die has had one ignored. */
function withoutIgnored(
  ctx: Context,
  thrown: readonly number[],
  lowest: number,
  choosers: readonly PlayerId[],
): number[] {
  const { game, actor } = ctx;
  const isLowestFirst =
    lowest === 0 ||
    choosers.length === 0 ||
    askWord(game, actor, () => "which roll is ignored first", ["lowest", "chosen"]) === "lowest";
  const kept = thrown.toSorted((a, b) => b - a);
  if (isLowestFirst) kept.splice(kept.length - lowest);
  for (const player of choosers) {
    const ignored = askWord(game, player, () => "a roll to ignore", [...new Set(kept.map(String))]);
    kept.splice(kept.indexOf(Number(ignored)), 1);
  }
  return isLowestFirst ? kept : kept.slice(0, -lowest);
}

/** 706.2, 706.2a */
function withPaidAdjustments({ game, actor: player }: Context, rolled: number): number {
  let result = rolled;
  for (const { ctx: own, node } of inForce(game, "adjustsRoll")) {
    const ctx = copyContext(own, { cantChoose: false });
    const isUsedUp = node.onceEachTurn && timesUsed(game, ctx, "adjusted", "turn") > 0;
    if (ctx.controller !== player || isUsedUp || !canPay(ctx, node.cost)) continue;
    const about = (): string =>
      `whether to ${costText(ctx, node.cost)} to change the ${result} with ${nameOf(game, ctx.source)}`;
    if (!askYesNo(game, { purpose: "pay", player, about, rule: "706.2a" })) continue;
    payCost(ctx, node.cost);
    countUse(game, ctx, "adjusted");
    result +=
      askWord(game, player, () => "how to change the result", ["increase", "decrease"]) === "increase"
        ? node.by
        : -node.by;
    game.log?.say(`${nameOf(game, ctx.source)} makes the result ${result}.`, "706.2");
  }
  return result;
}

/** 706.2: the rolls that count, with their results. The caller makes them events. */
export function throwDice(ctx: Context, node: Effect<"rollDice">): GameEvent<"roll">[] {
  const { game, actor: player } = ctx;
  const { sides } = node;
  const count = withinLimit(quantity(ctx, node.amount));
  if (count === 0) return [];
  const extra = inForce(game, "extraDie").filter((each) => includes(each.ctx, each.node.player, player));
  for (const { timestamp } of extra) endEffect(game, timestamp);
  const lowest = secondChances(ctx, "dice");
  const thrown = Array.from({ length: count + lowest + extra.length }, () => throwDie(ctx, sides));
  const left = withoutIgnored(
    ctx,
    thrown,
    lowest,
    extra.map((each) => each.ctx.controller),
  );
  const naturals = node.keep === "highest" ? left.slice(0, 1) : left;
  const plus = amountOf(ctx, node.plus ?? 0);
  const ignoring = naturals.length < thrown.length ? `, and keeps ${listed(naturals.map(String))}` : "";
  const modifier = plus === 0 ? "" : `, ${plus > 0 ? "plus" : "minus"} ${Math.abs(plus)}`;
  game.log?.say(
    `${nameOf(game, player)} rolls ${listed(thrown.map(String))} on a d${sides}${ignoring}${modifier}.`,
    "706.2",
    ignoring ? "706.6" : undefined,
  );
  return naturals.map((natural) => ({
    kind: "roll",
    player,
    natural,
    sides,
    result: withPaidAdjustments(ctx, natural + plus),
  }));
}

export function rollDice(ctx: Context, node: Effect<"rollDice">): Outcome {
  const { game, actor: player } = ctx;
  const rolls = throwDice(ctx, node);
  act(ctx, rolls);
  const results = rolls.map(({ result }) => result);
  const total = results.reduce((sum, result) => sum + result, 0);
  if (node.keep !== "chosen") return { ...DONE, amount: total, results };
  const chosen = Number(askWord(game, player, () => "one of the results", [...new Set(results.map(String))]));
  return { ...DONE, amount: chosen, otherResult: total - chosen };
}
