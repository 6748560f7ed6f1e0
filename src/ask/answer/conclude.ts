/** Answers one question of a story that has been staged, over all the ways in which it could go. */
import { actorOf, type Clause, type Question, type Referent, type Time } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import type { Trace } from "../play/trace.ts";
import { atTimes } from "../stage/clock.ts";
import type { Draft } from "../stage/draft.ts";
import { provideNamed } from "../stage/provide.ts";
import type { Stage } from "../stage/stage.ts";
import { IS } from "../verbs/core.ts";
import { canFinding } from "./can.ts";
import { factFinding } from "./consequences.ts";
import { aspectsFinding, isNumberAsked, isYesOrNo } from "./facts.ts";
import { type Conclusion, concluded, type Finding, settledBy, shortAnswer } from "./finding.ts";
import { outcomeFinding } from "./outcome.ts";
import { type Supposition, suppositions, withManaCounted } from "./unknowns.ts";

type Bound = Clause<Referent>;
type Ask = (trace: Trace) => Finding;

const MOST_FOR_EXTREME = 300;

function first<T>(items: Iterable<T>, what: string): T {
  const [item] = items;
  if (item === undefined) throw new NotUnderstood(what);
  return item;
}

function prepared(stage: Stage, draft: Draft, clause: Bound, times: readonly Time<Referent>[] | undefined): Draft {
  function* ways(): Generator<Draft> {
    for (const then of atTimes(stage, draft, times))
      for (const ready of provideNamed(stage, then, clause)) yield* stage.check(ready);
  }
  return first(ways(), "The moment that is asked about does not come.");
}

function overVariations(stage: Stage, draft: Draft, ask: Ask): Conclusion {
  const [plain, ...others] = stage.variations(draft).traces.map(ask);
  return concluded(first(plain ? [plain] : [], "The story does not play out."), others);
}

/** An answer that changes with what was only assumed depends on that. */
function despite(
  conclusion: Conclusion,
  suppositions: readonly Supposition[],
  answer: (draft: Draft) => Finding | undefined,
): Conclusion {
  const { finding } = conclusion;
  if (conclusion.outcomes.length > 0 || (finding.verdict === undefined && finding.value === undefined))
    return conclusion;
  for (const { draft, on, plainly, otherwise } of suppositions) {
    const other = answer(draft);
    if (!other || other.key === finding.key) continue;
    return {
      finding,
      dependsOn: on,
      outcomes: [
        { answer: shortAnswer(finding), when: [plainly] },
        { answer: shortAnswer(other), when: [otherwise] },
      ],
    };
  }
  return conclusion;
}

function whether(stage: Stage, draft: Draft, ask: Ask): Conclusion {
  return despite(overVariations(stage, draft, ask), suppositions(stage, draft), (other) => {
    const [viable] = stage.check(other);
    const trace = viable && stage.trace(viable);
    return trace && ask(trace);
  });
}

function extreme(stage: Stage, draft: Draft, clause: Bound, sign: 1 | -1): Conclusion {
  const { traces, isComplete } = stage.variations(draft, { all: true, most: MOST_FOR_EXTREME });
  if (!isComplete) throw new NotUnderstood("There are too many ways in which this could go to try them all.");
  const findings = traces.map((trace) => factFinding(stage, trace, clause));
  return settledBy(
    first(
      findings.sort((a, b) => sign * ((b.value ?? 0) - (a.value ?? 0))),
      "The story does not play out.",
    ),
  );
}

function can(stage: Stage, draft: Draft, clause: Bound): Conclusion {
  const times = clause.times?.filter(({ kind }) => kind === "as" || kind === "after");
  const then = first(atTimes(stage, draft, times), "The moment that is asked about does not come.");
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

export function conclude(stage: Stage, draft: Draft, question: Question<Referent>): Conclusion {
  switch (question.kind) {
    case "aspects":
      return whether(stage, prepared(stage, draft, { verb: IS, object: question.of }, question.times), (trace) =>
        aspectsFinding(trace, question),
      );
    case "outcome":
      return whether(stage, prepared(stage, draft, { verb: IS, object: question.of }, question.times), (trace) =>
        outcomeFinding(trace, question.of),
      );
    case "either":
      throw new NotUnderstood("A choice of answers is not understood.");
    case "must":
      throw new NotUnderstood("Whether something must be done is not understood.");
    default: {
      const { clause, kind } = question;
      if (kind === "can" && isYesOrNo(clause)) return can(stage, draft, clause);
      if (kind === "can" && !isNumberAsked(clause)) throw new NotUnderstood("Which ways there are is not understood.");
      const ready = prepared(stage, draft, clause, clause.times);
      if (kind === "can" || clause.amount === "most" || clause.amount === "least")
        return extreme(stage, ready, clause, clause.amount === "least" ? -1 : 1);
      return whether(stage, ready, (trace) => factFinding(stage, trace, clause));
    }
  }
}
