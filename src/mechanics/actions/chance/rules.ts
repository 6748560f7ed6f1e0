import { compare } from "../../../engine/characteristics/evaluate/amount.ts";
import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { doing, NO_WORDS } from "../../../engine/characteristics/words/events.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import { affectedText } from "../../../engine/combat/statics.ts";
import { type Context, NOT_DONE, type Outcome, recall } from "../../../engine/context.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { PlayerId } from "../../../engine/state/ids.ts";
import type { Condition } from "../../../ir/condition.ts";
import { NOTICE_OF_PLAYER } from "../../triggers/simple-events.ts";
import { flipCoins } from "./coins.ts";
import { rollDice } from "./dice.ts";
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
