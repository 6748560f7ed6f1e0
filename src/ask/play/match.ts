/** Where a clause comes true in a playing. */

import { characteristicsOf, controllerOf } from "../../engine/characteristics/view.ts";
import type { Game } from "../../engine/game.ts";
import { type Id, isPlayer } from "../../engine/state/ids.ts";
import { objectOf } from "../../engine/state/read.ts";
import { type Clause, entitiesOf, type Referent, things } from "../meaning.ts";
import type { Expectation, Span } from "../stage/draft.ts";
import { isPermanentCard } from "../story/discourse.ts";
import { isState, type Sighting } from "../verb.ts";
import { comesOf } from "./causes.ts";
import { abilityBehind, denotes, hasQualities, type Position } from "./denote.ts";
import { entersAsToldBy, isShapedBy } from "./replaced.ts";
import { type Scene, scenesIn, type Trace } from "./trace.ts";

export interface Match extends Sighting {
  readonly position: Position;
  /** Absent for a state. */
  readonly scene?: Scene;
}

type Bound = Clause<Referent>;

/** Who or what plays that role of the clause. */
export function castAs(match: Match, clause: Bound, role: "doer" | "object" | "other" | "means"): Id | undefined {
  if (role === "object" || role === "other") return match[role];
  // 113.7: damage that an ability deals has the ability's source as its own.
  const isAbility = match.source !== undefined && abilityBehind(match.position.game, match.source) !== undefined;
  if (clause[role]?.kind === "ability" && !isAbility) return match.scene?.cause ?? match.source;
  return role === "doer" && clause.doer?.kind === "players" ? match.player : match.source;
}

function plays(
  match: Match,
  clause: Bound,
  role: "doer" | "object" | "other" | "means",
  referent = clause[role],
): boolean {
  if (!referent) return true;
  const id = castAs(match, clause, role);
  if (id === undefined) return false;
  const ability = (role === "object" ? match.ability : undefined) ?? abilityBehind(match.position.game, id);
  if (denotes(match.position, referent, id, ability)) return true;
  return role === "object" && match.result !== undefined && denotes(match.position, referent, match.result);
}

function fitsClause(match: Match, clause: Bound): boolean {
  const { word, from, qualities } = clause;
  if (word !== undefined && !match.words?.some((each) => each.toLowerCase() === word.toLowerCase())) return false;
  if (from !== undefined && match.from !== from) return false;
  if (!(["doer", "object", "other", "means"] as const).every((role) => plays(match, clause, role))) return false;
  if (clause.verb.fits?.(match, clause) === false) return false;
  const described = match.result ?? match.object;
  return !qualities || (described !== undefined && hasQualities(match.position.game, described, qualities));
}

/** It is a triggered ability whose trigger event was about that. */
export function isTriggeredFor(position: Position, id: Id | undefined, cause: Referent): boolean {
  const stack = id === undefined ? null : objectOf(position.game, id).stack;
  const facts = stack?.ability?.kind === "triggered" ? Object.values(stack.frame.memory) : [];
  return facts.some(({ entities }) => entities.some((each) => denotes(position, cause, each)));
}

/** The source of the ability whose cost is being paid. */
function paidFor(scene: Scene): Id | undefined {
  const isOver = ({ notice }: Scene): boolean =>
    /^(passes|pause|resolving)$/.test(notice.kind) ||
    (notice.kind === "events" && notice.moment.events.some(({ kind }) => kind === "activate"));
  for (let then = scene.earlier; then && !isOver(then); then = then.earlier)
    if (then.notice.kind === "paying") return then.notice.purpose.for === "activate" ? then.notice.source : undefined;
  return undefined;
}

export function eventMatches(trace: Trace, clause: Bound, span: Span): Match[] {
  const { verb } = clause;
  if (isState(verb)) return [];
  const { names, draft } = trace;
  if (clause.cause) {
    const causes = eventMatches(trace, clause.cause, { from: 0 });
    return eventMatches(trace, { ...clause, cause: undefined }, span).filter((match) => comesOf(match, causes));
  }
  if (clause.nth !== undefined) {
    const within = scenesIn(trace, span);
    return eventMatches(trace, { ...clause, nth: undefined }, { from: 0 })
      .slice(clause.nth - 1, clause.nth)
      .filter(({ scene }) => scene && within.includes(scene));
  }
  const all = scenesIn(trace, span).flatMap((scene) =>
    verb.seenIn(scene).map((seen) => {
      const source = scene.cause ?? paidFor(scene);
      const player = seen.player ?? (source === undefined ? undefined : controllerOf(scene.game, source));
      return { source, ...seen, player, scene, position: { game: scene.game, names, draft } };
    }),
  );
  const direct = all.filter((match) => fitsClause(match, clause));
  const { means, ...rest } = clause;
  // "How many tokens do they get from Opt?" is about what it triggers, if it makes none itself.
  const isIndirect = direct.length === 0 && means?.kind === "things" && !verb.stacks && verb.name !== "target";
  if (!isIndirect) return direct;
  // A replacement effect has a part in the event, but not in all of its amount.
  const isOfWhole = clause.amount === undefined && clause.repeats === undefined && verb.name === "put counters";
  const isOfIt = (match: Match & { scene: Scene }): boolean =>
    isTriggeredFor(match.position, match.scene.cause, means) ||
    (verb.name === "enter" &&
      clause.qualities !== undefined &&
      entersAsToldBy(trace, match.scene, match.position, means)) ||
    (isOfWhole && isShapedBy(match.scene, match.position, means));
  return all.filter((match) => isOfIt(match) && fitsClause(match, rest));
}

