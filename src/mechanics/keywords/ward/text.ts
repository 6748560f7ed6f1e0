import type { Ability } from "../../../ir/ability.ts";
import { recalling, triggered } from "../../../ir/build.ts";
import type { Cost } from "../../../ir/cost.ts";
import { IS_SELF } from "../../../ir/filter.ts";
import { YOU } from "../../../ir/selector.ts";
import { amount, contains, defineKeyword, keywordCost, standsFor, type Text, t } from "../../../oracle/index.ts";

const wardFor = (cost: Cost): Ability[] => [
  triggered(
    { kind: "targeted", target: IS_SELF, player: { kind: "opponent", of: YOU } },
    {
      kind: "unless",
      effect: { kind: "counter", object: recalling("other") },
      payer: recalling("player"),
      cost,
    },
  ),
];

export const ward: Text = [
  defineKeyword(
    "ward",
    {
      rules: ["702.21a"],
      asksForPayment: true,
      protects: true,
      variants: [{ when: standsFor(({ isX }) => isX === true), adds: ["702.21b"] }],
      isTriggered: true,
      isSearchedByName: true,
    },
    t`ward ${keywordCost}`,
    (cost) => (contains(cost, ({ symbol }) => symbol === "x") ? undefined : wardFor(cost)),
  ),
  // 702.21b
  defineKeyword("ward", "702.21a", t`ward {X}, where x is ${amount}`, (times) =>
    wardFor([{ kind: "mana", mana: [{ symbol: "generic", amount: 1 }], times, isX: true }]),
  ),
];
