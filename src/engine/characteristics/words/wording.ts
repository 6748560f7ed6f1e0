/** How kinds of node say themselves in words. Where a kind has none, an explanation quotes the card instead. */

import type { AmountKinds, AmountNode, Measure, MeasureKinds } from "../../../ir/amount.ts";
import type { Condition, ConditionKinds } from "../../../ir/condition.ts";
import type { Effect, EffectKinds } from "../../../ir/effect.ts";
import type { Filter, FilterKinds } from "../../../ir/filter.ts";
import { kindsIn } from "../../../ir/node.ts";
import type { Pattern, PatternKinds } from "../../../ir/pattern.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import { type Context, copyContext } from "../../context.ts";
import type { EventKind, GameEvent } from "../../events/event.ts";
import type { Game } from "../../game.ts";
import { ASSUMING_AGENT } from "../../game.ts";
import type { Id } from "../../state/ids.ts";
import { inspect } from "../evaluate/select.ts";

declare module "../../rulebook.ts" {
  interface Rulebook {
    readonly wording: Wording;
  }
}

/** Undefined where some part has no words. */
export type Words = string | undefined;

/** Something that is so, as a clause, with the rules that make it so. */
export interface Fact {
  readonly text: string;
  readonly rules: readonly RuleNumber[];
}

/** What an object is, was or has: "is tapped", "was kicked", "has flying". An adjective can stand before its noun. */
export type Quality = readonly [verb: "adjective" | "is" | "was" | "has", words: Words, rule?: RuleNumber];

/** "A creature", "die", "died". */
export type Deed = readonly [who: Words, toDo: Words, did: Words];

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

export interface Wording {
  qualities: { [K in keyof FilterKinds]?: (ctx: Context, node: Filter<K>) => Quality };
  /** What is so, whether or not that meets the condition: "it is night". */
  conditions: { [K in keyof ConditionKinds]?: (ctx: Context, node: Condition<K>) => Fact | undefined };
  /** A noun phrase: "A's devotion to black". */
  amounts: { [K in keyof AmountKinds]?: (ctx: Context, node: AmountNode<K>) => Fact | undefined };
  /** To follow "has": "power 3". `value` may be "3 or less". */
  measures: { [K in keyof MeasureKinds]?: (node: Measure<K>, value: string) => string };
  deeds: { [K in keyof PatternKinds]?: (ctx: Context, node: Pattern<K>) => Deed };
  qualifiers: { [K in keyof PatternKinds]?: (ctx: Context, node: Pattern<K>, event: GameEvent) => Qualifier[] };
  /** Why the actor can't follow the instruction. */
  obstacles: { [K in keyof EffectKinds]?: (ctx: Context, node: Effect<K>) => Fact | undefined };
  lookalikes: { [K in EventKind]?: (game: Game, event: GameEvent<K>) => Lookalike[] };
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
