/** Counting what a selector stands for, which may include objects and players that are gone. */
import type { Condition } from "../../../ir/condition.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { isKind, kindsIn } from "../../../ir/node.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import type { Selector } from "../../../ir/selector.ts";
import { memoized } from "../../../text/memoized.ts";
import { type Context, withCandidate } from "../../context.ts";
import { flatMap } from "../../lists.ts";
import { domainOf, firstThatFits, fits } from "./fits.ts";
import { occurrences } from "./patterns.ts";
import { inspect } from "./select.ts";

/** Whether it can hold only because of something that has happened. */
function needsAnEvent(condition: Condition): boolean {
  if (condition.kind === "and") return condition.of.some(needsAnEvent);
  if (condition.kind === "or") return condition.of.every(needsAnEvent);
  if (condition.kind !== "compare") return false;
  const { left, comparison } = condition;
  return typeof left === "object" && left.kind === "occurred" && (comparison === ">=" || comparison === ">");
}

function looksBack(filter: Filter): boolean {
  if (filter.kind === "and") return filter.of.some(looksBack);
  if (filter.kind === "or") return filter.of.every(looksBack);
  return filter.kind === "suchThat" && needsAnEvent(filter.condition);
}

const CANDIDATE: Filter = { kind: "is", of: { kind: "candidate" } };

/** The event in "that attacked this turn" or "that entered this turn". */
function pastEventIn(filter: Filter): Pattern | undefined {
  if (filter.kind === "arrived" && Object.keys(filter).length === 1) return { kind: "enters", object: CANDIDATE };
  if (filter.kind !== "suchThat" || filter.condition.kind !== "compare") return undefined;
  const { left, comparison, right } = filter.condition;
  const isOnce = comparison === ">=" && right === 1;
  return isOnce && typeof left === "object" && left.kind === "occurred" && left.when === "this turn"
    ? left.event
    : undefined;
}

/** A copy of a pattern about the candidate, in which that is whatever fits the filter. */
function about(pattern: Pattern, filter: Filter): Pattern {
  const visit = (value: unknown): unknown => {
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map(visit);
    if (isKind<Filter<"is">>(value, "is") && value.of.kind === "candidate") return filter;
    return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, visit(child)]));
  };
  // Filters are replaced by filters, and nothing else changes.
  return visit(pattern) as Pattern;
}

const isAboutThePresent = (part: Filter): boolean =>
  part.kind === "in"
    ? part.zone !== "battlefield"
    : part.kind === "controlledBy"
      ? !part.past
      : kindsIn(part).has("tapped");

/** For "creatures that attacked this turn", and not "creatures you control that …": the event, of any such and of the candidate. */
const pastEventOf = memoized((filter: Filter): { byAny: Pattern; byCandidate: Pattern } | null => {
  const parts = filter.kind === "and" ? filter.of : [];
  const described = parts.filter((part) => !pastEventIn(part));
  const [pastEvent, another] = flatMap(parts, (part) => pastEventIn(part) ?? []);
  if (!pastEvent || another || !described.some(({ kind }) => kind === "in") || described.some(isAboutThePresent))
    return null;
  return {
    byAny: about(pastEvent, allOf(...described)),
    byCandidate: about(pastEvent, allOf(CANDIDATE, ...described)),
  };
});

/** 608.2i: they count if they fitted at the time, wherever and whatever they are now. */
function countByPastEvent(ctx: Context, byAny: Pattern, byCandidate: Pattern): number {
  const { history } = ctx.game.state;
  const involved = new Set(
    flatMap(occurrences(ctx, byAny, history), ({ object, other }) => [object, other].flatMap((id) => id ?? [])),
  );
  return [...involved].filter((id) => withCandidate(ctx, id, () => occurrences(ctx, byCandidate, history).length > 0))
    .length;
}

/** How many a selector stands for. 800.4i: "opponents who lost life this turn" counts those who have since left the game. */
export function countOf(ctx: Context, selector: Selector): number {
  const past = selector.kind === "each" ? pastEventOf(selector.filter) : null;
  if (past) return countByPastEvent(ctx, past.byAny, past.byCandidate);
  const present = inspect(ctx, selector).length;
  const described = selector.kind === "bind" ? selector.of : selector;
  if (described.kind !== "each") return present;
  const { filter } = described;
  if (!looksBack(filter) || !domainOf(filter).includes("players")) return present;
  return present + ctx.game.state.players.filter(({ id, status }) => status === "lost" && fits(ctx, filter, id)).length;
}

/** Whether a selector stands for at least so many, without counting the rest. */
export function countReaches(ctx: Context, selector: Selector, least: number): boolean {
  if (selector.kind !== "each" || least < 1 || looksBack(selector.filter)) return countOf(ctx, selector) >= least;
  let found = 0;
  return firstThatFits(ctx, selector.filter, () => ++found >= least) !== undefined;
}
