/** Some or none of several: "which of Noah's creatures", "one of its abilities", "neither is blocked". */
import { oneOf, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import type { Noun, Wanted } from "../meaning.ts";
import { bareNoun, clause, whose } from "./categories.ts";
import { finite, withSubject } from "./clauses.ts";
import { head, thing } from "./nouns.ts";

const THEM: Noun = { kind: "pronoun", word: "both" };
const wanted = words<Wanted>({ "which [one|ones]": "which", "how many": "how many" });
const several = oneOf<Noun>(
  words({ "neither [one]": THEM, "(neither|none) of them": THEM }),
  phrase(t`(neither|none) of ${bareNoun}`, (of) => (of.kind === "thing" && of.count !== 1 ? of : undefined)),
  phrase(t`neither ${head}`, (rest) => thing("the", rest, { count: 2 })),
);

export const partitives: Text = [
  rule(bareNoun, t`${wanted} of ${whose} ${head}`, (asked, owner, rest) =>
    owner.kind === "player" || owner.kind === "pronoun"
      ? thing("a", rest, { wanted: asked, whose: owner, count: undefined })
      : undefined,
  ),
  rule(bareNoun, t`how many of the|those|these ${head}`, (rest) => ({
    kind: "some",
    count: "how many",
    of: thing("the", rest),
  })),
  rule(bareNoun, t`any other ${head}`, (rest) => thing("another", rest)),
  specific(
    rule(bareNoun, t`(one|any|either|any one) of ${bareNoun}`, (of) => (of.kind === "ability" ? of : undefined)),
  ),
  // 606.3: the limit is on all of them together, so it is the same whichever is meant.
  rule(bareNoun, t`another [one] of ${bareNoun}`, (of) =>
    of.kind === "ability" && of.which.sort === "loyalty" ? of : undefined,
  ),
  rule(clause, t`${several} ${finite}`, (of, said) =>
    said.negated ? undefined : withSubject({ kind: "some", count: 1, of }, { ...said, negated: true }),
  ),
];
