/** The keyword actions that put counters on things. */
import type { Amount } from "../../../ir/amount.ts";
import { allOf, IS_SELF } from "../../../ir/filter.ts";
import { ACTOR, type Selector } from "../../../ir/selector.ts";
import {
  ability,
  action,
  adjective,
  body,
  effect,
  eventKind,
  factsOf,
  happening,
  inZone,
  not,
  numeral,
  outcome,
  playerHappening,
  rewrite,
  rule,
  said,
  type Text,
  t,
  target,
  words,
} from "../../../oracle/index.ts";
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
  rule(effect, t`proliferate(s)`, () => ({ kind: "proliferate" })),
  rule(effect, t`proliferate again`, () => ({ kind: "proliferate" })),
  rule(playerHappening, t`proliferate(s)`, () => (player) => ({
    kind: "counterAction",
    action: "proliferate",
    player,
  })),
  rule(effect, t`time travel(s)`, () => ({ kind: "timeTravel" })),
  rule(effect, t`adapt ${numeral}`, (amount) => ({ kind: "adapt", amount })),
  rule(effect, t`bolster(s) ${numeral}`, (amount) => ({ kind: "bolster", amount })),
  outcome("bolster", () => ({ done: "chosen", introduces: { filter: { kind: "type", type: "Creature" } } })),
  rule(effect, t`monstrosity ${numeral}`, (amount) => ({ kind: "monstrosity", amount })),
  // 701.41a. A spell is no creature, so "other" changes nothing for one.
  rule(effect, t`support ${numeral}`, (max) => ({
    kind: "putCounters",
    on: said(target({ filter: allOf(CREATURE, not(IS_SELF)), min: 0, max }), { as: "noun" }),
    counter: "+1/+1",
    amount: 1,
  })),
  // 701.68a
  rule(effect, t`blight(s) ${numeral}`, (amount) => ({
    kind: "putCounters",
    on: ONE_OF_YOURS,
    counter: "-1/-1",
    amount,
  })),
  rule(action, t`endure(s) ${numeral}`, (amount) => (permanents) => ({ kind: "endure", permanents, amount })),

  rule(adjective, t`monstrous`, () => ({ kind: "monstrous" })),
  rule(happening, t`${words({ "become(s) monstrous": "monstrosity", "evolve(s)": "evolve" })}`, (done) => (object) => ({
    kind: "counterAction",
    action: done,
    object,
  })),
  eventKind(
    "counterAction",
    { canBeReplaced: ({ action }) => action === "proliferate", canBeForbidden: false },
    ({ object, player }) => ({ object, player }),
  ),
  // 701.37c
  rule(ability, t`when ~ becomes monstrous, ${body}`, (does) => {
    const withX = rewrite(does, (node) =>
      node.kind === "x" && !factsOf(node).definition ? AS_IT_BECAME_MONSTROUS : undefined,
    );
    const event = { kind: "counterAction", action: "monstrosity", object: IS_SELF } as const;
    return withX === does ? undefined : { kind: "triggered", text: "", event, body: withX };
  }),
];
