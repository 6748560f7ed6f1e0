/** What is said of a player or a thing between commas: "Nia, who has no cards in hand", "Hill Giant, their only creature". */

import { type Category, located, oneOf, rule, specific, type Text, t, words } from "../../oracle/index.ts";
import { type Clause, type NamedCard, type Noun, SUBJECT } from "../meaning.ts";
import { typeLineOf } from "../story/discourse.ts";
import { isState } from "../verb.ts";
import { SICK } from "../verbs/summoning-sickness.ts";
import { bareNoun, comma, complement, relative, someone, time } from "./categories.ts";
import { finite } from "./clauses.ts";
import { TRIGGERED } from "./keyword-names.ts";
import { ability, cardName } from "./nouns.ts";

const isOfSubject = (said: Clause): boolean => isState(said.verb) && !said.subject && !said.times?.length;

/** An ability that needs no article. */
const called = oneOf<Noun>(
  words<Noun>(
    Object.fromEntries(TRIGGERED.map((word) => [word, { kind: "ability", which: { sort: "triggered", word } }])),
  ),
);

const lastName: Category<NamedCard> = {
  name: "name that ends a sentence",
  scan: (tokens, index) =>
    (cardName.scan?.(tokens, index) ?? []).filter(([, length]) => index + length === tokens.length),
};

export const appositions: Text = [
  // "Ada controls one creature, Hill Giant."
  specific(
    rule(bareNoun, t`${bareNoun} ${comma} ${lastName}`, (one, _comma, card) => {
      if (one.kind !== "thing" || one.card || one.determiner !== "a" || one.count !== 1) return undefined;
      const types = one.qualities.flatMap((each) => (each.kind === "type" ? each.type : []));
      return types.length > 0 && types.every((type) => typeLineOf(card).includes(type)) ? { ...one, card } : undefined;
    }),
  ),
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
