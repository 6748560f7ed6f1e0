import type { Ability } from "../../../ir/ability.ts";
import { ofType } from "../../../ir/build.ts";
import { allOf } from "../../../ir/filter.ts";
import { SELF } from "../../../ir/selector.ts";
import { defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { fetch, SAME_VALUE } from "../cycling/text.ts";

export const transfigure: Text = defineKeyword(
  "transfigure",
  { rules: ["702.71a"], isVerbForActivating: true },
  t`transfigure ${keywordCost}`,
  (cost): Ability[] => [
    {
      kind: "activated",
      text: "",
      timing: "sorcery",
      cost: [...cost, { kind: "action", effect: { kind: "sacrifice", objects: SELF } }],
      body: { targets: [], effect: fetch(allOf(ofType("Creature"), SAME_VALUE), "battlefield") },
    },
  ],
);
