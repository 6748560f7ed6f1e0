import type { Ability } from "../../../ir/ability.ts";
import { CREATURE, gain } from "../../../ir/build.ts";
import type { Modification } from "../../../ir/static.ts";
import { defineKeyword, keywordAbility, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { wayToCast } from "../../casting/costs/ir.ts";

const ENCHANT_CREATURE: Ability = {
  ...keywordAbility("enchant", "702.5a", [
    {
      kind: "static",
      text: "Enchant creature",
      effects: [{ kind: "enchant", filter: CREATURE }],
    },
  ]),
  text: "Enchant creature",
};

/** 702.103b */
const AS_AURA: readonly Modification[] = [
  { kind: "setCardTypes", types: ["Enchantment"] },
  { kind: "addTypes", subtypes: ["Aura"] },
  gain([ENCHANT_CREATURE]),
];

export const bestow: Text = [
  defineKeyword(
    "bestow",
    { rules: ["702.103a", "702.103b", "702.103e", "702.103f"], isVerbForCasting: true, participle: "bestowed" },
    t`bestow ${keywordCost}`,
    (cost) => [wayToCast({ word: "bestow", cost, changes: AS_AURA })],
  ),
];
