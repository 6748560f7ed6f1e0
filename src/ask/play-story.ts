/** Stages a story, and answers its questions in turn. */

import { attempted } from "./answer/can.ts";
import { conclude } from "./answer/conclude.ts";
import type { Conclusion } from "./answer/finding.ts";
import type { Attempt, Obstacle } from "./answer/obstacles/attempt.ts";
import { unavoidably } from "./answer/obstacles/controls.ts";
import { impossibility } from "./answer/obstacles/find.ts";
import { requireAllThere } from "./answer/presumptions.ts";
import { requireChoicesIdle } from "./answer/untold-choices.ts";
import { firmly, requireSidesTold, requireSomethingTried } from "./chat/firm-no.ts";
import { withLead } from "./chat/lead.ts";
import { eachWay } from "./each-way.ts";
import {
  type Asked,
  type Clause,
  entitiesIn,
  player,
  type Referent,
  type Sentence,
  type Story,
  things,
} from "./meaning.ts";
import { Misfit, NotUnderstood } from "./not-understood.ts";
import { demonstrated } from "./pairs/demonstrated.ts";
import { occasionedAnswer } from "./pairs/occasioned.ts";
import { type Draft, emptyDraft } from "./stage/draft.ts";
import { retold } from "./stage/retellings.ts";
import type { Failure, Stage } from "./stage/stage.ts";
import { type Binding, bindings, differsIn } from "./story/bindings.ts";
import { isPermanentCard } from "./story/discourse.ts";
import { ME } from "./story/players.ts";
import { isState } from "./verb.ts";
import { CONTROL } from "./verbs/states.ts";

type Impossible = Pick<Failure, "trace" | "refusal">;

export type Played =
  | { readonly conclusions: readonly Conclusion[] }
  /** The rules forbid something that the story says was done. */
  | { readonly impossible: Impossible };

/** How many stagings of a story are tried for one in which its question makes sense. */
const MOST_STAGINGS = 3;

/** The stagings of all the clauses. Returns how the furthest one that was reached failed. */
function* stagings(
  stage: Stage,
  draft: Draft,
  clauses: readonly Clause<Referent>[],
  unplaced: readonly Clause<Referent>[],
): Generator<Draft, Attempt | undefined> {
  const stuck: Attempt[] = [];
  function* from(sofar: Draft, at: number): Generator<Draft> {
    const clause = clauses[at];
    if (!clause) return yield sofar;
    const known = stage.failures.length;
    const awaitsFacts = [clause, clauses[at + 1]].every((each) => each && isState(each.verb) && !each.times?.length);
    for (const next of stage.tell(awaitsFacts ? { ...sofar, awaitsFacts } : sofar, clause))
      yield* from(awaitsFacts ? { ...next, awaitsFacts: false } : next, at + 1);
    stuck[at] ??= { draft: sofar, clause, failures: stage.failures.slice(known) };
  }
  let isStaged = false;
  for (const staged of from(draft, 0)) {
    isStaged = true;
    yield staged;
  }
  const isNewAt = (at: number, clause: Clause<Referent>): boolean =>
    at > 0 &&
    !clauses
      .slice(0, at)
      .flatMap(entitiesIn)
      .some(({ key }) => entitiesIn(clause).some((each) => each.key === key));
  // A life total, a hand or a graveyard that is told late was so from the start, and may be what an earlier part needs.
  const late = clauses.filter(
    (clause, at) => at >= stuck.length - 1 && isState(clause.verb) && !clause.times?.length && isNewAt(at, clause),
  );
  for (const ready of isStaged || late.length === 0 ? [] : stage.tellAll({ ...draft, awaitsFacts: true }, late))
    yield* stagings(
      stage,
      { ...ready, awaitsFacts: false },
      clauses.filter((each) => !late.includes(each)),
      [],
    );
  const known = stage.failures.length;
  for (const others of isStaged ? [] : retold(clauses, stuck.length - 1)) yield* stage.tellAll(draft, others);
  stage.failures.splice(known);
  // A permanent that only the question names has been there all along, and may be what the story is told of.
  const furthest = stuck.at(-1);
  for (const ready of isStaged || unplaced.length === 0 ? [] : stage.tellAll(draft, unplaced)) yield* from(ready, 0);
  return furthest;
}

const impossibleFor = ({ trace, reasons: [refusal] }: Obstacle): { impossible: Impossible } => ({
  impossible: { trace, refusal },
});

/** "What happens if they try to …?", where they can't. */
function againstSupposition(stage: Stage, draft: Draft, question: Asked["question"]): Obstacle | undefined {
  const [time, second] =
    ("clause" in question ? question.clause.times : "times" in question ? question.times : []) ?? [];
  if (time?.kind === "as" && !second && time.clause.negated && question.kind === "outcome")
    return unavoidably(stage, draft, time.clause);
  if (time?.kind !== "as" || second || !("stacks" in time.clause.verb || time.clause.intended)) return undefined;
  const [told] = stage.tell(draft, time.clause);
  return told ? undefined : impossibility(stage, attempted(stage, draft, time.clause));
}

