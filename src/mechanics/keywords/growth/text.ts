/** The keywords that put +1/+1 counters on creatures. */
import type { Ability } from "../../../ir/ability.ts";
import type { Amount } from "../../../ir/amount.ts";
import type { Condition } from "../../../ir/condition.ts";
import { inOrder } from "../../../ir/effect.ts";
import { allOf, type Filter, IS_SELF } from "../../../ir/filter.ts";
import { manaCostText } from "../../../ir/mana-cost.ts";
import { SELF, type Selector, YOU } from "../../../ir/selector.ts";
import type { Replacement } from "../../../ir/static.ts";
import {
  condition,
  defineKeyword,
  digits,
  expansion,
  inZone,
  manaCost,
  numeral,
  oneOf,
  opt,
  perEach,
  rule,
  simpleKeyword,
  type Text,
  t,
  typeWord,
  words,
} from "../../../oracle/index.ts";
import "./ir.ts";

const CREATURE: Filter = { kind: "type", type: "Creature" };
const A_CREATURE = allOf(inZone("battlefield"), CREATURE);
const YOURS: Filter = { kind: "controlledBy", player: YOU };
const COLORS_SPENT: Amount = { kind: "manaSpent", on: SELF, take: "colors" };

function asItEnters(change: Replacement, optional?: true): Ability {
  const event = { kind: "enters", object: IS_SELF } as const;
  return {
    kind: "static",
    text: "",
    effects: [{ kind: "replace", event, with: change, ...(optional ? { optional } : {}) }],
  };
}

const entersWith = (amount: Amount): Ability => asItEnters({ kind: "entersWithCounters", counter: "+1/+1", amount });
const written = (amount: Amount): string => (typeof amount === "number" ? String(amount) : "X");

const NEWCOMER: Selector = { kind: "recall", name: "object" };
function outgrows(kind: "power" | "toughness"): Condition {
  const measured = (of: Selector): Amount => ({ kind: "measured", measure: { kind }, of, take: "total" });
  return { kind: "compare", left: measured(NEWCOMER), comparison: ">", right: measured(SELF) };
}

const EVOLVE: Ability = {
  kind: "triggered",
  text: "",
  event: { kind: "enters", object: allOf(A_CREATURE, YOURS) },
  interveningIf: {
    kind: "and",
    of: [
      // 702.100c
      { kind: "fits", subject: { kind: "union", of: [SELF, NEWCOMER] }, filter: CREATURE },
      { kind: "or", of: [outgrows("power"), outgrows("toughness")] },
    ],
  },
  body: { targets: [], effect: { kind: "evolve" } },
};

function backup(amount: number): Ability {
  const creature: Selector = { kind: "target", slot: 0 };
  const effect = inOrder({ kind: "putCounters", on: creature, counter: "+1/+1", amount }, { kind: "backUp", creature });
  return {
    kind: "triggered",
    text: "",
    event: { kind: "enters", object: IS_SELF },
    body: { targets: [{ filter: A_CREATURE, min: 1, max: 1 }], effect },
  };
}

const PASS_ON =
  "When ~ is put into a graveyard from the battlefield, you may put X +1/+1 counters on target artifact creature, where X is the number of +1/+1 counters on ~.";
const devoured = (filter: Filter): Amount => ({ kind: "devoured", filter });
const appetite = oneOf<number | "as many">(
  digits,
  words({ "x, where x is the number of creatures devoured this way": "as many" }),
);

export const growthKeywords: Text = [
  defineKeyword("modular", "702.43a", t`modular ${digits}`, (amount) => [entersWith(amount), expansion(PASS_ON)]),
  defineKeyword("modular", "702.43a", t`modular — sunburst`, () => [entersWith(COLORS_SPENT), expansion(PASS_ON)]),
  simpleKeyword("sunburst", "702.44a", [asItEnters({ kind: "sunburst", amount: COLORS_SPENT })]),
  defineKeyword("graft", "702.58a", t`graft ${digits}`, (amount) => [
    entersWith(amount),
    expansion(
      "Whenever another creature enters, if ~ has a +1/+1 counter on it, you may move a +1/+1 counter from ~ onto that creature.",
    ),
  ]),
  defineKeyword(
    "outlast",
    "702.107a",
    t`outlast ${manaCost}`,
    (cost) => `${manaCostText(cost)}, {T}: Put a +1/+1 counter on ~. Activate only as a sorcery.`,
  ),
  simpleKeyword("evolve", "702.100a", [EVOLVE]),
  defineKeyword(
    "fabricate",
    "702.123a",
    t`fabricate ${digits}`,
    (n) =>
      `When ~ enters, you may put ${n} +1/+1 counters on ~. If you don't, create ${n} 1/1 colorless Servo artifact creature tokens.`,
  ),
  simpleKeyword("riot", "702.136a", [asItEnters({ kind: "riot" })]),
  simpleKeyword("unleash", "702.98a", [
    asItEnters({ kind: "entersWithCounters", counter: "+1/+1", amount: 1 }, true),
    expansion("As long as ~ has a +1/+1 counter on it, ~ can't block."),
  ]),
  defineKeyword("devour", "702.82a", t`devour ${opt(typeWord)} ${appetite}`, (noun, each) => [
    asItEnters({ kind: "devour", each, food: allOf(inZone("battlefield"), noun?.filter ?? CREATURE, YOURS) }),
  ]),
  rule(perEach, t`${typeWord} it|~ devoured`, ({ filter }) => devoured(filter)),
  rule(condition, t`it|~ devoured a ${typeWord}`, ({ filter }) => ({
    kind: "compare",
    left: devoured(filter),
    comparison: ">=",
    right: 1,
  })),
  defineKeyword("amplify", "702.38a", t`amplify ${digits}`, (each) => [asItEnters({ kind: "amplify", each })]),
  defineKeyword("bloodthirst", "702.54a", t`bloodthirst ${numeral}`, (size) => {
    const event = { kind: "damage", to: { kind: "opponent", of: YOU } } as const;
    const dealt: Amount = { kind: "occurred", event, when: "this turn", take: "amount" };
    if (typeof size !== "number") return [entersWith(dealt)];
    const change: Replacement = { kind: "entersWithCounters", counter: "+1/+1", amount: size };
    const test: Condition = { kind: "compare", left: dealt, comparison: ">", right: 0 };
    return [
      {
        kind: "static",
        text: "",
        effects: [{ kind: "replace", event: { kind: "enters", object: IS_SELF }, with: change, condition: test }],
      },
    ];
  }),
  defineKeyword("tribute", "702.104a", t`tribute ${digits}`, (amount) => [asItEnters({ kind: "tribute", amount })]),
  rule(condition, t`tribute wasn't paid`, () => ({ kind: "not", of: { kind: "tributePaid" } })),
  simpleKeyword("ravenous", "702.156a", [
    expansion("~ enters with X +1/+1 counters on it."),
    expansion("When ~ enters, if X is 5 or greater, draw a card."),
  ]),
  defineKeyword(
    "reinforce",
    "702.77a",
    t`reinforce ${numeral} — ${manaCost}`,
    (size, cost) => `${manaCostText(cost)}, Discard ~: Put ${written(size)} +1/+1 counters on target creature.`,
  ),
  defineKeyword(
    "scavenge",
    "702.97a",
    t`scavenge ${manaCost}`,
    (cost) =>
      `${manaCostText(cost)}, Exile ~ from your graveyard: Put a number of +1/+1 counters equal to ~'s power on target creature. Activate only as a sorcery.`,
  ),
  defineKeyword("backup", "702.165a", t`backup ${digits}`, (amount) => [backup(amount)]),
];
