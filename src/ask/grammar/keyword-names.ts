/** A keyword that stands for its triggered ability: "does persist return it?", "sacrifices it to annihilator". */

import { keywordsWith, keywordWith } from "../../compile/keywords.ts";
import { phrase } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { type Noun, SUBJECT } from "../meaning.ts";
import { isState } from "../verb.ts";
import { COUNTER } from "../verbs/countering.ts";
import { active, adjunct, clause, question } from "./categories.ts";
import { finite, withSubject } from "./clauses.ts";
import { asking } from "./questions.ts";

export const TRIGGERED = keywordsWith("isTriggered");

const keyword = phrase(
  t`${keywordWith("isTriggered")}`,
  (word): Noun => ({ kind: "ability", which: { sort: "triggered", word } }),
);

export const keywordNames: Text = [
  specific(rule(clause, t`${keyword} ${finite}`, withSubject)),
  specific(rule(question, t`do|will|would ${keyword} ${finite}`, (subject, said) => asking("whether", subject, said))),
  specific(rule(active, t`counter ${keyword}`, (object) => ({ verb: COUNTER, doer: SUBJECT, object }))),
  specific(
    rule(
      adjunct,
      t`(to|by|for|from|due to|because of|via|with|using|thanks to) ${keyword}`,
      (means) => (said) => (said.means || isState(said.verb) || "stacks" in said.verb ? undefined : { ...said, means }),
    ),
  ),
];
