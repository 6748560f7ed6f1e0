/** What is under way as a story begins, and what a spell is being cast for. */

import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { bareNoun, noun, predicate, someone, statements } from "../grammar/categories.ts";
import { infinitive } from "../grammar/clauses.ts";
import { SUBJECT } from "../meaning.ts";
import { targeting } from "./casting.ts";
import { isAction } from "./manner.ts";
import { IS_IN } from "./states.ts";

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
