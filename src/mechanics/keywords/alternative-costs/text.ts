import type { Ability, KeywordName } from "../../../ir/ability.ts";
import type { CostChange } from "../../../ir/casting.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Cost } from "../../../ir/cost.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { allOf, type Filter, IS_SELF } from "../../../ir/filter.ts";
import type { Instructions } from "../../../ir/instructions.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { SELF, type Selector, YOU } from "../../../ir/selector.ts";
import type { Modification } from "../../../ir/static.ts";
import {
  anyOf,
  continuous,
  defineKeyword,
  digits,
  inZone,
  keywordAbility,
  keywordCost,
  not,
  opt,
  singular,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { measured } from "../../../oracle/nouns/amounts.ts";
import { negated } from "../../../oracle/nouns/conditions.ts";
import { measures } from "../../../oracle/nouns/modifiers.ts";
import { ofType } from "../../../oracle/nouns/vocabulary.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import {
  ANNOUNCED,
  chosen,
  doing,
  generic,
  happened,
  IS_YOU,
  mayPayMore,
  OWN_CREATURE,
  OWN_PERMANENT,
  sacrificing,
  triggered,
  wayToCast,
  whenEntersHavingPaid,
} from "../../casting/costs/ir.ts";
import { grantableCost } from "../../casting/costs/text.ts";
import { paid, wasPaid } from "../../casting/spells/ir.ts";
import "./ir.ts";

const YOURS: Filter = { kind: "controlledBy", player: YOU };
const HASTE: Ability = keywordAbility("haste", "702.10b");

/** An instruction for the permanent at the beginning of the next end step. */
export const atNextEndStep = (text: string, rule: RuleNumber, effect: Effect): Effect => ({
  kind: "delayed",
  ability: triggered({ kind: "stepBegins", steps: ["end"], player: { kind: "player" } }, effect, { text, rule }),
  duration: INDEFINITELY,
  once: true,
});

const hasIfPaid = (word: string, ...abilities: readonly Ability[]): Ability => ({
  kind: "static",
  text: "",
  condition: wasPaid(word),
  effects: [{ kind: "modify", affected: SELF, changes: [{ kind: "gainAbilities", abilities }] }],
});

const dealtCombatDamage = (source: Filter): Condition =>
  happened({ kind: "damage", source: allOf(source, YOURS), to: { kind: "player" }, combat: true });

const onlyIf = (name: KeywordName, rule: RuleNumber, condition: Condition): Text =>
  defineKeyword(name, rule, t([name, ""], keywordCost), (cost: Cost) => [
    wayToCast({ word: name, cost }, undefined, condition),
  ]);

const SACRIFICE_SELF: Effect = {
  kind: "by",
  players: { kind: "controllerOf", of: SELF },
  effect: { kind: "sacrifice", objects: SELF },
};

function awakening(amount: number): Instructions {
  const land: Selector = { kind: "target", slot: 0 };
  const changes: Modification[] = [
    { kind: "addTypes", types: ["Creature"], subtypes: ["Elemental"] },
    { kind: "gainAbilities", abilities: [HASTE] },
    { kind: "setPowerToughness", power: 0, toughness: 0 },
  ];
  return {
    targets: [{ filter: allOf(inZone("battlefield"), ofType("Land"), YOURS), min: 1, max: 1 }],
    effect: inOrder(
      { kind: "putCounters", on: land, counter: "+1/+1", amount },
      continuous([{ kind: "modify", affected: land, changes }], INDEFINITELY),
    ),
  };
}

