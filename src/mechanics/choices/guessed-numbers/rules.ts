import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { DONE, NOT_DONE, recall, remember } from "../../../engine/context.ts";
import { askWord } from "../../../engine/decisions/ask.ts";
import { countUse, timesUsed } from "../../../engine/events/triggers/uses.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { inSecret } from "../secret/secrecy.ts";
import "./ir.ts";

const PICKED = "secret number";

const between = (min: number, max: number): string[] => Array.from({ length: max - min + 1 }, (_, at) => `${min + at}`);

export const guessedNumbers = {
  effects: {
    pickNewNumber: {
      run: (ctx, { min, max }) => {
        const { game, actor } = ctx;
        const left = between(min, max).filter((each) => timesUsed(game, ctx, `number ${each}`, "object") === 0);
        if (left.length === 0) return NOT_DONE;
        game.log?.say(`${nameOf(game, actor)} chooses a number in secret.`, "608.2d");
        const word = inSecret(game, actor, () =>
          askWord(game, actor, () => `a number for ${nameOf(game, ctx.source)}`, left),
        );
        remember(ctx, PICKED, { ...DONE, amount: Number(word) });
        return DONE;
      },
      phrase: () => "choose a number",
    },
    guessNumber: {
      run: (ctx, { min, max }) => {
        const { game, actor } = ctx;
        const guess = Number(askWord(game, actor, () => "a guess at the number", between(min, max)));
        const { amount } = recall(ctx, PICKED);
        countUse(game, ctx, `number ${amount}`);
        game.log?.say(`${nameOf(game, actor)} guesses ${guess}, and the number was ${amount}.`, "608.2d");
        return { ...DONE, done: guess === amount, amount: guess };
      },
      phrase: () => "guess the number",
    },
  },
} satisfies Mechanic;
