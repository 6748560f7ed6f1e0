/** What is said of a player or a thing between commas: "Nia, who has no cards in hand", "Hill Giant, their only creature". */

import { located, oneOf, rule, type Text, t, words } from "../../oracle/index.ts";
import { type Clause, type Noun, SUBJECT } from "../meaning.ts";
import { isState } from "../verb.ts";
import { SICK } from "../verbs/summoning-sickness.ts";
import { bareNoun, comma, complement, relative, someone, time } from "./categories.ts";
import { finite } from "./clauses.ts";
import { TRIGGERED } from "./keyword-names.ts";
import { ability } from "./nouns.ts";

const isOfSubject = (said: Clause): boolean => isState(said.verb) && !said.subject && !said.times?.length;

/** An ability that needs no article. */
const called = oneOf<Noun>(
  words<Noun>(
    Object.fromEntries(TRIGGERED.map((word) => [word, { kind: "ability", which: { sort: "triggered", word } }])),
  ),
);

export const appositions: Text = [
  rule(someone, t`${someone} ${comma} who ${finite}`, (who, _comma, aside) =>
    who.kind === "player" && !who.aside && isOfSubject(aside) ? { ...who, aside } : undefined,
  ),
  rule(
    relative,
    t`${comma} ${located(complement, (said, { first }) => (/^(the|his|her|their|§name)$/.test(first) ? said : undefined))}`,
    (_comma, said) => (said.verb.name === "be the only one" && said.object === SUBJECT ? said : undefined),
  ),
  rule(relative, t`${comma} [all|both|each] [untapped and] not (summoning sick|summoning-sick)`, (_comma) => ({
    ...SICK,
    negated: true,
  })),
  rule(time, t`with ${called} on the stack`, (to) => ({ kind: "response", to })),
  rule(time, t`in response to ${called}`, (to) => ({ kind: "response", to })),
  rule(bareNoun, t`${located(ability, (which, { first }) => (first === "chapter" ? which : undefined))}`, (which) => ({
    kind: "ability",
    which,
  })),
];
