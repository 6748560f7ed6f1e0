/** A keyword that stands for a triggered ability may be named as the cause: "does undying return it?". */

import { keywordsWith } from "../../compile/keywords.ts";
import { words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { adjunct, bareNoun, question, statements } from "../grammar/categories.ts";
import { finite } from "../grammar/clauses.ts";
import { asking } from "../grammar/questions.ts";
import { type Noun, SUBJECT } from "../meaning.ts";
import { isState } from "../verb.ts";
import { EXILE } from "./card-actions.ts";

const keyword = words<Noun>(
  Object.fromEntries(keywordsWith("isTriggered").map((word) => [word, { kind: "ability", which: { word } }])),
);

export const keywordCauses: Text = [
  rule(question, t`do|will|would ${keyword} ${finite}`, (ability, said) =>
    said.doer === SUBJECT && !isState(said.verb) ? asking("whether", ability, said) : undefined,
  ),
  specific(
    rule(
      adjunct,
      t`(to|from|due to|because of|via|off|off of) ${keyword}`,
      (means) => (said) => (said.means || isState(said.verb) || said.verb.answers ? undefined : { ...said, means }),
    ),
  ),
  // The card need not have been cast, which may be what is asked next.
  rule(statements, t`${statements} [and] cascade (into|hitting|revealing|finding) ${bareNoun}`, (told, object) => [
    ...told,
    { verb: EXILE, object, from: "library", means: { kind: "ability", which: { word: "cascade" } } },
  ]),
];
