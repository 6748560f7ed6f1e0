import type { Ability } from "../../../ir/ability.ts";
import type { Manner } from "../../../ir/casting.ts";
import type { Condition } from "../../../ir/condition.ts";
import { inOrder } from "../../../ir/effect.ts";
import { allOf, type Filter, IS_SELF } from "../../../ir/filter.ts";
import { SELF } from "../../../ir/selector.ts";
import type { Replacement } from "../../../ir/static.ts";
import {
  abilities,
  anyOf,
  count,
  counterKind,
  defineKeyword,
  keywordCost,
  phrase,
  rule,
  simpleKeyword,
  staticSentence,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { measured } from "../../../oracle/nouns/amounts.ts";
import { ofType } from "../../../oracle/nouns/vocabulary.ts";
import {
  ANNOUNCED,
  chosen,
  discarding,
  doing,
  generic,
  happened,
  IS_YOU,
  OWN_CREATURE,
  own,
  ownCardIn,
  UNTAPPED,
  wayToCast,
} from "../../casting/costs/ir.ts";
import { grantableCost } from "../../casting/costs/text.ts";
import { paid, wasPaid } from "../../casting/spells/ir.ts";
import { staticAbility } from "../../flow/text/abilities.ts";
import "./ir.ts";

const INSTANT_OR_SORCERY: Filter = anyOf(ofType("Instant"), ofType("Sorcery"));

/** 702.34a, 702.133a: only if the resulting spell is an instant or sorcery. */
const onceMore = (manner: Manner): Ability[] => [
  own({ kind: "ownWay", from: ["graveyard"], spell: INSTANT_OR_SORCERY, manner: { ...manner, exile: "always" } }),
];

const DISCARDED_THIS_TURN: Condition = happened({ kind: "moves", object: IS_SELF, verb: "discard", player: IS_YOU });

const counters = phrase(
  t`${count} ${counterKind} counter(s) on it`,
  (amount, counter): Replacement => ({
    kind: "entersWithCounters",
    counter,
    amount,
  }),
);

export const graveyardCasting: Text = [
  defineKeyword("flashback", "702.34a", t`flashback ${grantableCost}`, (cost) => onceMore({ word: "flashback", cost })),
  simpleKeyword(
    "jump-start",
    "702.133a",
    onceMore({ word: "jump-start", additional: discarding(chosen(1, ownCardIn("hand"))) }),
  ),
  simpleKeyword("retrace", "702.81a", [
    wayToCast({ word: "retrace", additional: discarding(chosen(1, ownCardIn("hand"), ofType("Land"))) }, "graveyard"),
  ]),
  defineKeyword("escape", "702.138a", t`escape ${grantableCost}`, (cost) => [
    wayToCast({ word: "escape", cost }, "graveyard"),
  ]),
  // 702.138c, 702.138d
  rule(staticSentence, t`~ escapes with ${counters}`, (change) => [
    { kind: "replace", event: { kind: "enters", object: allOf(IS_SELF, paid("escape")) }, with: change },
  ]),
  rule(staticAbility, t`~ escapes with ${abilities}`, (granted) => ({
    kind: "static",
    text: "",
    condition: wasPaid("escape"),
    effects: [{ kind: "modify", affected: SELF, changes: [{ kind: "gainAbilities", abilities: granted }] }],
  })),
  defineKeyword("harmonize", "702.180a", t`harmonize ${grantableCost}`, (cost) => [
    wayToCast(
      {
        word: "harmonize",
        announces: { ...chosen(1, OWN_CREATURE, UNTAPPED), min: 0 },
        cost,
        additional: doing({
          kind: "if",
          condition: { kind: "exists", of: ANNOUNCED },
          ifSo: { kind: "tap", what: ANNOUNCED },
          otherwise: inOrder(),
        }),
        discount: { change: "less", mana: generic(1), times: measured({ kind: "power" }, ANNOUNCED) },
        exile: "always",
      },
      "graveyard",
    ),
  ]),
  defineKeyword("mayhem", "702.187b", t`mayhem ${keywordCost}`, (cost) => [
    wayToCast({ word: "mayhem", cost }, "graveyard", DISCARDED_THIS_TURN),
  ]),
];
