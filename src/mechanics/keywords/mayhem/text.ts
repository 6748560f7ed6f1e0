import type { Ability } from "../../../ir/ability.ts";
import { happenedThisTurn, IS_YOU } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Cost } from "../../../ir/cost.ts";
import { IS_SELF } from "../../../ir/filter.ts";
import { YOU } from "../../../ir/selector.ts";
import {
  abilities,
  definedBy,
  defineKeyword,
  keywordAbility,
  keywordCost,
  line,
  rule,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { ITS_MANA_COST, wayToCast } from "../../casting/costs/ir.ts";

const DISCARDED_THIS_TURN: Condition = happenedThisTurn({
  kind: "moves",
  object: IS_SELF,
  verb: "discard",
  player: IS_YOU,
});

const meaning = (cost: Cost): Ability[] => [wayToCast({ word: "mayhem", cost }, "graveyard", DISCARDED_THIS_TURN)];

export const mayhem: Text = [
  defineKeyword(
    "mayhem",
    { rules: ["702.187b", "702.187a"], variants: [{ when: definedBy("702.187c"), rules: ["702.187a", "702.187c"] }] },
    t`mayhem ${keywordCost}`,
    meaning,
  ),
  // Printed without a cost it means something else (702.187c).
  rule(abilities, t`mayhem`, () => [
    { ...keywordAbility("mayhem", "702.187b", meaning(ITS_MANA_COST)), text: "Mayhem" },
  ]),
  rule(line, t`mayhem`, () => {
    const effects = [{ kind: "mayPlay", player: YOU, card: IS_SELF, what: "both" }] as const;
    const permission: Ability = {
      kind: "static",
      text: "",
      zones: ["graveyard"],
      effects,
      condition: DISCARDED_THIS_TURN,
    };
    return [keywordAbility("mayhem", "702.187c", [permission])];
  }),
];
