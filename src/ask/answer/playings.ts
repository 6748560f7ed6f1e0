/** Puts a question to each playing that keeps to the story, and to those in which what was assumed is otherwise. */

import type { Clause, Referent, Time } from "../meaning.ts";
import { Misfit, NotUnderstood } from "../not-understood.ts";
import type { Trace } from "../play/trace.ts";
import { atTimes } from "../stage/clock.ts";
import type { Draft } from "../stage/draft.ts";
import { withWhatIsAskedOf } from "../stage/presumed.ts";
import { provideNamed } from "../stage/provide.ts";
import type { Stage } from "../stage/stage.ts";
import { withReflexiveVictim } from "../stage/untold-targets.ts";
import { ME } from "../story/players.ts";
import { type Conclusion, concluded, type Finding, shortAnswer } from "./finding.ts";
import { type Supposition, suppositions } from "./unknowns.ts";

type Bound = Clause<Referent>;
type Ask = (trace: Trace) => Finding;

export function first<T>(items: Iterable<T>, what: string): T {
  const [item] = items;
  if (item === undefined) throw new Misfit(what);
  return item;
}

export function prepared(
  stage: Stage,
  draft: Draft,
  clause: Bound,
  times: readonly Time<Referent>[] | undefined,
): Draft {
  function* ways(): Generator<Draft> {
    for (const then of atTimes(stage, draft, times))
      for (const ready of provideNamed(stage, then, clause)) yield* stage.check(ready);
  }
  const ready = withReflexiveVictim(stage, first(ways(), "The moment that is asked about does not come."));
  return withWhatIsAskedOf(stage, ready, clause);
}

const isInVain = ({ entries }: Trace): boolean =>
  entries.some(({ tone, rules }) => tone === "did-not" && rules[0] === "608.2b");

/** How a draft with something else supposed in it plays, if it keeps to the story. */
export function supposedTrace(stage: Stage, draft: Draft): Trace | undefined {
  const [viable] = stage.check(draft);
  const trace = viable && stage.trace(viable);
  return viable && trace && isInVain(trace) ? purposeful(stage.variations(viable).traces)[0] : trace;
}

/** Leaves out the playings in which a target that the question does not name was picked so that all comes to nothing. */
export function purposeful(traces: readonly Trace[]): readonly Trace[] {
  const targetsOf = ({ forks }: Trace): string =>
    forks.flatMap(({ about, answer }) => (/\btargets?\b/.test(about) ? answer : [])).join();
  const sound = traces.filter((trace) => !isInVain(trace));
  return sound.length === 0
    ? traces
    : traces.filter((trace) => sound.some((each) => targetsOf(each) === targetsOf(trace)));
}

function overVariations(stage: Stage, draft: Draft, ask: Ask): Conclusion {
  // A player who asks what a spell with X does has no X of 0 in mind.
  const isIdle = ({ forks }: Trace): boolean =>
    draft.players.includes(ME) &&
    forks.some(
      ({ about, answer, taken, isTold }) => about.startsWith("X for") && answer === "0" && taken > 0 && !isTold,
    );
  const [plain, ...others] = purposeful(stage.variations(draft).traces.filter((each) => !isIdle(each))).map(ask);
  return concluded(first(plain ? [plain] : [], "The story does not play out."), others);
}

/** An answer that changes with what was only assumed depends on that. */
export function despite(
  conclusion: Conclusion,
  suppositions: readonly Supposition[],
  answer: (draft: Draft) => Finding | undefined,
): Conclusion {
  const { finding } = conclusion;
  if (conclusion.outcomes.length > 0) return conclusion;
  const isInWords = finding.verdict === undefined && finding.value === undefined;
  // The same things may be listed in another order.
  const gist = ({ key }: Finding): string | undefined =>
    key
      .toLowerCase()
      .match(/[\w/+-]+/g)
      ?.sort()
      .join();
  for (const { draft, on, plainly, otherwise, keepsNames } of suppositions) {
    const other = isInWords && !keepsNames ? undefined : answer(draft);
    if (!other || gist(other) === gist(finding)) continue;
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

export function whether(stage: Stage, draft: Draft, ask: Ask, more: readonly Supposition[] = []): Conclusion {
  return despite(overVariations(stage, draft, ask), [...suppositions(stage, draft), ...more], (other) => {
    const trace = supposedTrace(stage, other);
    try {
      return trace && ask(trace);
    } catch (error) {
      // The question does not arise there.
      if (error instanceof NotUnderstood) return undefined;
      throw error;
    }
  });
}