export function stateMatches(trace: Trace, clause: Bound, game: Game): Match[] {
  // "Who controls the copy?" is asked of a spell as it last was on the stack.
  const anyones = { ...clause, doer: undefined };
  const isSpellIn = (then: Game): boolean =>
    matchesIn(trace, anyones, then).some(({ object = 0 }) =>
      characteristicsOf(then, object).types.some((type) => type === "Instant" || type === "Sorcery"),
    );
  const isGone =
    /^(control|own)$/.test(clause.verb.name) &&
    entitiesOf(clause.object).some(({ card, isGiven }) => (card ? !isPermanentCard(card) : isGiven)) &&
    matchesIn(trace, anyones, game).length === 0;
  const last = isGone ? trace.scenes.findLast((scene) => isSpellIn(scene.game)) : undefined;
  return matchesIn(trace, clause, last?.game ?? game);
}

function matchesIn({ names, draft }: Trace, clause: Bound, game: Game): Match[] {
  const sightings = isState(clause.verb) ? clause.verb.holdsIn(game) : [];
  return sightings
    .map((seen) => ({ ...seen, position: { game, names, draft } }))
    .filter((match) => fitsClause(match, clause));
}

export const totalOf = (matches: readonly Match[]): number => matches.reduce((sum, { amount = 0 }) => sum + amount, 0);

/** How many different players, cards and tokens play that role. */
export function countOf(matches: readonly Match[], clause: Bound, role: "doer" | "object" | "other" | "means"): number {
  const origin = (match: Match, id: Id | undefined): Id | undefined =>
    id === undefined || isPlayer(id) ? id : objectOf(match.position.game, id).origin;
  return new Set(matches.map((match) => origin(match, castAs(match, clause, role)))).size;
}

/** "X and Y die" needs both, and "two Bears die" needs two. */
function coversRole(matches: readonly Match[], clause: Bound, role: "doer" | "object" | "other"): boolean {
  const covers = (referent: Referent): boolean => {
    const own = (part: Referent): Match[] => matches.filter((match) => plays(match, clause, role, part));
    if (referent.kind === "mixed") return referent.of.every(covers);
    if (referent.kind === "ability" || referent.join === "or") return true;
    if (referent.kind === "players")
      return referent.names.every((name) => own({ ...referent, names: [name] }).length > 0);
    if (referent.some !== undefined) return countOf(matches, clause, role) >= referent.some;
    return referent.entities.every((entity) => countOf(own(things(entity)), clause, role) >= (entity.count ?? 1));
  };
  const referent = clause[role];
  return !referent || covers(referent);
}

function isAffirmed(matches: readonly Match[], clause: Bound): boolean {
  const { amount, repeats, object } = clause;
  if (object?.kind === "things" && object.entities.every(({ count }) => count === 0)) return matches.length === 0;
  if (clause.isSimultaneous && new Set(matches.map(({ scene }) => scene)).size > 1) return false;
  if (amount === 0) return totalOf(matches) === 0;
  if (matches.length === 0 || (typeof repeats === "number" && matches.length !== repeats)) return false;
  if (typeof amount === "number" && totalOf(matches) !== amount && !matches.every((match) => match.amount === amount))
    return false;
  return (["doer", "object", "other"] as const).every((role) => coversRole(matches, clause, role));
}

export function isTrue(matches: readonly Match[], clause: Bound): boolean {
  return isAffirmed(matches, clause) !== Boolean(clause.negated);
}

export function isMet(trace: Trace, { clause, span }: Expectation): boolean {
  if (!isState(clause.verb)) return isTrue(eventMatches(trace, clause, span), clause);
  const game = trace.before.get(Math.max(0, span.from));
  return game !== undefined && isTrue(stateMatches(trace, clause, game), clause);
}

export function unmetIn(trace: Trace): Expectation | undefined {
  return trace.draft.expected.find((each) => !each.isOnlyAim && !isMet(trace, each));
}
