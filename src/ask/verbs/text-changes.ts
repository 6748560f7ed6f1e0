/** The two words that are chosen for a text-changing effect (612.1). */

import { COLOR_NAMES } from "../../ir/terms.ts";
import { oneOf, phrase } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { color, subtype } from "../../oracle/terminals.ts";
import { active } from "../grammar/categories.ts";
import { type Clause, SUBJECT } from "../meaning.ts";
import { CHOOSE } from "./stack.ts";

const word = oneOf(
  phrase(t`${color}`, (each) => COLOR_NAMES[each]),
  subtype,
);

const changing = (old: string, fresh: string): Clause => ({
  verb: CHOOSE,
  doer: SUBJECT,
  word: old,
  details: [{ verb: CHOOSE, doer: SUBJECT, word: fresh }],
});

export const textChanges: Text = [
  rule(
    active,
    t`replace [all instances of|each instance of] [the word] ${word} (with|by) [the word] ${word}`,
    changing,
  ),
  rule(active, t`change [all instances of|each instance of] [the word] ${word} (to|into) [the word] ${word}`, changing),
];
