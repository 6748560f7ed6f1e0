import { allOf } from "../../../ir/filter.ts";
import { SELF } from "../../../ir/selector.ts";
import {
  adjective,
  amend,
  cardName,
  condition,
  effect,
  rider,
  rule,
  singular,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { manners } from "../../actions/move/destinations.ts";
import "./ir.ts";

export const meld: Text = [
  rule(condition, t`you both own and control ~ and a ${singular}`, (counterpart) => ({
    kind: "hasMeldPair",
    counterpart,
  })),
  rule(effect, t`exile them, then meld them into ${cardName}`, (into) => ({ kind: "meld", into })),
  rule(
    condition,
    t`~ and a ${singular} are ${adjective}, and you both own and control them`,
    (counterpart, filter) => ({
      kind: "and",
      of: [
        { kind: "fits", subject: SELF, filter },
        { kind: "hasMeldPair", counterpart: allOf(counterpart, filter) },
      ],
    }),
  ),
  rule(
    rider,
    t`it enters ${manners}`,
    (arrival) => (before) => amend(before, "meld", (found) => ({ ...found, arrival })),
  ),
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
