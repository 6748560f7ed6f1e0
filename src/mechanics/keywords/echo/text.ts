import { paying } from "../../../ir/build.ts";
import {
  defineKeyword,
  keywordCost,
  manaCost,
  plural,
  rule,
  staticSentence,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { whenPaid } from "../shared/upkeep-paid-text.ts";
import { inUpkeep } from "../shared/upkeep-text.ts";
import "./ir.ts";

export const echo: Text = [
  defineKeyword("echo", { rules: ["702.30a"], asksForPayment: true }, t`echo ${keywordCost}`, (cost) => [
    inUpkeep({ kind: "echo", cost }, { kind: "echoIsDue" }),
  ]),
  whenPaid("echo", "echo cost"),
  rule(staticSentence, t`you may pay ${manaCost} rather than pay the echo cost for ${plural}`, (mana, of) => [
    { kind: "otherEchoCost", of, cost: paying(mana) },
  ]),
];
