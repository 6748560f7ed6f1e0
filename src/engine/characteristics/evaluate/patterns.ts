import { walk } from "../../../ir/node.ts";
import type { EventRole, Pattern, PatternKinds } from "../../../ir/pattern.ts";
import { type Context, copyContext, DONE, outcomeOf, remember } from "../../context.ts";
import type { EventKind, GameEvent } from "../../events/event.ts";
import type { Game } from "../../game.ts";
import { flatMap } from "../../lists.ts";
import type { CompoundPatternKind, NodeFacts, PatternHandler } from "../../rulebook.ts";
import type { Id } from "../../state/ids.ts";
import type { History } from "../../state/state.ts";
import { asOf } from "../view.ts";
import { holds } from "./amount.ts";
import { momentOf } from "./history.ts";

/** What the words of an ability can refer to in an event that fits its pattern. */
export interface Roles {
  readonly object?: Id | readonly Id[];
  readonly player?: Id | readonly Id[];
  readonly other?: Id | readonly Id[];
  readonly amount?: number;
  /** What `amount` counts, such as the kinds of counter that were put on. */
  readonly words?: readonly string[];
}

/** Which parts of a pattern are tested: those that look back (603.10), the others, or all. */
export type Looking = "back" | "after" | "either";

export type SimpleKind = Exclude<keyof PatternKinds, CompoundPatternKind>;

/** The patterns that hold other patterns, or a condition. They have no handlers, since this file tests them. */
export const COMPOUND_PATTERNS: Readonly<Record<CompoundPatternKind, NodeFacts<never>>> = {
  anyOf: { reads: [] },
  oneOrMore: { reads: [] },
  while: { reads: ["anything"] },
  nthThisTurn: { reads: ["anything"] },
  state: { reads: [] },
};

export function isSimple(pattern: Pattern): pattern is Pattern<SimpleKind> {
  return !(pattern.kind in COMPOUND_PATTERNS);
}

export function patternHandlerOf<K extends SimpleKind>(game: Game, pattern: Pattern<K>): PatternHandler<K> {
  return game.rules.patterns[pattern.kind];
}

export function eventKindsOf(game: Game, pattern: Pattern): readonly EventKind[] {
  switch (pattern.kind) {
    case "anyOf":
      return [...new Set(flatMap(pattern.of, (part) => eventKindsOf(game, part)))];
    case "oneOrMore":
    case "while":
    case "nthThisTurn":
      return eventKindsOf(game, pattern.of);
    case "state":
      return [];
    default:
      return patternHandlerOf<SimpleKind>(game, pattern).on(pattern, game);
  }
}

/** Whether any part of the pattern is tested when looking that way. */
export function isTested(game: Game, pattern: Pattern, looking: "back" | "after"): boolean {
  switch (pattern.kind) {
    case "anyOf":
      return pattern.of.some((part) => isTested(game, part, looking));
    case "oneOrMore":
    case "while":
    case "nthThisTurn":
      return isTested(game, pattern.of, looking);
    case "state":
      return false;
    default:
      return (looking === "back") === (patternHandlerOf<SimpleKind>(game, pattern).looksBack?.(pattern) ?? false);
  }
}

export function fit(ctx: Context, pattern: Pattern, event: GameEvent, looking: Looking = "either"): Roles | undefined {
  switch (pattern.kind) {
    case "anyOf":
      for (const part of pattern.of) {
        const roles = fit(ctx, part, event, looking);
        if (roles) return roles;
      }
      return undefined;
    case "oneOrMore":
      return fit(ctx, pattern.of, event, looking);
    case "while": {
      const roles = fit(ctx, pattern.of, event, looking);
      return roles && holds(withRoles(ctx, roles), pattern.condition) ? roles : undefined;
    }
    case "nthThisTurn": {
      const roles = fit(ctx, pattern.of, event, looking);
      return roles && countBefore(ctx, pattern, event, roles) === pattern.nth - 1 ? roles : undefined;
    }
    case "state":
      return undefined;
    default: {
      const handler = patternHandlerOf<SimpleKind>(ctx.game, pattern);
      if (looking !== "either" && (looking === "back") !== (handler.looksBack?.(pattern) ?? false)) return undefined;
      return handler.fit(ctx, pattern, event);
    }
  }
}

export function idsIn(role: Id | readonly Id[] | undefined): readonly Id[] {
  return role === undefined ? [] : typeof role === "number" ? [role] : role;
}

/** What fills a role, as a key by which events are told apart. */
function roleKey(roles: Roles, role: EventRole | undefined): string {
  return role === undefined ? "" : String(roles[role]);
}

/** Whether any part of some IR refers to what is kept under this name. */
export function recalls(tree: unknown, name: string): boolean {
  let found = false;
  walk(tree, (record) => {
    found ||= "kind" in record && record.kind === "recall" && "name" in record && record.name === name;
  });
  return found;
}

