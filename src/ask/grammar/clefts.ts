/** Questions of what can be done that put the thing first: "is it a card that they can cast?", "is it castable?". */

import { many, oneOf, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { cardIn } from "../chat/retell/nouns-in.ts";
import { type Clause, type Noun, type Question, SUBJECT } from "../meaning.ts";
import type { Verb } from "../verb.ts";
import { CAST, USE } from "../verbs/casting.ts";
import { TARGET } from "../verbs/core.ts";
import { COUNTER } from "../verbs/countering.ts";
import { adjunct, bareNoun, gapped, question, someone, time } from "./categories.ts";
import { gerund, timed } from "./clauses.ts";
import { gerundSubjects } from "./gerund-subjects.ts";
import { extended } from "./linking.ts";
import { isAble } from "./modals.ts";
import { asking } from "./questions.ts";

const ending = many(
  oneOf(
    adjunct,
    phrase(t`${time}`, (when) => (said: Clause) => timed(said, [when])),
  ),
);

function doneTo(
  object: Noun,
  subject: Noun,
  said: Clause,
  additions: Parameters<typeof extended>[1],
): Question | undefined {
  const whole = said.other ? undefined : extended({ ...said, object }, additions);
  return whole && asking("can", subject, whole);
}

const possibleDeed = words<Verb>({ "castable|playable": CAST, targetable: TARGET, counterable: COUNTER });

export const clefts: Text = [
  ...gerundSubjects,
  rule(
    question,
    t`be ${bareNoun} (something|one|a card|a spell|a creature|a permanent|a ability|a land) [that|which] ${someone} ${isAble} ${gapped} ${ending}`,
    (object, subject, _able, said, additions) => doneTo(object, subject, said, additions),
  ),
  rule(question, t`be ${bareNoun} ${possibleDeed} by|for ${someone} ${ending}`, (object, verb, subject, additions) =>
    doneTo(object, subject, { verb, doer: SUBJECT }, additions),
  ),
  rule(
    question,
    t`${oneOf(t`(be|would) ${bareNoun} [be] able to`, t`can|could ${bareNoun}`)} save ${someone} from ${gerund}`,
    (object, subject, said) =>
      cardIn(object)
        ? asking("can", subject, { verb: USE, doer: SUBJECT, object, sequels: [{ ...said, negated: true }] })
        : undefined,
  ),
];
