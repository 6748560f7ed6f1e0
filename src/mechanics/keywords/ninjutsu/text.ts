import { definedBy, defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { ninjutsuFrom } from "./ir.ts";

export const ninjutsu: Text = [
  defineKeyword(
    "ninjutsu",
    {
      rules: ["702.49a", "702.49b", "702.49c", "508.4"],
      variants: [{ when: definedBy("702.49d"), rules: ["702.49d", "702.49c", "508.4"] }],
      isVerbForActivating: true,
    },
    t`ninjutsu ${keywordCost}`,
    (cost) => ninjutsuFrom(["hand"], cost),
  ),
  defineKeyword("ninjutsu", "702.49d", t`commander ninjutsu ${keywordCost}`, (cost) =>
    ninjutsuFrom(["hand", "command"], cost),
  ),
];
