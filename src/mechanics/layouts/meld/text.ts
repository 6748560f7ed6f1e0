import { allOf } from "../../../ir/filter.ts";
import { cardName, condition, effect, rule, singular, type Text, t } from "../../../oracle/index.ts";
import "./ir.ts";

export const meld: Text = [
  rule(condition, t`you both own and control ~ and a ${singular}`, (counterpart) => ({
    kind: "hasMeldPair",
    counterpart,
  })),
  rule(effect, t`exile them, then meld them into ${cardName}`, (into) => ({ kind: "meld", into })),
  // "And" is otherwise no part of a name.
  rule(
    condition,
    t`you both own and control ~ and a ${singular} named ${cardName} and ${cardName}`,
    (noun, first, rest) => ({
      kind: "hasMeldPair",
      counterpart: allOf(noun, { kind: "named", name: `${first} and ${rest}` }),
    }),
  ),
];
