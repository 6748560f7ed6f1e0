import { linkOf } from "../../../../engine/characteristics/evaluate/links.ts";
import { listed, nameOf } from "../../../../engine/characteristics/words/names.ts";
import { fact } from "../../../../engine/characteristics/words/wording.ts";
import type { Context, Outcome } from "../../../../engine/context.ts";
import { DONE, NOT_DONE } from "../../../../engine/context.ts";
import { askYesNo } from "../../../../engine/decisions/ask.ts";
import { act } from "../../../../engine/events/perform.ts";
import { flatMap } from "../../../../engine/lists.ts";
import type { Mechanic } from "../../../../engine/rulebook.ts";
import { exists, objectOf } from "../../../../engine/state/read.ts";
import { markObject } from "../../../../engine/state/write.ts";
import type { Amount } from "../../../../ir/amount.ts";
import { throwDice } from "../dice.ts";
import "./ir.ts";

export interface StoredResult {
  readonly sides: number;
  readonly value: number;
}

declare module "../../../../engine/state/object.ts" {
  interface ObjectMarks {
    /** 706.8c: kept apart for each set of linked abilities. */
    storedResults: Readonly<Record<string, readonly StoredResult[]>>;
  }
}

const storedOn = (ctx: Context): readonly StoredResult[] =>
  objectOf(ctx.game, ctx.source).marks.storedResults?.[linkOf(ctx)] ?? [];

function roll(ctx: Context, sides: number, amount: Amount): StoredResult[] {
  const rolls = throwDice(ctx, { kind: "rollDice", sides, amount });
  act(ctx, rolls);
  return rolls.map(({ result }) => ({ sides, value: result }));
}

function store(ctx: Context, results: readonly StoredResult[]): Outcome {
  const { game, source } = ctx;
  if (!exists(game, source)) return NOT_DONE;
  markObject(game, source, {
    storedResults: { ...objectOf(game, source).marks.storedResults, [linkOf(ctx)]: results },
  });
  const values = listed(results.map(({ value }) => String(value)));
  game.log?.say(`The stored results of ${nameOf(game, source)} are ${values}.`, "706.8a");
  return DONE;
}

function rerollStored(ctx: Context): Outcome {
  const { game, actor: player, source } = ctx;
  const stored = exists(game, source) ? storedOn(ctx) : [];
  const again = stored.filter(({ value }) =>
    askYesNo(game, {
      purpose: "may",
      player,
      about: () => `whether to reroll a stored ${value}`,
      assumed: stored.filter((other) => other.value === value).length < mostAlike(stored),
      rule: "706.8b",
    }),
  );
  if (again.length === 0) return NOT_DONE;
  const rolled = flatMap([...new Set(again.map(({ sides }) => sides))], (sides) =>
    roll(ctx, sides, again.filter((each) => each.sides === sides).length),
  );
  return store(ctx, [...stored.filter((each) => !again.includes(each)), ...rolled]);
}

const mostAlike = (stored: readonly StoredResult[]): number =>
  Math.max(0, ...stored.map(({ value }) => stored.filter((other) => other.value === value).length));

export const storedResults = {
  effects: {
    rollAndStore: {
      run: (ctx, { sides, amount }) => store(ctx, [...storedOn(ctx), ...roll(ctx, sides, amount)]),
      phrase: null,
    },
    rerollStored: { run: rerollStored, phrase: () => "reroll stored results" },
  },
  amounts: {
    storedAlike: {
      reads: ["source", "marks"],
      value: (ctx) => mostAlike(storedOn(ctx)),
      words: () => fact("the greatest number of stored results of one value", "706.8a"),
    },
  },
} satisfies Mechanic;
