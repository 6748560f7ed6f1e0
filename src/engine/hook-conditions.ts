import type { StaticKinds } from "../ir/static.ts";
import type { Step } from "../ir/terms.ts";
import type { EventKind } from "./events/event.ts";
import type { ObjectMarks } from "./state/object.ts";
import type { StateParts } from "./state/parts.ts";
import type { GameMarks, PlayerMarks } from "./state/state.ts";
import type { Trait } from "./state/traits.ts";

/** The name of something that a mechanic notes on the game, a player or an object, or else a player's getting counters. */
export type MarkName = keyof (GameMarks & PlayerMarks & ObjectMarks) | "playerCounters";

/**
 * When a hook is called. `events` and `steps` are part of its rule. The rest only save calls in which it would do nothing,
 * and are ignored where the game uses no caches. Of the last three, any one is enough.
 */
export interface HookCondition {
  readonly events?: readonly EventKind[];
  readonly steps?: readonly Step[];
  /** One of these has been written since such hooks last ran. */
  readonly changed?: StateParts;
  /** One of these marks has been made in this game. */
  readonly marks?: readonly MarkName[];
  /** An effect of this kind exists. */
  readonly effect?: keyof StaticKinds;
  /** A permanent has this trait. */
  readonly permanents?: Trait;
}

/** A hook with its condition. Every field is present, since records of one shape are faster. */
export type ConditionalHook<H> = { readonly hook: H; readonly marks: MarkSet } & {
  readonly [K in Exclude<keyof HookCondition, "marks">]: HookCondition[K];
};

/** Marks that hooks wait for, as bits. Past the last bit they share one, which costs only a needless call. */
export type MarkSet = number;

const markBits = new Map<string, MarkSet>();

/** Empty if no hook waits for it. */
export const bitOfMark = (name: string): MarkSet => markBits.get(name) ?? 0;

const conditions = new WeakMap<object, HookCondition>();

/** For a hook for steps, events or state-based actions, which is otherwise called hundreds of times a game. */
export function onlyWhen<H extends object>(condition: HookCondition, hook: H): H {
  if (conditions.has(hook)) throw new Error("A hook has two conditions.");
  conditions.set(hook, condition);
  for (const name of condition.marks ?? []) if (!markBits.has(name)) markBits.set(name, 1 << (markBits.size % 30));
  return hook;
}

export function withCondition<H extends object>(hook: H): ConditionalHook<H> {
  const { events, steps, changed, marks, effect, permanents } = conditions.get(hook) ?? {};
  const awaited = marks?.reduce((all, name) => all | bitOfMark(name), 0) ?? 0;
  return { hook, events, steps, changed, marks: awaited, effect, permanents };
}
