/** Something is put forward and then asked about: "he says it dies, is he right?", "I can block, can't I?". */

import { flag, oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { bareNoun, clause, noun, predicate, sentence, someone, statements } from "../grammar/categories.ts";
import { withSubject } from "../grammar/clauses.ts";
import type { Clause, Noun, Sentence } from "../meaning.ts";
import { REPORTING } from "../words/idle.ts";
import { mark } from "./questions.ts";
import { sideOf } from "./retell/nouns-in.ts";

interface Claim {
  readonly kind: "whether" | "can";
  readonly clause: Clause;
}

const claim = oneOf<Claim>(
  phrase(t`${clause}`, (said) => ({ kind: "whether", clause: said })),
  phrase(t`${noun} can ${flag("not")} ${predicate}`, (subject, negated, said) => {
    const whole = said.negated ? undefined : withSubject(subject, { ...said, negated });
    return whole && { kind: "can", clause: whole };
  }),
);
const reporter = phrase(t(["", `(${REPORTING.join("|")}|think) [that]`], someone), sideOf);
const situation = opt(t`${statements} [and|but|so]`);
const auxiliary = words<Claim["kind"]>({ "do|be|will|would": "whether", can: "can" });

function isEchoOf({ subject }: Clause, echo: Noun): boolean {
  if (sideOf(subject)) return sideOf(subject) === sideOf(echo);
  return echo.kind === "pronoun" && !echo.isSingular;
}

/** A yes to a denial could be taken either way, so that is left unread. */
const asked = (told: readonly Clause[] | null, question: Claim): Sentence | undefined =>
  question.clause.negated ? undefined : { statements: told ?? [], question };

export const claims: Text = [
  // A last "right" has been taken for a question mark.
  rule(sentence, t`${situation} ${reporter} ${claim} be ${someone} [right|correct]`, (told, who, said, echo) =>
    sideOf(echo) === who ? asked(told, said) : undefined,
  ),
  rule(sentence, t`${situation} ${reporter} ${claim} ${mark}`, (told, _who, said, _mark) => asked(told, said)),
  // "He says I can't block, can I?" asks whether I can.
  rule(
    sentence,
    t`${situation} ${opt(reporter)} ${claim} ${auxiliary} ${flag("not")} ${bareNoun}`,
    (told, who, { kind, clause: said }, mood, isTag, echo) => {
      const isEcho = mood === kind && isEchoOf(said, echo) && (isTag ? !said.negated : Boolean(who ?? said.negated));
      // "It survives" is held as a denial that it dies, which its echo does not take back.
      const isDenied = kind === "can" && said.negated;
      return isEcho ? asked(told, { kind, clause: isDenied ? { ...said, negated: false } : said }) : undefined;
    },
  ),
];