function misfitOf(clause: Clause<Referent> | undefined): Misfit {
  const words =
    clause?.quote === undefined
      ? `what is said with “${clause?.verb.name}”`
      : `“${clause.quote.replace(/[\s,.;?]+$/, "")}”`;
  return new Misfit(`No game was found in which this part of the story comes about: ${words}.`, clause?.quote);
}

/** That the permanents are there which the question calls somebody's, and the story has not spoken of. */
function presumedBy(question: Asked["question"], statements: Asked["statements"]): Clause<Referent>[] {
  const told = statements.flatMap(entitiesIn).map(({ key }) => key);
  return ("clause" in question && question.kind === "whether" ? entitiesIn(question.clause) : []).flatMap((entity) =>
    entity.card && isPermanentCard(entity.card) && entity.whose !== undefined && !told.includes(entity.key)
      ? { verb: CONTROL, doer: player(entity.whose), object: things(entity) }
      : [],
  );
}

/** The answer in a game that is made up for the question, where the story does not tell what is done. */
function untoldAnswer(stage: Stage, draft: Draft, question: Asked["question"]): Conclusion | undefined {
  if (!("clause" in question)) return undefined;
  if (question.clause.isDemonstrated) return demonstrated(stage, draft, question.kind, question.clause);
  return question.kind === "whether" ? occasionedAnswer(stage, draft, question.clause) : undefined;
}

function answered(
  stage: Stage,
  draft: Draft,
  { statements, question }: Asked,
): { told: Draft; conclusion: Conclusion } | { impossible: Impossible } {
  const drafts = stagings(stage, draft, statements, presumedBy(question, statements));
  let trouble: NotUnderstood | undefined;
  let plainest: Draft | undefined;
  for (let tries = 0; tries < MOST_STAGINGS; tries++) {
    const next = drafts.next();
    if (next.done) {
      const obstacle = next.value && !trouble ? impossibility(stage, next.value) : undefined;
      if (obstacle) return impossibleFor(obstacle);
      throw trouble ?? misfitOf(next.value?.clause);
    }
    // What the story itself brings about is not made to have been so before it, just to get an answer.
    plainest ??= next.value;
    if (next.value.earlier.length > plainest.earlier.length) continue;
    try {
      requireAllThere(stage.trace(next.value), statements);
      const occasioned = draft.players.includes(ME) ? untoldAnswer(stage, next.value, question) : undefined;
      const conclusion = firmly(
        stage,
        occasioned ?? conclude(stage, next.value, question),
        occasioned !== undefined,
        question.kind === "must",
      );
      if ("clause" in question) requireSomethingTried(conclusion, question.clause, question.kind === "can");
      if (!occasioned) requireSidesTold(conclusion, statements);
      if (conclusion.outcomes.length === 0)
        requireChoicesIdle(next.value, conclusion, question.kind === "can", (other) =>
          conclude(stage, other, question),
        );
      return { told: next.value, conclusion: withLead(stage, conclusion, question) };
    } catch (error) {
      if (!(error instanceof NotUnderstood)) throw error;
      const obstacle = trouble ? undefined : againstSupposition(stage, next.value, question);
      if (obstacle) return impossibleFor(obstacle);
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

/** How many ways to take a reading's pronouns are played. */
const MOST_BINDINGS = 3;

interface Told {
  readonly story: Story;
  readonly played: Played;
}

const gistOf = (played: Played): string =>
  JSON.stringify(
    "conclusions" in played ? played.conclusions.map(({ finding, outcomes }) => [finding.key, outcomes]) : null,
  );

/** How often it took a nameless effect to bring about what the story tells. */
function unnamedEffectsIn({ played }: Told): number {
  const steps = "conclusions" in played ? (played.conclusions.at(-1)?.finding.trace.draft.steps ?? []) : [];
  return steps.filter(({ effect }) => effect !== undefined).length;
}

/**
 * Plays the likeliest story of a reading. Its pronouns may stand for others if a clause of it can't be so, or if it is
 * the other player to whom that happens of itself: "Ada casts Mind Rot targeting Noor. They discard a Forest."
 */
export function playReading(stage: Stage, sentences: readonly Sentence[], players: readonly string[]): Told {
  const failed: { binding: Binding; error: Misfit }[] = [];
  let contrived: Told | undefined;
  for (const binding of bindings(sentences, players)) {
    if (failed.length === MOST_BINDINGS) break;
    if (!failed.every((each) => differsIn(each.error.quote, each.binding, binding))) continue;
    try {
      const told = { story: binding.story, played: eachWay(stage, () => playStory(stage, binding.story), gistOf) };
      if (failed.length > 0 && "impossible" in told.played) continue;
      if (contrived) return unnamedEffectsIn(told) < unnamedEffectsIn(contrived) ? told : contrived;
      if (unnamedEffectsIn(told) === 0) return told;
      contrived = told;
      failed.push({ binding, error: new Misfit("") });
    } catch (error) {
      if (contrived && error instanceof NotUnderstood) return contrived;
      if (!(error instanceof Misfit)) throw error;
      failed.push({ binding, error });
    }
  }
  if (contrived) return contrived;
  throw failed[0]?.error;
}
