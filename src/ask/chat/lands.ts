/** Land drops: "as my fourth land", "my only other land is a Forest", "tapped or untapped?". */

import type { Filter } from "../../ir/filter.ts";
import { oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { ofType } from "../../oracle/nouns/vocabulary.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { bareNoun, noun, question, sentence, statements } from "../grammar/categories.ts";
import { nth, thing } from "../grammar/nouns.ts";
import { type Clause, type Noun, type Question, SUBJECT } from "../meaning.ts";
import { isKnownAs } from "../story/discourse.ts";
import { CAST } from "../verbs/casting.ts";
import { CONTROL } from "../verbs/states.ts";
import { ENTER } from "../verbs/zones.ts";
import { onTheBattlefield } from "./having.ts";
import { deed, I, IT } from "./retell/nouns-in.ts";

const LAND = ofType("Land");
const lands = (count: number): Noun => thing("a", { qualities: [LAND], number: "many" }, { count });
const land = phrase(t`${bareNoun}`, (said) =>
  said.kind === "thing" && said.card && isKnownAs(said, LAND) ? said : undefined,
);
const place = oneOf<number>(nth, words({ only: 1 }));

const playedAs = (card: Noun, count: number): Clause[] => [
  ...(count > 1 ? [deed(CONTROL, I, lands(count - 1))] : []),
  deed(CAST, I, card),
];

function howItEnters(subject: Noun): Question {
  const tapped: Filter = { kind: "tapped" };
  const ways: Filter[] = [tapped, { kind: "not", of: tapped }];
  return { kind: "either", clauses: ways.map((way) => ({ verb: ENTER, subject, object: SUBJECT, qualities: [way] })) };
}

export const landWords: Text = [
  rule(statements, t`[i play|play] ${land} as my ${place} land [drop]`, playedAs),
  rule(statements, t`${land} be my ${nth} land [drop]`, playedAs),
  specific(
    rule(sentence, t`${land} be my only land [and] what happen (when|if) i play it`, (card) => ({
      statements: playedAs(card, 1),
      question: { kind: "outcome", times: [] },
    })),
  ),
  rule(statements, t`[the|my] only [other] land [i have|i control] be ${noun}`, (others) => [deed(CONTROL, I, others)]),
  rule(question, t`[be it] (tapped or untapped|untapped or tapped)`, () => howItEnters(IT)),
  rule(sentence, t`${statements} (tapped or untapped|untapped or tapped)`, (told) => ({
    statements: told,
    question: howItEnters(IT),
  })),
  rule(question, t`how do|will ${land} come in`, howItEnters),
  rule(
    question,
    t`do|will ${bareNoun} give ${opt(words({ me: true }))} (a extra|a additional|another|a second) land (drop|play)`,
    (card, _me) => ({
      kind: "can",
      clause: {
        ...deed(CAST, I, lands(2)),
        times: [{ kind: "as", clause: onTheBattlefield(card) }, { kind: "this turn" }],
      },
    }),
  ),
];
