/** Questions of what can be done that have more to them than one verb. */

import { located, oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import type { AskedAgain, Clause, Noun, Question } from "../meaning.ts";
import { SUBJECT } from "../meaning.ts";
import { THAT_HAPPENS } from "../story/back-references.ts";
import { CAST, USE } from "../verbs/casting.ts";
import { DIE } from "../verbs/dying.ts";
import { adjunct, bareNoun, noun, predicate, question, someone, whose } from "./categories.ts";
import { finite, gerund, participle, withSubject } from "./clauses.ts";

const plain = located(predicate, (said, { first }) => (/(ing|[^s]s|[^e]ed)$/.test(first) ? undefined : said));

function followedBy(asked: Question | AskedAgain, sequel: Clause): Question | undefined {
  if (asked.kind !== "can") return undefined;
  return { ...asked, clause: { ...asked.clause, sequels: [...(asked.clause.sequels ?? []), sequel] } };
}

function asking(kind: "can" | "must", subject: Noun, said: Clause): Question | undefined {
  const clause = withSubject(subject, said);
  return clause && { kind, clause };
}

const not = (said: Clause): Clause => ({ ...said, negated: !said.negated });

const avoided = oneOf<Clause>(
  t`avoid ${gerund}`,
  words({ "(avoid|prevent|stop) (this|that) [from happening]": THAT_HAPPENS }),
  phrase(t`(avoid|prevent|stop|keep) ${bareNoun} [from] ${gerund}`, withSubject),
  phrase(t`${oneOf(t`keep ${bareNoun} alive`, t`save ${bareNoun}`)}`, (subject) => ({
    verb: DIE,
    subject,
    object: SUBJECT,
  })),
);

/** It asks whether that can be done, or else whether it does what it is meant to. */
export const WHETHER_IT_WORKS: AskedAgain = { kind: "can that" };

export const possibilities: Text = [
  rule(question, t`${question} [in order] to ${avoided}`, (asked, sequel) =>
    asked.kind === "can" && asked.clause.verb !== sequel.verb ? followedBy(asked, not(sequel)) : undefined,
  ),
  rule(question, t`can|could ${noun} avoid ${gerund}`, (subject, said) =>
    said.details || said.purposes ? undefined : asking("can", subject, not(said)),
  ),
  rule(question, t`can|could ${noun} ${avoided} by ${gerund}`, (subject, sequel, said) =>
    said.verb === sequel.verb ? undefined : asking("can", subject, { ...said, sequels: [not(sequel)] }),
  ),
  rule(question, t`${question} (and|then|and then) ${plain}`, followedBy),
  rule(question, t`${question} (and|but) not ${plain}`, (asked, sequel) => followedBy(asked, not(sequel))),
  rule(question, t`${question} without ${opt(bareNoun)} ${gerund}`, (asked, subject, sequel) =>
    followedBy(asked, not({ ...sequel, subject: subject ?? undefined })),
  ),
  rule(question, t`(for|with) what|which value of (x|{x}) (can|could) ${noun} ${finite}`, (subject, said) =>
    "stacks" in said.verb ? asking("can", subject, { ...said, wordIsAsked: true }) : undefined,
  ),
  rule(
    question,
    t`(what|which) (value|number) (can|could|may) ${someone} choose for (x|{x}) ${oneOf(t`(for|of|when casting|while casting) ${bareNoun}`)}`,
    (subject, object) => asking("can", subject, { verb: CAST, doer: SUBJECT, object, wordIsAsked: true }),
  ),
  rule(
    question,
    t`what be ${whose} [legal|possible] (choices|options|values) (for|of) (x|{x}) (when|while|if) ${participle}`,
    (subject, said) => ("stacks" in said.verb ? asking("can", subject, { ...said, wordIsAsked: true }) : undefined),
  ),
  rule(question, t`can|could ${noun} ${avoided} (with|using) ${bareNoun}`, (subject, sequel, object) =>
    sequel === THAT_HAPPENS
      ? asking("can", subject, { verb: USE, doer: SUBJECT, object, sequels: [not(sequel)] })
      : undefined,
  ),
  rule(
    adjunct,
    t`to do (so|this|that)`,
    () => (said) => (/^(pay|spend|pay life)$/.test(said.verb.name) ? said : undefined),
  ),
];
