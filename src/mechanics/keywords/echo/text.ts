import { YOU } from "../../../ir/selector.ts";
import { defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { inUpkeep, SACRIFICE } from "../shared/upkeep-text.ts";
import "./ir.ts";

export const echo: Text = defineKeyword("echo", "702.30a", t`echo ${keywordCost}`, (cost) => [
  inUpkeep({ kind: "unless", effect: SACRIFICE, payer: YOU, cost }, { kind: "echoIsDue" }),
]);
