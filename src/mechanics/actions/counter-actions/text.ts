/** The keyword actions that put counters on things. */

import type { Amount } from "../../../ir/amount.ts";
import type { Effect } from "../../../ir/effect.ts";
import { allOf, IS_SELF } from "../../../ir/filter.ts";
import { ACTOR, type Selector } from "../../../ir/selector.ts";
import {
  ability,
  adjective,
  body,
  effect,
  eventKind,
  factsOf,
  inZone,
  NOTICE_ONLY,
  not,
  numeral,
  objectVerb,
  outcome,
  phrase,
  playerVerb,
  rewrite,
  rule,
  said,
  type Text,
  t,
  target,
} from "../../../oracle/index.ts";
import { permanentTakes, playerAction, takes } from "../keyword-action/text.ts";
import "./ir.ts";

const CREATURE = allOf(inZone("battlefield"), { kind: "type", type: "Creature" });
const ONE_OF_YOURS: Selector = {
  kind: "choose",
  filter: allOf(CREATURE, { kind: "controlledBy", player: ACTOR }),
  min: 1,
  max: 1,
};
const AS_IT_BECAME_MONSTROUS: Amount = { kind: "recalled", name: "amount" };

export const counterActions: Text = [
  playerAction("proliferate", { kind: "proliferate" }),
  rule(effect, t`proliferate again`, () => ({ kind: "proliferate" })),
  playerVerb("time *travel", { instruction: { kind: "timeTravel" }, event: takes("time travel") }),
  rule(effect, t`adapt ${numeral}`, (amount) => ({ kind: "adapt", amount })),
  objectVerb("adapt", { event: permanentTakes("adapt") }),
  playerAction(
    "bolster",
    phrase(t`${numeral}`, (amount): Effect => ({ kind: "bolster", amount })),
  ),
  outcome("bolster", () => ({ done: "chosen", introduces: { filter: { kind: "type", type: "Creature" } } })),
  rule(effect, t`monstrosity ${numeral}`, (amount) => ({ kind: "monstrosity", amount })),
  // 701.41a. A spell is no creature, so "other" changes nothing for one.
  playerAction(
    "support",
    phrase(
      t`${numeral}`,
      (max): Effect => ({
        kind: "putCounters",
        on: said(target({ filter: allOf(CREATURE, not(IS_SELF)), min: 0, max }), { as: "noun" }),
        counter: "+1/+1",
        amount: 1,
        action: "support",
      }),
    ),
  ),
  // 701.68a
  playerAction(
    "blight",
    phrase(
      t`${numeral}`,
      (amount): Effect => ({ kind: "putCounters", on: ONE_OF_YOURS, counter: "-1/-1", amount, action: "blight" }),
    ),
  ),
  objectVerb("endure", {
    instruction: phrase(
      t`${numeral}`,
      (amount) =>
        (permanents: Selector): Effect => ({ kind: "endure", permanents, amount }),
    ),
    event: permanentTakes("endure"),
  }),

  rule(adjective, t`monstrous`, () => ({ kind: "monstrous" })),
  objectVerb("become monstrous", { event: (object) => ({ kind: "counterAction", action: "monstrosity", object }) }),
  objectVerb("evolve", { event: (object) => ({ kind: "counterAction", action: "evolve", object }) }),
  eventKind("counterAction", NOTICE_ONLY, ({ object }) => ({ object })),
  // 701.37c
  rule(ability, t`when ~ becomes monstrous, ${body}`, (does) => {
    const withX = rewrite(does, (node) =>
      node.kind === "x" && !factsOf(node).definition ? AS_IT_BECAME_MONSTROUS : undefined,
    );
    const event = { kind: "counterAction", action: "monstrosity", object: IS_SELF } as const;
    return withX === does ? undefined : { kind: "triggered", text: "", event, body: withX };
  }),
];
