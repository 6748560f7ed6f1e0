/** Makes true what is said of a thing in passing, as it is first put in the set-up. */

import type { Clause, Entity, Referent } from "../meaning.ts";
import { isState } from "../verb.ts";
import { stateLeftBy } from "../verbs/origins.ts";
import { type Draft, WHOLE_GAME } from "./draft.ts";
import type { Stage } from "./stage.ts";

type Bound = Clause<Referent>;

/** An event that leaves no state to set up is played before the story. Spells and activations would show in it. */
function* inHistory(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  for (const told of stage.tell({ ...draft, expected: [], awaitsFacts: false }, clause)) {
    const isThisTurn = clause.times?.some(({ kind }) => kind === "this turn");
    if (!isThisTurn && told.steps.some(({ cast, activate, play }) => cast ?? activate ?? play)) continue;
    yield {
      ...told,
      history: [...told.history, ...told.steps, ...(told.steps.length > 0 ? [{ resolve: "all" }] : [])],
      steps: [],
      episode: WHOLE_GAME,
      awaitsFacts: draft.awaitsFacts,
      expected: [...draft.expected, ...told.expected.map((each) => ({ clause: each.clause, span: WHOLE_GAME }))],
    };
  }
}

function* inTurn(stage: Stage, draft: Draft, [first, ...rest]: readonly Bound[]): Generator<Draft> {
  if (!first) return yield draft;
  const clause = stateLeftBy(first) ?? first;
  const ready = { ...draft, awaitsFacts: draft.awaitsFacts || rest.length > 0 };
  for (const told of isState(clause.verb) ? stage.tell(ready, clause) : inHistory(stage, ready, clause))
    yield* inTurn(stage, { ...told, awaitsFacts: draft.awaitsFacts }, rest);
}

/** It was so from the start, so the story's steps are set aside meanwhile. It is told, even within a question. */
export function* described(stage: Stage, draft: Draft, entity: Entity): Generator<Draft> {
  const { steps, episode, isResponding, expected, departures, describing } = draft;
  const start = { steps: [], episode: WHOLE_GAME, isResponding: false, expected: [], departures: new Map() };
  for (const told of inTurn(stage, { ...draft, ...start, describing: entity }, entity.relatives)) {
    const own = told.expected.map((each) => ({ ...each, span: WHOLE_GAME }));
    yield { ...told, steps, episode, isResponding, departures, describing, expected: [...expected, ...own] };
  }
}
