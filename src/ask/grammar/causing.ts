/** What one player makes another do, and keywords that are named as a cause. */

import { keywordWith } from "../../compile/keywords.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { SUBJECT } from "../meaning.ts";
import { isState } from "../verb.ts";
import { active, adjunct, clause, question, someone, whose } from "./categories.ts";
import { delegated, infinitive } from "./clauses.ts";

export const causing: Text = [
  // The order is one of the choices by which anything may come about.
  rule(
    question,
    t`(can|could) ${someone} (order|stack|arrange|resolve) (the|their|these|those) (trigger|ability|triggered ability) (so|so that|such that|in such a way that|in a way that) ${clause}`,
    (_who, said) => ("stacks" in said.verb || isState(said.verb) ? undefined : { kind: "can", clause: said }),
  ),
  rule(active, t`(make|force|cause|have) ${someone} [to] ${infinitive}`, (subject, said) =>
    said.means?.kind === "thing" && !said.means.whose && said.doer === SUBJECT && !("stacks" in said.verb)
      ? { ...delegated(subject, said), means: { ...said.means, determiner: "the", whose: SUBJECT } }
      : undefined,
  ),
  // The keywords that do something to damage as it is dealt have no ability on the stack, so their source stands for them.
  rule(
    adjunct,
    t`(from|due to|because of|with|through|via|off|off of) ${whose} ${keywordWith("changesDamage")}`,
    (means, _keyword) => (said) =>
      said.means || !/^(gain life|put counters|die|destroy|kill)$/.test(said.verb.name)
        ? undefined
        : { ...said, means },
  ),
];
