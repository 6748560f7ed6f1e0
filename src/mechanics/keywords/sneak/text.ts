import { asCost } from "../../../ir/build.ts";
import { YOU } from "../../../ir/selector.ts";
import { defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { ANNOUNCED, chosen, OWN_CREATURE, wayToCast } from "../../casting/costs/ir.ts";
import "./ir.ts";

export const sneak: Text = defineKeyword("sneak", "702.190a", t`sneak ${keywordCost}`, (cost) => [
  wayToCast(
    {
      word: "sneak",
      flash: true,
      announces: chosen(1, OWN_CREATURE, { kind: "blocked", blocked: false }),
      cost: [...cost, ...asCost({ kind: "move", objects: ANNOUNCED, to: "hand" })],
      onResolution: { kind: "sneakIn" },
    },
    undefined,
    { kind: "during", turnOf: YOU, steps: ["blockers"] },
  ),
]);
