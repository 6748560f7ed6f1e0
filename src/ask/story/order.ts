/** Puts what is told in the order in which it happened. */
import { type Clause, entitiesIn, type Referent } from "../meaning.ts";
import { isState } from "../verb.ts";

type Bound = Clause<Referent>;

const has = ({ times = [] }: Bound, kind: string): boolean => times.some((time) => time.kind === kind);

export function inOrderOfEvents(told: readonly Bound[]): Bound[] {
  const ordered: Bound[] = [];
  const past = new Set<Bound>();
  for (const said of told) {
    // What has not happened earlier has not this turn.
    const times = said.times?.flatMap((time) =>
      time.kind !== "earlier" ? time : said.negated ? { kind: "this turn" as const } : [],
    );
    const clause = { ...said, times };
    const isLastTurn = has(said, "last turn");
    const own = entitiesIn(clause);
    // It can't come before what it speaks of, nor before the time at which the story is set.
    const precedes = (other: Bound): boolean =>
      (past.has(other) && (!isLastTurn || has(other, "last turn"))) ||
      entitiesIn(other).some((entity) => own.includes(entity)) ||
      (isState(other.verb) && !(isLastTurn && other.times?.length));
    const isPast = isLastTurn || (has(said, "earlier") && !isState(said.verb));
    const events = ordered.findIndex((other) => !precedes(other));
    const needed = ordered.findLastIndex((other) => !isState(other.verb) && precedes(other)) + 1;
    const introduced = ordered.findLastIndex((other) => entitiesIn(other).some((entity) => own.includes(entity))) + 1;
    ordered.splice(isPast && events >= 0 ? Math.max(events, needed, introduced) : ordered.length, 0, clause);
    if (isPast) past.add(clause);
  }
  return ordered;
}
