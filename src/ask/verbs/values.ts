/** A characteristic with its value, told or asked: "its power is 5", "is its mana value 3?". */

import type { Filter } from "../../ir/filter.ts";
import { oneOf, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { digits, number } from "../../oracle/terminals.ts";
import { sizeOf } from "../chat/nouns.ts";
import { clause, relative, whose } from "../grammar/categories.ts";
import { SUBJECT } from "../meaning.ts";
import { IS } from "./core.ts";
import { COUNTERS } from "./counters.ts";

const measure = words({
  power: "power",
  toughness: "toughness",
  "(mana value|cmc|mv|converted mana cost)": "manaValue",
});
const comparison = words({ "": "=", "or (greater|more|higher)": ">=", "or (less|lower)": "<=" });

const valued = oneOf<readonly Filter[]>(
  phrase(t`${measure} be [equal to] ${number} ${comparison}`, (kind, amount, compared) => [
    { kind: "measures", measure: { kind }, comparison: compared, amount },
  ]),
  phrase(t`(power and toughness|power/toughness|p/t|size) be ${digits}/${digits}`, (power, toughness) => [
    sizeOf(power, toughness),
  ]),
);

export const valueWords: Text = [
  rule(clause, t`${whose} ${valued}`, (subject, said) => ({ verb: IS, subject, object: SUBJECT, qualities: said })),
  rule(relative, t`whose ${valued}`, (said) => ({ verb: IS, object: SUBJECT, qualities: said })),
  rule(
    clause,
    t`${whose} ${words({ loyalty: "loyalty", defense: "defense" })} be ${number}`,
    (subject, word, amount) => ({ verb: COUNTERS, subject, object: SUBJECT, word, amount }),
  ),
];
