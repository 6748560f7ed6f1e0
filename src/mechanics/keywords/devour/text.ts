import type { Amount } from "../../../ir/amount.ts";
import { atLeast, ofType, YOU_CONTROL } from "../../../ir/build.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import {
  condition,
  contains,
  defineKeyword,
  digits,
  inZone,
  oneOf,
  opt,
  perEach,
  rule,
  standsFor,
  type Text,
  t,
  typeWord,
  words,
} from "../../../oracle/index.ts";
import { asItEnters } from "../shared/entering-text.ts";
import "./ir.ts";

const devoured = (filter: Filter): Amount => ({ kind: "devoured", filter });

const appetite = oneOf<number | "as many">(
  digits,
  words({ "x, where x is the number of creatures devoured this way": "as many" }),
);

export const devour: Text = [
  defineKeyword(
    "devour",
    {
      rules: ["702.82a"],
      variants: [
        {
          when: standsFor(({ kind, food }) => kind === "devour" && !contains(food, ({ type }) => type === "Creature")),
          rules: ["702.82c"],
        },
      ],
    },
    t`devour ${opt(typeWord)} ${appetite}`,
    (noun, each) => [
      asItEnters({
        kind: "devour",
        each,
        food: allOf(inZone("battlefield"), noun?.filter ?? ofType("Creature"), YOU_CONTROL),
      }),
    ],
  ),
  rule(perEach, t`${typeWord} it|he|she|~ devoured`, ({ filter }) => devoured(filter)),
  rule(condition, t`it|he|she|~ devoured a ${typeWord}`, ({ filter }) => atLeast(1, devoured(filter))),
];
