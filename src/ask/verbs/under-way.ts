/** What is under way as a story begins, and what a spell is being cast for. */
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { bareNoun, noun, predicate, someone, statements } from "../grammar/categories.ts";
import { infinitive } from "../grammar/clauses.ts";
import { entitiesOf, SUBJECT } from "../meaning.ts";
import { type Draft, placementOf } from "../stage/draft.ts";
import { castAlready, declaredAlready } from "../stage/under-way.ts";
import { targeting } from "./casting.ts";
import { isAction } from "./manner.ts";
import { CONTROL, IS_IN } from "./states.ts";

const [controlling, lying] = [CONTROL.ways, IS_IN.ways];

CONTROL.ways = function* (stage, draft, clause): Generator<Draft> {
  yield* declaredAlready(stage, draft, clause);
  yield* controlling?.(stage, draft, clause) ?? [];
};

IS_IN.ways = (stage, draft, clause) => {
  const isUncast = draft.steps.length === 0 && !entitiesOf(clause.object).some((each) => placementOf(draft, each));
  if (clause.word === "stack" && clause.object?.kind === "things" && isUncast) return castAlready(stage, draft, clause);
  return clause.details ? [] : (lying?.(stage, draft, clause) ?? []);
};

export const underWayWords: Text = [
  rule(statements, t`${someone} have ${bareNoun} on the stack targeting ${noun}`, (subject, object, target) => [
    { verb: IS_IN, subject, doer: SUBJECT, object, word: "stack", details: [targeting(target)] },
  ]),
  // Two modes, each told by what it does.
  specific(
    rule(predicate, t`${predicate} choosing to ${infinitive} and [to] ${infinitive}`, (said, first, second) =>
      isAction(said) && !said.purposes ? { ...said, purposes: [first, second] } : undefined,
    ),
  ),
];
