/** Answers "can they…?" by looking for any way to do it. "No" needs the rule that stops it. */
import { actorOf, type Clause, type Referent } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { eventMatches } from "../play/match.ts";
import { atTimes } from "../stage/clock.ts";
import type { Draft } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import { focusOf } from "./facts.ts";
import { type Conclusion, type Finding, settledBy } from "./finding.ts";
import { obstacleTo } from "./obstacles.ts";
import { despite, first } from "./playings.ts";
import { withManaCounted } from "./unknowns.ts";

type Bound = Clause<Referent>;

const setsTheScene = ({ kind }: { kind: string }): boolean => kind === "as" || kind === "after";

/** The draft at the time that the clause supposes, and the clause without that. */
export function supposed(stage: Stage, draft: Draft, clause: Bound): [Draft, Bound] {
  const then = first(
    atTimes(stage, draft, clause.times?.filter(setsTheScene)),
    "The moment that is asked about does not come.",
  );
  return [then, { ...clause, times: clause.times?.filter((time) => !setsTheScene(time)) }];
}

export function canFinding(stage: Stage, draft: Draft, asked: Bound): Finding {
  const deeds = [{ ...asked, sequels: undefined }, ...(asked.sequels ?? [])];
  let furthest = { at: 0, draft, clause: asked, failures: stage.failures.length };
  function* from(sofar: Draft, at: number): Generator<Draft> {
    const clause = deeds[at];
    if (!clause) return yield sofar;
    if (at > furthest.at) furthest = { at, draft: sofar, clause, failures: stage.failures.length };
    for (const next of stage.tell(sofar, clause)) yield* from(next, at + 1);
  }
  stage.maySupplyCause = false;
  const [done] = from(draft, 0);
  const { clause } = furthest;
  const obstacle = done
    ? undefined
    : obstacleTo(stage, furthest.draft, clause, stage.failures.slice(furthest.failures));
  stage.maySupplyCause = true;
  const trace = done && stage.trace(done);
  const rules = clause.verb.rule && [clause.verb.rule];
  if (trace) {
    const scenes = eventMatches(trace, clause, trace.draft.episode).flatMap(({ scene }) => scene ?? []);
    return { trace, key: "true", verdict: true, focus: focusOf(trace, clause), scenes, reasons: [], rules };
  }
  if (!obstacle) throw new NotUnderstood("No way to do that was found, but no rule was found to forbid it either.");
  return { ...obstacle, key: "false", verdict: false, focus: focusOf(obstacle.trace, clause), scenes: [], rules };
}

export function can(stage: Stage, draft: Draft, asked: Bound): Conclusion {
  const [then, clause] = supposed(stage, draft, asked);
  const finding = canFinding(stage, then, clause);
  const actor = actorOf(clause);
  const counted =
    finding.verdict && actor !== undefined ? withManaCounted(stage, finding.trace.draft, actor) : undefined;
  return despite(settledBy(finding), counted ? [counted] : [], (other) => {
    const isStoryPayable = [...stage.check({ ...other, steps: then.steps, expected: then.expected })].length > 0;
    return isStoryPayable && [...stage.check(other)].length === 0
      ? { ...finding, key: "false", verdict: false }
      : undefined;
  });
}
