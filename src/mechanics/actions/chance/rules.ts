import { abilitiesOf } from "../../../engine/characteristics/abilities.ts";
import { amountOf, compare, quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { fits, includes } from "../../../engine/characteristics/evaluate/fits.ts";
import { eventsThisTurn } from "../../../engine/characteristics/evaluate/history.ts";
import { select } from "../../../engine/characteristics/evaluate/select.ts";
import { inForce } from "../../../engine/characteristics/view.ts";
import { doing, NO_WORDS } from "../../../engine/characteristics/words/events.ts";
import { listed, nameOf } from "../../../engine/characteristics/words/names.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import { affectedText } from "../../../engine/combat/statics.ts";
import { type Context, copyContext, DONE, NOT_DONE, type Outcome, recall } from "../../../engine/context.ts";
import { canPay, costText, payCost } from "../../../engine/costs/pay.ts";
import { askWord, askYesNo } from "../../../engine/decisions/ask.ts";
import { byChance, numberByChance } from "../../../engine/decisions/chance.ts";
import { endEffect } from "../../../engine/events/durations.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { act } from "../../../engine/events/perform.ts";
import { countUse, timesUsed } from "../../../engine/events/triggers/uses.ts";
import { LimitReached } from "../../../engine/illegal.ts";
import { mentions } from "../../../engine/mana/abilities.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { PlayerId } from "../../../engine/state/ids.ts";
import { randomBelow } from "../../../engine/state/random.ts";
import { markGame } from "../../../engine/state/write.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Effect } from "../../../ir/effect.ts";
import { NOTICE_OF_PLAYER } from "../../triggers/simple-events.ts";
import type { FlipResult } from "./ir.ts";

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    flip: { player: PlayerId; result: FlipResult };
    roll: { player: PlayerId; result: number; natural: number; sides: number; toVisit?: true };
  }
}

declare module "../../../engine/context.ts" {
  interface Outcome {
    readonly flips?: readonly FlipResult[];
    readonly results?: readonly number[];
    /** Of two dice, the result that was not chosen. */
    readonly otherResult?: number;
  }
}

const MOST_AT_ONCE = 1000;

function withinLimit(count: number): number {
  if (count > MOST_AT_ONCE)
    throw new LimitReached(`No more than ${MOST_AT_ONCE} coins or dice are thrown for one instruction.`);
  return count;
}

function secondChances({ game, actor }: Context, of: "coins" | "dice"): number {
  return inForce(game, "secondChance").filter(({ ctx, node }) => node.of === of && ctx.controller === actor).length;
}

/** 705.2: nobody calls a coin of which only the side matters. A result that was fixed beforehand calls heads. */
function toss({ game, actor: player }: Context, isCalled: boolean): FlipResult {
  const [fixed, ...later] = game.state.marks.flips ?? [];
  if (fixed) markGame(game, { flips: later });
  const [heads, tails] = isCalled ? (["win", "lose"] as const) : (["heads", "tails"] as const);
  if (fixed) return fixed === "heads" || fixed === "win" ? heads : tails;
  const about = (): string => `${nameOf(game, player)}'s coin flip`;
  const options = [{ label: heads }, { label: tails }];
  const assumed = randomBelow(game.state, 2);
  const side = byChance<"option">(game, {
    kind: "option",
    purpose: "word",
    player,
    about,
    options,
    assumed,
    forced: false,
  });
  return side === 0 ? heads : tails;
}

function flipCoins(ctx: Context, { amount, stopsAtLoss, for: whom }: Effect<"flipCoins">): Outcome {
  const entities = whom ? select(ctx, whom) : [];
  const { game, actor: player } = ctx;
  const text = ctx.ability ? { ...ctx.ability, kind: undefined } : abilitiesOf(game, ctx.source).spell;
  const isCalled = !mentions(text, ({ result }) => result === "heads" || result === "tails");
  const count = amount === "until one is lost" ? undefined : withinLimit(quantity(ctx, amount));
  const results: FlipResult[] = [];
  const isFirst = !eventsThisTurn(game.state.history, "flip").some((event) => event.player === player);
  const isRigged = isFirst && inForce(game, "winsFirstFlips").some((each) => each.ctx.controller === player);
  const areAtOnce = count !== undefined && !stopsAtLoss;
  while (count === undefined ? results.at(-1) !== "lose" : results.length < count) {
    if (stopsAtLoss && results.at(-1) === "lose") break;
    withinLimit(results.length);
    const tossed: FlipResult[] =
      isRigged && (areAtOnce || results.length === 0)
        ? [isCalled ? "win" : "heads"]
        : Array.from({ length: withinLimit(2 ** secondChances(ctx, "coins")) }, () => toss(ctx, isCalled));
    const options = (["win", "lose", "heads", "tails"] as const).filter((each) => tossed.includes(each));
    const result =
      options.length === 1 && options[0] ? options[0] : askWord(game, player, () => "which flip to keep", options);
    const whose = entities[results.length];
    const how = isCalled ? `and ${result}s the flip` : `which comes up ${result}`;
    game.log?.say(
      `${nameOf(game, player)} flips a coin${whose === undefined ? "" : ` for ${nameOf(game, whose)}`}, ${how}.`,
      "705.2",
    );
    act(ctx, [{ kind: "flip", player, result }]);
    results.push(result);
  }
  return { done: true, entities, amount: results.length, flips: results };
}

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
function adjusted({ game, actor: player }: Context, rolled: number): number {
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
  return naturals.map((natural) => ({ kind: "roll", player, natural, sides, result: adjusted(ctx, natural + plus) }));
}

