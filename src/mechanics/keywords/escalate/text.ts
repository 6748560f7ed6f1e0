import { defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { own } from "../../casting/costs/ir.ts";
import "./ir.ts";

export const escalate: Text = defineKeyword("escalate", "702.120a", t`escalate ${keywordCost}`, (cost) => [
  own({ kind: "escalate", cost }),
]);
