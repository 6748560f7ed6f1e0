import { defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { ninjutsuFrom } from "./ir.ts";

export const ninjutsu: Text = [
  defineKeyword("ninjutsu", "702.49a", t`ninjutsu ${keywordCost}`, (cost) => ninjutsuFrom(["hand"], cost)),
  defineKeyword("ninjutsu", "702.49d", t`commander ninjutsu ${keywordCost}`, (cost) =>
    ninjutsuFrom(["hand", "command"], cost),
  ),
];