function rollDice(ctx: Context, node: Effect<"rollDice">): Outcome {
  const { game, actor: player } = ctx;
  const rolls = throwDice(ctx, node);
  act(ctx, rolls);
  const results = rolls.map(({ result }) => result);
  const total = results.reduce((sum, result) => sum + result, 0);
  if (node.keep !== "chosen") return { ...DONE, amount: total, results };
  const chosen = Number(askWord(game, player, () => "one of the results", [...new Set(results.map(String))]));
  return { ...DONE, amount: chosen, otherResult: total - chosen };
}

const outcomeFor = (ctx: Context, made: Condition): Outcome =>
  made.kind === "did" ? recall(ctx, made.name) : NOT_DONE;

export const chance = {
  effects: {
    flipCoins: { run: flipCoins, phrase: () => "flip a coin" },
    rollDice: { run: rollDice, possible: () => true, phrase: (_ctx, node) => `roll a d${node.sides}` },
  },
  amounts: {
    flips: {
      reads: ["anything"],
      value: (ctx, node) => outcomeFor(ctx, node.made).flips?.filter((result) => result === node.result).length ?? 0,
      words: (_ctx, { result }) =>
        fact(
          result === "heads" || result === "tails"
            ? `the number of coins that came up ${result}`
            : `the number of flips ${result === "win" ? "won" : "lost"}`,
          "705.2",
        ),
    },
    results: {
      reads: ["anything"],
      value: (ctx, { made, that }) => {
        const { results = [] } = outcomeFor(ctx, made);
        if (that === "different") return new Set(results).size;
        return results.filter((result) =>
          typeof that === "number" ? result === that : (result % 2 === 0) === (that === "even"),
        ).length;
      },
      words: (_ctx, { that }) =>
        fact(`the number of ${typeof that === "number" ? `results of ${that}` : `${that} results`}`, "706.2"),
    },
    otherResult: {
      reads: ["anything"],
      value: (ctx, node) => outcomeFor(ctx, node.made).otherResult ?? 0,
      words: () => fact("the other result"),
    },
  },
  filters: {
    rolledHighest: {
      reads: ["anything"],
      test: (ctx, { made }, id) => {
        const { byPlayer = {} } = (made.kind === "did" && ctx.memory[made.name]) || NOT_DONE;
        const own = byPlayer[id];
        return own !== undefined && Object.values(byPlayer).every(({ amount }) => amount <= own.amount);
      },
      words: () => ["has", "the highest result"],
    },
    ownCoin: {
      reads: ["anything"],
      test: (ctx, { made, result }, id) => {
        const { byPlayer, flips, entities } = (made.kind === "did" && ctx.memory[made.name]) || NOT_DONE;
        return (byPlayer ? byPlayer[id]?.flips?.[0] : flips?.[entities.indexOf(id)]) === result;
      },
      words: (_ctx, { result }) => ["has", `a coin flip with the result “${result}”`],
    },
  },
  events: {
    flip: NOTICE_OF_PLAYER,
    roll: NOTICE_OF_PLAYER,
  },
  patterns: {
    flipsCoin: {
      reads: [],
      on: () => ["flip"],
      fit: (ctx, node, event) =>
        event.kind === "flip" && (node.result ?? event.result) === event.result && fits(ctx, node.player, event.player)
          ? { player: event.player }
          : undefined,
      words: (ctx, { player, result }) =>
        result === "heads" || result === "tails"
          ? NO_WORDS
          : doing(
              ctx,
              player,
              result ? `${result} a coin flip` : "flip a coin",
              result ? `${result === "win" ? "won" : "lost"} a coin flip` : "flipped a coin",
            ),
    },
    rollsDie: {
      reads: [],
      on: () => ["roll"],
      fit: (ctx, { player, result, toVisit, highest }, event) => {
        if (event.kind !== "roll" || (toVisit && !event.toVisit) || !fits(ctx, player, event.player)) return undefined;
        if (highest && event.natural !== event.sides) return undefined;
        const isMet =
          !result || compare(result.natural ? event.natural : event.result, result.comparison, result.amount);
        return isMet ? { player: event.player, amount: event.result } : undefined;
      },
      words: (ctx, { player, result, toVisit, highest }) =>
        result || toVisit || highest ? NO_WORDS : doing(ctx, player, "roll a die", "rolled a die"),
    },
  },
  statics: {
    secondChance: { phrase: null },
    winsFirstFlips: { phrase: null },
    extraDie: { phrase: (ctx, { player }) => `${affectedText(ctx, player)} will roll one more die the next time` },
    adjustsRoll: { phrase: null },
  },
} satisfies Mechanic;
