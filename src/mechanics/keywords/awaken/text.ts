import { gain, ofType, YOU_CONTROL } from "../../../ir/build.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import { inOrder } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import type { Instructions } from "../../../ir/instructions.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Modification } from "../../../ir/static.ts";
import { continuous, defineKeyword, digits, inZone, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { wayToCast } from "../../casting/costs/ir.ts";
import { HASTE } from "../shared/alternative-costs-text.ts";

function awakening(amount: number): Instructions {
  const land: Selector = { kind: "target", slot: 0 };
  const changes: Modification[] = [
    { kind: "addTypes", types: ["Creature"], subtypes: ["Elemental"] },
    gain([HASTE]),
    { kind: "setPowerToughness", power: 0, toughness: 0 },
  ];
  return {
    targets: [{ filter: allOf(inZone("battlefield"), ofType("Land"), YOU_CONTROL), min: 1, max: 1 }],
    effect: inOrder(
      { kind: "putCounters", on: land, counter: "+1/+1", amount },
      continuous([{ kind: "modify", affected: land, changes }], INDEFINITELY),
    ),
  };
}

export const awaken: Text = defineKeyword(
  "awaken",
  ["702.113a", "702.113b"],
  t`awaken ${digits} ${keywordCost}`,
  (amount, cost) => [wayToCast({ word: "awaken", cost, more: awakening(amount) })],
);