export const alternativeCostKeywords: Text = [
  defineKeyword("evoke", "702.74a", t`evoke ${keywordCost}`, (cost) => [
    wayToCast({ word: "evoke", cost }),
    whenEntersHavingPaid("evoke", SACRIFICE_SELF),
  ]),
  defineKeyword("dash", "702.109a", t`dash ${keywordCost}`, (cost) => [
    wayToCast({
      word: "dash",
      cost,
      onResolution: atNextEndStep("dash", "702.109a", { kind: "move", objects: SELF, to: "hand" }),
    }),
    hasIfPaid("dash", HASTE),
  ]),
  defineKeyword("blitz", "702.152a", t`blitz ${grantableCost}`, (cost) => [
    wayToCast({
      word: "blitz",
      cost,
      onResolution: atNextEndStep("blitz", "702.152a", { kind: "sacrifice", objects: SELF }),
    }),
    hasIfPaid(
      "blitz",
      HASTE,
      triggered(
        { kind: "moves", object: IS_SELF, from: ["battlefield"], to: ["graveyard"] },
        { kind: "draw", count: 1 },
        { rule: "702.152a" },
      ),
    ),
  ]),
  defineKeyword("impending", "702.176a", t`impending ${digits} ${keywordCost}`, (amount, cost) => {
    const timed = measures({ kind: "counters", counter: "time" }, { comparison: ">=", amount: 1 });
    const isImpending: Condition = { kind: "fits", subject: SELF, filter: allOf(paid("impending"), timed) };
    const entering: Pattern = { kind: "enters", object: allOf(IS_SELF, paid("impending")) };
    return [
      wayToCast({ word: "impending", cost }),
      {
        kind: "static",
        text: "",
        effects: [{ kind: "replace", event: entering, with: { kind: "entersWithCounters", counter: "time", amount } }],
      },
      {
        kind: "static",
        text: "",
        condition: isImpending,
        effects: [{ kind: "modify", affected: SELF, changes: [{ kind: "loseTypes", types: ["Creature"] }] }],
      },
      triggered(
        { kind: "stepBegins", steps: ["end"], player: IS_YOU },
        { kind: "removeCounters", from: SELF, counter: "time", amount: 1 },
        { interveningIf: isImpending },
      ),
    ];
  }),
  defineKeyword("overload", "702.96a", t`overload ${keywordCost}`, (cost) => [
    wayToCast({ word: "overload", cost, eachForTarget: true }),
  ]),
  defineKeyword("awaken", "702.113a", t`awaken ${digits} ${keywordCost}`, (amount, cost) => [
    wayToCast({ word: "awaken", cost, more: awakening(amount) }),
  ]),
  defineKeyword("emerge", "702.119a", t`emerge ${opt(t`from ${singular}`)} ${keywordCost}`, (quality, cost) => [
    wayToCast({
      word: "emerge",
      announces: quality ? chosen(1, OWN_PERMANENT, quality) : chosen(1, OWN_CREATURE),
      cost: [...cost, ...sacrificing(ANNOUNCED)],
      discount: { change: "less", mana: generic(1), times: measured({ kind: "manaValue" }, ANNOUNCED) },
    }),
  ]),
  defineKeyword("offering", "702.48a", t`${singular} offering`, (quality) => {
    const announces = chosen(1, OWN_PERMANENT, quality);
    const discount: CostChange = { change: "less", mana: [], manaCostOf: ANNOUNCED };
    return [
      // It is a way to cast as well, since choosing it changes when the spell can be cast.
      wayToCast({ word: "offering", flash: true, announces, additional: sacrificing(ANNOUNCED), discount }),
      {
        ...mayPayMore("offering", sacrificing(ANNOUNCED), { announces, discount }),
        condition: negated(wasPaid("offering")),
      },
    ];
  }),
  defineKeyword("web-slinging", "702.188a", t`web-slinging ${keywordCost}`, (cost) => [
    wayToCast({
      word: "web-slinging",
      announces: chosen(1, OWN_CREATURE, { kind: "tapped" }),
      cost: [...cost, ...doing({ kind: "move", objects: ANNOUNCED, to: "hand" })],
    }),
  ]),
  onlyIf(
    "surge",
    "702.117a",
    happened({ kind: "casts", player: not({ kind: "opponent", of: YOU }), spell: { kind: "spell" } }),
  ),
  onlyIf("spectacle", "702.137a", happened({ kind: "losesLife", player: { kind: "opponent", of: YOU } })),
  onlyIf("prowl", "702.76a", dealtCombatDamage({ kind: "shares", trait: "creature type", with: SELF })),
  onlyIf(
    "freerunning",
    "702.173a",
    dealtCombatDamage(anyOf({ kind: "subtype", subtype: "Assassin" }, { kind: "commander" })),
  ),
  defineKeyword("cleave", "702.148a", t`cleave ${keywordCost}`, (cost) => [wayToCast({ word: "cleave", cost })]),
  defineKeyword("sneak", "702.190a", t`sneak ${keywordCost}`, (cost) => [
    wayToCast(
      {
        word: "sneak",
        flash: true,
        announces: chosen(1, OWN_CREATURE, { kind: "blocked", blocked: false }),
        cost: [...cost, ...doing({ kind: "move", objects: ANNOUNCED, to: "hand" })],
        onResolution: { kind: "sneakIn" },
      },
      undefined,
      { kind: "during", turnOf: YOU, steps: ["blockers"] },
    ),
  ]),
];
