/** Why an event does not fit a pattern, down to the clause. */

import type { Filter } from "../../ir/filter.ts";
import type { Pattern } from "../../ir/pattern.ts";
import { familyOf } from "../../ir/subtypes.ts";
import { fits } from "../characteristics/evaluate/fits.ts";
import type { SimpleKind } from "../characteristics/evaluate/patterns.ts";
import {
  countBefore,
  fit,
  isSimple,
  isTested,
  type Looking,
  patternHandlerOf,
  withRoles,
} from "../characteristics/evaluate/patterns.ts";
import { asOf, hasType, unchanged, viewOf } from "../characteristics/view.ts";
import { filterFact, type Tense } from "../characteristics/words/facts.ts";
import { nameOf } from "../characteristics/words/names.ts";
import { clausesOf } from "../characteristics/words/nouns.ts";
import { whyFalse } from "../characteristics/words/quotes.ts";
import { type Fact, fact, standsFor } from "../characteristics/words/wording.ts";
import { type Context, copyContext } from "../context.ts";
import type { GameEvent } from "../events/event.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import type { Mechanic } from "../rulebook.ts";
import { atClock } from "../state/cached-view.ts";
import { type Id, isObject, isPlayer } from "../state/ids.ts";

declare module "../../ir/filter.ts" {
  interface FilterKinds {
    /** On no card. Everything fits it, and it notes what it was tried on. */
    probe: { note: (ctx: Context, id: Id) => void };
  }
}

export const probing = {
  filters: {
    probe: {
      reads: ["anything"],
      test: (ctx, { note }, id) => {
        note(ctx, id);
        return true;
      },
      words: null,
    },
  },
} satisfies Mechanic;

/** A filter, and what it was asked of. */
export interface Trial {
  readonly ctx: Context;
  readonly filter: Filter;
  readonly id: Id;
}

/**
 * How near a miss is: one that a player may well take for a hit, one that the cards plainly show, or one by
 * something of quite another sort.
 */
const NEARNESS = ["subtle", "plain", "far"] as const;
export type Nearness = (typeof NEARNESS)[number];

export interface Miss {
  readonly nearness: Nearness;
  /** The object or player that a filter turned down. */
  readonly subject?: Id;
  /** It would have fitted but for continuous effects. */
  readonly isByEffects?: boolean;
  /** The point is one that often changes, so that it matters when it is judged. */
  readonly isPassing?: boolean;
  /** What is so on that point, as the game stands when this is called. */
  fact(tense: Tense): Fact;
}

function isFilter(game: Game, value: unknown): value is Filter {
  if (typeof value !== "object" || value === null || !("kind" in value) || typeof value.kind !== "string") return false;
  return value.kind in game.rules.filters;
}

/** A subtype is beside the point for something that has none of the card types that it goes with. */
function couldHave({ game }: Context, subtype: string, id: Id): boolean {
  return familyOf(subtype, []).some((type) => hasType(game, id, type));
}

function nearnessOf(ctx: Context, clause: Filter, id: Id): Nearness {
  if (clause.kind === "subtype" && !couldHave(ctx, clause.subtype, id)) return "far";
  if (clause.kind === "or" || clause.kind === "and")
    return NEARNESS.findLast((each) => clause.of.some((part) => nearnessOf(ctx, part, id) === each)) ?? "far";
  if (clause.kind === "not") return nearnessOf(ctx, clause.of, id) === "subtle" ? "subtle" : "plain";
  return ctx.game.rules.filters[clause.kind].miss ?? "subtle";
}

/** Reads the game as if there were no continuous effects. */
export function asPrinted<T>(game: Game, work: () => T): T {
  return asOf(game, atClock(unchanged(game), viewOf(game).appearances.clock), work);
}

/** Undefined if all fit, or if the words are about one particular object and this is another. */
export function filterMiss(trials: readonly Trial[]): Miss | undefined {
  const failed = flatMap(trials, ({ ctx, filter, id }) =>
    flatMap(fits(ctx, filter, id) ? [] : clausesOf(filter), (clause) =>
      fits(ctx, clause, id) ? [] : { ctx, clause, id },
    ),
  );
  const [first] = failed;
  const isAnother = ({ ctx, clause, id }: (typeof failed)[number]): boolean =>
    clause.kind === "is" && (isObject(id) || !standsFor(ctx, clause.of)?.some(isPlayer));
  if (!first || failed.some(isAnother)) return undefined;
  const { ctx, clause, id } = first;
  const isByEffects = asPrinted(ctx.game, () => failed.every((each) => fits(each.ctx, each.clause, each.id)));
  const nearness = isByEffects ? "subtle" : failed.length > 1 ? "far" : nearnessOf(ctx, clause, id);
  return {
    nearness: nearness !== "far" && filterFact(ctx, clause, id) ? nearness : "far",
    isPassing: clause.kind === "measures" || clause.kind === "keyword",
    subject: id,
    isByEffects,
    fact: (tense) => filterFact(ctx, clause, id, tense) ?? fact(`${nameOf(ctx.game, id)} does not fit its words`),
  };
}

/** Tries the pattern with each filter replaced by one that everything fits, which shows whether only they stand in the way, and what they were asked of. */
function simpleMiss(ctx: Context, pattern: Pattern<SimpleKind>, event: GameEvent): Miss | undefined {
  const trials: Trial[] = [];
  const probes = flatMap(Object.entries(pattern), ([field, filter]: [string, unknown]): [string, Filter][] =>
    isFilter(ctx.game, filter)
      ? [[field, { kind: "probe", note: (asker, id) => trials.push({ ctx: copyContext(asker), filter, id }) }]]
      : [],
  );
  if (fit(ctx, { ...pattern, ...Object.fromEntries(probes) }, event)) return filterMiss(trials);
  const qualifier = patternHandlerOf<SimpleKind>(ctx.game, pattern)
    .qualifiers?.(ctx, pattern, event)
    .find(({ without }) => fit(ctx, without, event));
  return qualifier && { nearness: "subtle", fact: () => qualifier.fact };
}

const ordinal = (nth: number): string => ["first", "second", "third"][nth - 1] ?? `${nth}th`;

function byNearness(a: Pick<Miss, "nearness">, b: Pick<Miss, "nearness">): number {
  return NEARNESS.indexOf(a.nearness) - NEARNESS.indexOf(b.nearness);
}

/** Undefined if the event fits, or has nothing to do with the pattern. */
export function missOf(ctx: Context, pattern: Pattern, event: GameEvent, looking: Looking): Miss | undefined {
  if ((looking !== "either" && !isTested(ctx.game, pattern, looking)) || fit(ctx, pattern, event, looking))
    return undefined;
  if (pattern.kind === "anyOf")
    return flatMap(pattern.of, (part) => missOf(ctx, part, event, looking) ?? []).sort(byNearness)[0];
  if (pattern.kind === "state") return undefined;
  if (isSimple(pattern)) return simpleMiss(ctx, pattern, event);
  const roles = fit(ctx, pattern.of, event, looking);
  if (!roles || pattern.kind === "oneOrMore") return missOf(ctx, pattern.of, event, looking);
  if (pattern.kind === "while")
    return { nearness: "plain", fact: () => whyFalse(withRoles(ctx, roles), pattern.condition) };
  const earlier = countBefore(ctx, pattern, event, roles);
  const text = `that was the ${ordinal(earlier + 1)} time this turn, not the ${ordinal(pattern.nth)}`;
  return { nearness: earlier < pattern.nth ? "far" : "plain", fact: () => fact(text) };
}