/** A copy of the context that remembers the roles. */
export function withRoles(outer: Context, roles: Roles): Context {
  const ctx = copyContext(outer);
  for (const role of ["object", "player", "other"] as const) {
    if (roles[role] !== undefined) remember(ctx, role, outcomeOf(idsIn(roles[role])));
  }
  if (roles.amount !== undefined) remember(ctx, "amount", { ...DONE, amount: roles.amount, words: roles.words });
  return ctx;
}

/** The roles of several events as those of one. Where they have no amounts, the amount is how many they are. */
function mergeRoles(all: readonly Roles[]): Roles {
  const merged = (role: "object" | "player" | "other"): Id[] | undefined =>
    all.some((roles) => roles[role] !== undefined)
      ? [...new Set(flatMap(all, (roles) => idsIn(roles[role])))]
      : undefined;
  const amount = all.reduce((sum, roles) => sum + (roles.amount ?? 1), 0);
  return {
    object: merged("object"),
    player: merged("player"),
    other: merged("other"),
    amount,
    words: flatMap(all, (roles) => roles.words ?? []),
  };
}

/** The roles that tell apart the occurrences among simultaneous events. Undefined if each event is one. */
function groupingOf(
  ctx: Context,
  pattern: Pattern,
  event: GameEvent,
  oneOrMore = false,
): readonly EventRole[] | undefined {
  switch (pattern.kind) {
    case "oneOrMore":
      return pattern.per ? [pattern.per] : (groupingOf(ctx, pattern.of, event, true) ?? []);
    case "while":
    case "nthThisTurn":
      return groupingOf(ctx, pattern.of, event, oneOrMore);
    case "anyOf": {
      const part = pattern.of.find((each) => fit(ctx, each, event));
      return part && groupingOf(ctx, part, event, oneOrMore);
    }
    case "state":
      return undefined;
    default:
      return patternHandlerOf<SimpleKind>(ctx.game, pattern).toldApartBy?.(pattern, oneOrMore);
  }
}

/** One time that a pattern is met (603.2c). */
export interface Occurrence {
  readonly roles: Roles;
  readonly events: readonly GameEvent[];
}

/** The times that simultaneous events meet a pattern. */
export function occurrencesIn(
  ctx: Context,
  pattern: Pattern,
  events: readonly GameEvent[],
  looking: Looking,
): Occurrence[] {
  const found: Occurrence[] = [];
  let groups: Map<string, { roles: Roles[]; events: GameEvent[] }> | undefined;
  for (const event of events) {
    const roles = fit(ctx, pattern, event, looking);
    if (!roles) continue;
    const grouping = groupingOf(ctx, pattern, event);
    if (!grouping) {
      found.push({ roles, events: [event] });
      continue;
    }
    groups ??= new Map();
    const key = grouping.map((role) => roleKey(roles, role)).join(" ");
    const group = groups.get(key) ?? { roles: [], events: [] };
    group.roles.push(roles);
    group.events.push(event);
    groups.set(key, group);
  }
  for (const group of groups?.values() ?? []) found.push({ roles: mergeRoles(group.roles), events: group.events });
  return found;
}

function occurrencesAt(ctx: Context, pattern: Pattern, moment: History, events: readonly GameEvent[]): Roles[] {
  return [
    ...asOf(ctx.game, moment.before, () => occurrencesIn(ctx, pattern, events, "back")),
    ...asOf(ctx.game, moment.after, () => occurrencesIn(ctx, pattern, events, "after")),
  ].map((occurrence) => occurrence.roles);
}

/** 608.2i: each time that a pattern was met, the latest first, judged by what objects were then. */
export function occurrences(ctx: Context, pattern: Pattern, history: History | null): Roles[] {
  const kinds = eventKindsOf(ctx.game, pattern);
  const found: Roles[] = [];
  for (let moment = history; moment; moment = moment.earlier) {
    if (moment.events.some((event) => kinds.includes(event.kind))) {
      found.push(...occurrencesAt(ctx, pattern, moment, moment.events));
    }
  }
  return found;
}

/** How many times the inner pattern was met this turn before this event, which has happened or is only proposed. */
export function countBefore(ctx: Context, pattern: Pattern<"nthThisTurn">, event: GameEvent, roles: Roles): number {
  const { history, lastTurnHistory } = ctx.game.state;
  const moment = momentOf(event, history) ?? momentOf(event, lastTurnHistory);
  const earlier = occurrences(ctx, pattern.of, moment ? moment.earlier : history);
  if (moment && !groupingOf(ctx, pattern.of, event)) {
    earlier.push(...occurrencesAt(ctx, pattern.of, moment, moment.events.slice(0, moment.events.indexOf(event))));
  }
  return earlier.filter((other) => roleKey(other, pattern.per) === roleKey(roles, pattern.per)).length;
}
