/** A time that the question gives guides the staging. Here it is checked against the game that was played. */

import { objectsIn } from "../../engine/state/read.ts";
import type { Clause, Referent, Time } from "../meaning.ts";
import { denotes } from "../play/denote.ts";
import { eventMatches, isTriggeredFor } from "../play/match.ts";
import type { Scene, Trace } from "../play/trace.ts";
import type { Stage } from "../stage/stage.ts";
import { RESOLVE } from "../verbs/core.ts";
import type { Attempt, Obstacle } from "./obstacles/attempt.ts";

type Bound = Clause<Referent>;

/** The indexes of the scenes in which it happens. A spell resolves from the moment that it starts to. */
function placesOf(trace: Trace, clause: Bound): number[] {
  const event = clause.verb === RESOLVE ? { ...clause, doer: undefined } : clause;
  return eventMatches(trace, event, { from: 0 }).flatMap(({ scene }) => (scene ? trace.scenes.indexOf(scene) : []));
}

/** Its own times, and those that hang on them: "after it resolves but before it dies". */
function timesOf({ times = [] }: Bound): Time<Referent>[] {
  return times.flatMap((time) =>
    time.kind === "after" ? [time, ...timesOf(time.clause).filter(({ kind }) => kind === "before")] : time,
  );
}

function isKept(trace: Trace, places: readonly number[], time: Time<Referent>): boolean {
  const { scenes, names, draft } = trace;
  if (time.kind === "response" && time.to) {
    const { to } = time;
    const isWaiting = ({ game }: Scene): boolean =>
      objectsIn(game, "stack").some(
        (id) => denotes({ game, names, draft }, to, id) || isTriggeredFor({ game, names, draft }, id, to),
      );
    return !scenes.some(isWaiting) || scenes.some((scene, at) => places.includes(at) && isWaiting(scene));
  }
  const last = time.kind === "before" ? placesOf(trace, time.clause).at(-1) : undefined;
  if (last === undefined) return true;
  // What is done as a spell resolves is done before it has resolved.
  const resolving = time.kind === "before" && time.clause.verb === RESOLVE ? scenes[last]?.cause : undefined;
  return places.some((at) => at <= last || (resolving !== undefined && scenes[at]?.cause === resolving));
}

/** False if it is seen to happen only after the time that is given for it. */
export function isInTime(trace: Trace, clause: Bound): boolean {
  const times = clause.negated ? [] : timesOf(clause);
  const places = times.length > 0 ? placesOf(trace, clause) : [];
  return places.length === 0 || times.every((time) => isKept(trace, places, time));
}

/** 117.1, 704.3: a player is to act between two events, and nobody gets priority from the one to the other. */
export function noPriorityBetween(stage: Stage, { draft, clause }: Attempt): Obstacle | undefined {
  const [after, before] = (["after", "before"] as const).map((kind) =>
    timesOf(clause).flatMap((time) => (time.kind === kind ? time.clause : [])),
  );
  const [trace, limit] = [stage.trace(draft), before?.[0]];
  const end = trace && limit ? placesOf(trace, limit)[0] : undefined;
  const start = trace && after?.[0] ? placesOf(trace, after[0]).findLast((at) => at <= (end ?? 0)) : undefined;
  if (!trace || start === undefined || end === undefined) return undefined;
  const between = trace.scenes.slice(start, end + 1);
  // 605.3a, 608.2g: a payment or a choice in the meantime may be an occasion to act.
  const isOccasion = ({ notice }: Scene): boolean =>
    notice.kind === "passes" ||
    notice.kind === "paying" ||
    (notice.kind === "chose" && notice.decision.kind === "yesNo");
  if (between.some(isOccasion)) return undefined;
  const isStateBased = between
    .slice(-2)
    .some(
      ({ notice }) =>
        (notice.kind === "chose" && notice.decision.rule?.startsWith("704.")) ||
        (notice.kind === "events" && notice.moment.events.some((event) => "because" in event && event.because)),
    );
  if (!isStateBased && between.some(({ cause }) => cause === undefined)) return undefined;
  const reason = isStateBased
    ? {
        text: "That is a state-based action, which is performed before any player gets priority.",
        rules: ["704.3", "117.5"],
      }
    : { text: "No player gets priority while a spell or ability is resolving.", rules: ["117.2e", "608.2"] };
  return { trace, reasons: [reason] };
}
