/** Which events a question is about: those of the story's last part, or those that it leads to later. */
import { objectOf } from "../../engine/state/read.ts";
import type { Clause, Referent } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { eventMatches, type Match } from "../play/match.ts";
import type { Trace } from "../play/trace.ts";
import type { Stage } from "../stage/stage.ts";
import { isState } from "../verb.ts";
import { findingFrom, matchesOf } from "./facts.ts";
import type { Finding } from "./finding.ts";

type Bound = Clause<Referent>;

/** It comes of a delayed ability that the story made (603.7), or of any ability that triggers later this turn. */
function isConsequence(near: Trace, { scene, ability: own }: Match): boolean {
  const ability = own ?? (scene?.cause === undefined ? undefined : objectOf(scene.game, scene.cause).stack?.ability);
  if (!scene || ability?.kind !== "triggered") return false;
  return (
    near.final.state.delayed.some((each) => each.ability === ability) ||
    scene.game.state.turn.number === near.final.state.turn.number
  );
}

export function factFinding(stage: Stage, trace: Trace, clause: Bound): Finding {
  const { draft } = trace;
  const isTotal = clause.times?.some(({ kind }) => kind === "in total");
  const span = isTotal ? { from: 0 } : draft.episode;
  const matches = matchesOf(trace, clause, span);
  if (matches.length > 0 || isState(clause.verb) || span.during) return findingFrom(trace, clause, matches);
  const far = stage.trace({ ...draft, departures: trace.departures }, "far");
  const later = far?.isWhole ? eventMatches(far, clause, span).filter((match) => isConsequence(trace, match)) : [];
  if (far && later.length > 0) return findingFrom(far, clause, later);
  if (eventMatches(trace, clause, { from: 0 }).length > 0 && !clause.times?.length) {
    throw new NotUnderstood(
      "That happens earlier in the story but not at its end, and it is not clear which is asked about.",
    );
  }
  return findingFrom(trace, clause, matches);
}
