/** Stages a story, and answers its questions in turn. */
import { conclude } from "./answer/conclude.ts";
import type { Conclusion } from "./answer/finding.ts";
import type { Asked, Clause, Referent, Story } from "./meaning.ts";
import { NotUnderstood } from "./not-understood.ts";
import { type Draft, emptyDraft } from "./stage/draft.ts";
import type { Failure, Stage } from "./stage/stage.ts";

export type Played =
  | { readonly conclusions: readonly Conclusion[] }
  /** The rules forbid something that the story says was done. */
  | { readonly impossible: Failure };

/** How many stagings of a story are tried for one in which its question makes sense. */
const MOST_STAGINGS = 3;

interface Stuck {
  readonly clause: Clause<Referent>;
  readonly failures: readonly Failure[];
}

/** The stagings of all the clauses. Returns how the furthest one that was reached failed. */
function* stagings(
  stage: Stage,
  draft: Draft,
  clauses: readonly Clause<Referent>[],
): Generator<Draft, Stuck | undefined> {
  const stuck: Stuck[] = [];
  function* from(sofar: Draft, at: number): Generator<Draft> {
    const clause = clauses[at];
    if (!clause) return yield sofar;
    const known = stage.failures.length;
    for (const next of stage.tell(sofar, clause)) yield* from(next, at + 1);
    stuck[at] ??= { clause, failures: stage.failures.slice(known) };
  }
  yield* from(draft, 0);
  return stuck.at(-1);
}

function answered(
  stage: Stage,
  draft: Draft,
  { statements, question }: Asked,
): { told: Draft; conclusion: Conclusion } | { impossible: Failure } {
  const drafts = stagings(stage, draft, statements);
  let trouble: NotUnderstood | undefined;
  for (let tries = 0; tries < MOST_STAGINGS; tries++) {
    const next = drafts.next();
    if (next.done) {
      const impossible = next.value?.failures.find(({ refusal }) => refusal?.rules.includes("101.2"));
      if (impossible && !trouble) return { impossible };
      throw (
        trouble ??
        new NotUnderstood(`No game was found in which what is said with “${next.value?.clause.verb.name}” comes about.`)
      );
    }
    try {
      return { told: next.value, conclusion: conclude(stage, next.value, question) };
    } catch (error) {
      if (!(error instanceof NotUnderstood)) throw error;
      stage.maySupplyCause = true;
      trouble ??= error;
    }
  }
  throw trouble;
}

export function playStory(stage: Stage, { players, asked }: Story): Played {
  let draft = emptyDraft(players);
  const conclusions: Conclusion[] = [];
  for (const each of asked) {
    if (each.onlyIf !== undefined && conclusions.at(-1)?.finding.verdict === !each.onlyIf) continue;
    const result = answered(stage, draft, each);
    if ("impossible" in result) return result;
    const { trace } = result.conclusion.finding;
    conclusions.push(result.conclusion);
    // What was found possible is what a further question is about.
    draft = trace.isWhole ? trace.draft : result.told;
  }
  return { conclusions };
}
