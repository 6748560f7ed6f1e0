import type { Ability } from "../../../ir/ability.ts";
import { gain, modify, ofType, triggered, when, YOU_CONTROL } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { allOf, type Filter, IS_SELF } from "../../../ir/filter.ts";
import { SELF } from "../../../ir/selector.ts";
import {
  adjective,
  anyOf,
  continuous,
  defineKeyword,
  flag,
  inZone,
  keywordCost,
  numeral,
  opt,
  phrase,
  rule,
  singular,
  type Text,
  t,
  target,
} from "../../../oracle/index.ts";
import { measures } from "../../../oracle/nouns/modifiers.ts";
import { object } from "../../../oracle/nouns/objects.ts";
import { hasKind } from "../../../oracle/tree.ts";
import { own, YOUR_UPKEEP } from "../../casting/costs/ir.ts";
import { FREE } from "../../casting/play/ir.ts";
import { EXILE_SELF } from "../../casting/set-aside/text.ts";
import { HASTE } from "../shared/alternative-costs-text.ts";

/** 702.62b */
const SUSPENDED: Filter = allOf(
  inZone("exile"),
  { kind: "keyword", keyword: "suspend" },
  measures({ kind: "counters", counter: "time" }, { comparison: ">=", amount: 1 }),
);

const isStill = (filter: Filter): Condition => ({ kind: "still", subject: SELF, filter });

const WITH_HASTE: Effect = when(
  { kind: "fits", subject: SELF, filter: ofType("Creature") },
  continuous(modify(SELF, gain([HASTE])), {
    lasts: "while",
    condition: { kind: "fits", subject: SELF, filter: YOU_CONTROL },
  }),
  inOrder(),
);

const WHILE_SUSPENDED: readonly Ability[] = [
  triggered(
    { kind: "while", of: YOUR_UPKEEP, condition: isStill(SUSPENDED) },
    { kind: "removeCounters", from: SELF, counter: "time", amount: 1 },
    { zones: ["exile"], interveningIf: isStill(SUSPENDED) },
  ),
  triggered(
    { kind: "countersRemoved", from: IS_SELF, counter: "time", last: true },
    { kind: "may", effect: { kind: "play", cards: SELF, what: "both", manner: { ...FREE, onResolution: WITH_HASTE } } },
    { zones: ["exile"], interveningIf: isStill(inZone("exile")) },
  ),
];

const suspending = phrase(t`${numeral} ${keywordCost} ${flag(". x can't be 0")}`, (amount, cost, notZero) =>
  own({
    kind: "specialAction",
    word: "suspend",
    cost,
    effect: { ...EXILE_SELF, counters: [{ counter: "time", amount }] },
    ...(notZero ? { leastX: 1 } : {}),
  }),
);

export const suspend: Text = [
  defineKeyword(
    "suspend",
    {
      rules: ["702.62a", "702.62b", "702.62d"],
      waitsForCastingTime: true,
      castsAfterEarlierEvent: true,
      isVerbForActivating: true,
    },
    t`suspend ${opt(suspending)}`,
    (action) => [...(action ? [action] : []), ...WHILE_SUSPENDED],
  ),
  rule(adjective, t`suspended`, () => SUSPENDED),
  // Where a modifier comes between the two nouns.
  rule(object, t`target ${singular} or suspended card`, (filter) =>
    hasKind(filter, "measures")
      ? target({ filter: anyOf(filter, allOf({ kind: "card" }, SUSPENDED)), min: 1, max: 1 })
      : undefined,
  ),
];
