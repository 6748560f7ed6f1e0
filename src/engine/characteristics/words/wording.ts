/** What the words of a kind of node are made of. */

import { kindsIn } from "../../../ir/node.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import { type Context, copyContext } from "../../context.ts";
import type { GameEvent } from "../../events/event.ts";
import type { Sort } from "../../explanation.ts";
import { ASSUMING_AGENT } from "../../game.ts";
import type { Id } from "../../state/ids.ts";
import { inspect } from "../evaluate/select.ts";

/** Undefined where some part has no words. */
export type Words = string | undefined;

/** Something that is so, as a clause, with the rules that make it so. */
export interface Fact {
  readonly sort?: Sort;
  readonly text: string;
  readonly rules: readonly RuleNumber[];
}

/** Clauses that are all to be said. One that is undefined has no words, and then none is said. */
export type Facts = (Fact | undefined)[];

/** What an object is, was or has: "is tapped", "was kicked", "has flying". An adjective can stand before its noun. */
export type Quality = readonly [verb: "adjective" | "is" | "was" | "has", words: Words, rule?: RuleNumber];

/** "A creature", "die", "died". */
export type EventWords = readonly [who: Words, toDo: Words, did: Words];

/** A part of a pattern that is not a filter: the pattern without it, and how the event differs. */
export interface Qualifier {
  readonly without: Pattern;
  readonly fact: Fact;
}

/** An event that players often take this one for, and why it is not that. */
export interface Lookalike {
  readonly event: GameEvent;
  readonly fact: Fact;
}

export function fact(text: string, ...rules: readonly (RuleNumber | undefined)[]): Fact {
  return { text, rules: rules.filter((rule) => rule !== undefined) };
}

/** The fact, with the rule that makes it matter before its own. */
export function under(rule: RuleNumber, { text, rules }: Fact): Fact {
  return fact(text, rule, ...rules);
}

export function factIfWorded(text: Words, ...rules: readonly (RuleNumber | undefined)[]): Fact | undefined {
  return text === undefined ? undefined : fact(text, ...rules);
}

/** A template that has words only if all its parts do. */
export function whole(literals: TemplateStringsArray, ...parts: readonly (Words | number)[]): Words {
  return parts.includes(undefined) ? undefined : String.raw({ raw: literals }, ...parts);
}

/** Evaluates a part of an ability once more, leaving no trace. Undefined if it holds a choice. */
export function quietly<T>(ctx: Context, tree: unknown, evaluate: (ctx: Context) => T): T | undefined {
  if (kindsIn(tree).has("choose")) return undefined;
  const { game } = ctx;
  const { agent, log } = game;
  Object.assign(game, { agent: ASSUMING_AGENT, log: null });
  try {
    return evaluate(copyContext(ctx));
  } finally {
    Object.assign(game, { agent, log });
  }
}

export function standsFor(ctx: Context, selector: Selector): readonly Id[] | undefined {
  return quietly(ctx, selector, (copy) => inspect(copy, selector));
}
