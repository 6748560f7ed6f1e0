import type { Ability } from "../../../ir/ability.ts";
import type { Amount } from "../../../ir/amount.ts";
import { recalling, triggered } from "../../../ir/build.ts";
import { inOrder } from "../../../ir/effect.ts";
import { amount, defineKeyword, digits, type Text, t } from "../../../oracle/index.ts";
import type { Described } from "../../actions/create/ir.ts";
import { ATTACKS, atNext } from "../../casting/costs/ir.ts";

const WARRIOR: Described = {
  colors: ["R"],
  supertypes: [],
  types: ["Creature"],
  subtypes: ["Warrior"],
  power: 1,
  toughness: 1,
  has: { abilities: [] },
};

/** 702.181a */
const mobilize = (count: Amount): Ability[] => [
  triggered(
    ATTACKS,
    inOrder(
      {
        kind: "remember",
        name: "warriors",
        effect: { kind: "create", count, tokens: [WARRIOR], tapped: true, attacking: true },
      },
      atNext("end", { kind: "sacrifice", objects: recalling("warriors") }, "sacrifice the Warriors"),
    ),
  ),
];

export const mobilizeText: Text = [
  defineKeyword("mobilize", { rules: ["702.181a", "508.4"], isTriggered: true }, t`mobilize ${digits}`, mobilize),
  defineKeyword("mobilize", "702.181a", t`mobilize x, where x is ${amount}`, mobilize),
];
