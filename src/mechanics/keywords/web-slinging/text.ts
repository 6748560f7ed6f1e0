import { defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { ANNOUNCED, chosen, doing, OWN_CREATURE, wayToCast } from "../../casting/costs/ir.ts";

export const webSlinging: Text = defineKeyword("web-slinging", "702.188a", t`web-slinging ${keywordCost}`, (cost) => [
  wayToCast({
    word: "web-slinging",
    announces: chosen(1, OWN_CREATURE, { kind: "tapped" }),
    cost: [...cost, ...doing({ kind: "move", objects: ANNOUNCED, to: "hand" })],
  }),
]);
