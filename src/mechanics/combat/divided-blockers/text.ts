import { controlledBy, doneBy, recalling } from "../../../ir/build.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { ACTOR, type Selector } from "../../../ir/selector.ts";
import {
  anyOf,
  asFilter,
  clause,
  continuous,
  duration,
  each,
  not,
  phrase,
  plural,
  rule,
  sentences,
  singular,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { bareNoun } from "../../../oracle/nouns/objects.ts";

const inPile = (name: string): Filter => asFilter(recalling(name));

const sides = phrase(
  t`then, for each ${singular}, choose “ left ” or “ right ” [.] that creature can't be blocked this combat except by ${plural} and creatures in a pile with the chosen label`,
  (attackers, others): Effect => {
    const affected: Selector = recalling("attacker");
    const options = ["left", "right"].map((text) => ({
      text,
      effect: continuous([{ kind: "cantBeBlocked", affected, by: not(anyOf(others, inPile(text))) }], {
        lasts: "this combat",
      }),
    }));
    return { kind: "forEach", of: each(attackers), name: "attacker", effect: { kind: "either", options } };
  },
);

/** Piles of creatures that decide which can block (700.3). */
export const dividedBlockers: Text = [
  rule(clause, t`only ${bareNoun} in the chosen piles can block ${duration}`, ({ noun }, lasts) =>
    continuous(
      [{ kind: "cantBlock", affected: each(allOf(noun, not(asFilter({ kind: "everyPile", picked: true })))) }],
      lasts,
    ),
  ),
  rule(
    sentences,
    t`each defending player divides all ${plural} they control into a “ left ” pile and a “ right ” pile. ${sides}`,
    (filter, choices) => {
      const own = allOf(filter, controlledBy(ACTOR));
      const divide = inOrder(
        {
          kind: "remember",
          name: "left",
          effect: { kind: "select", of: { kind: "choose", filter: own, min: 0, max: "any" } },
        },
        { kind: "remember", name: "right", effect: { kind: "select", of: each(allOf(own, not(inPile("left")))) } },
      );
      return inOrder(doneBy(each({ kind: "opponent", of: { kind: "activePlayer" } }), divide), choices);
    },
  ),
];
