/** "Is it a legal target for Shock?" asks what a spell or ability could be aimed at. */

import { many, oneOf, opt } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { conclude } from "../answer/conclude.ts";
import { bareNoun, noun, question, time, whose } from "../grammar/categories.ts";
import { thing } from "../grammar/nouns.ts";
import { asking } from "../grammar/questions.ts";
import { entitiesOf, type Noun, type Question, SUBJECT } from "../meaning.ts";
import { placementOf } from "../stage/draft.ts";
import type { EventVerb } from "../verb.ts";
import { TARGET } from "./core.ts";
import { CHOOSE } from "./stack.ts";
import { stillLegalAnswer } from "./still-legal.ts";

/** Of one that has its targets already, the words ask whether they are still legal (608.2b), which is another matter. */
const BE_LEGAL_TARGET: EventVerb = {
  ...TARGET,
  answers(stage, draft, clause) {
    const labels = entitiesOf(clause.doer).flatMap((entity) => placementOf(draft, entity)?.label ?? []);
    const isUnknown = entitiesOf(clause.doer).length === 0;
    if (isUnknown || draft.steps.some(({ cast, activate }) => labels.some((each) => each === (cast ?? activate))))
      return stillLegalAnswer(stage, draft, clause);
    return conclude(stage, draft, { kind: "can", clause: { ...clause, verb: TARGET } });
  },
};

const aimedAt = (object: Noun, subject: Noun): Question => ({
  kind: "can",
  clause: { verb: BE_LEGAL_TARGET, subject, doer: SUBJECT, object },
});
const ANYTHING = thing("a", { qualities: [], number: "many" }, { wanted: "which" });
const targetsOf = oneOf(
  t`the (legal|valid|possible) targets for|of ${bareNoun}`,
  t`${whose} (legal|valid|possible) targets`,
);

export const legalTargets: Text = [
  rule(question, t`(be|would|will) ${noun} [be] a (legal|valid) target for|of ${bareNoun}`, aimedAt),
  specific(
    rule(question, t`(be|would|will) ${noun} [be] a (legal|valid) target ${many(time)}`, (object, times) => ({
      kind: "can",
      clause: { verb: BE_LEGAL_TARGET, object, times },
    })),
  ),
  rule(question, t`what be ${targetsOf}`, (source) =>
    source.kind === "player" ? undefined : aimedAt(ANYTHING, source),
  ),
  rule(question, t`what be the (legal|valid|possible) targets`, () =>
    aimedAt(ANYTHING, { kind: "pronoun", word: "it" }),
  ),
  rule(question, t`(can|could) ${noun} be (the|a) target of|for ${bareNoun}`, aimedAt),
  rule(question, t`(be there|will there be) (any|a) (legal|valid) target (for|of) ${bareNoun}`, (source) =>
    aimedAt(ANYTHING, source),
  ),
  rule(question, t`(do|will|would) ${bareNoun} have (any|a) (legal|valid) target`, (source) =>
    source.kind === "player" ? undefined : aimedAt(ANYTHING, source),
  ),
  rule(
    question,
    t`(be|would|will) ${noun} [be] a (legal|valid) (choice|option) ${opt(t`for ${bareNoun}`)}`,
    (object, chooser) =>
      asking("can", chooser?.kind === "player" ? chooser : { kind: "pronoun", word: "they" }, {
        verb: CHOOSE,
        doer: SUBJECT,
        object,
        means: chooser?.kind === "player" ? undefined : (chooser ?? undefined),
      }),
  ),
];
