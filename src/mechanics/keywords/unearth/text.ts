import { INDEFINITELY } from "../../../ir/duration.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { IS_SELF } from "../../../ir/filter.ts";
import { SELF } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import { defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { atEndStep, gainHaste, inGraveyard, outOfGraveyard } from "../shared/graveyard-text.ts";

const EXILE_IF_IT_LEAVES: Static = {
  kind: "replace",
  event: { kind: "moves", object: IS_SELF, from: ["battlefield"] },
  with: { kind: "moveElsewhere", to: "exile" },
};

const UNEARTH: Effect = inOrder(
  { kind: "remember", name: "unearthed", effect: outOfGraveyard("battlefield") },
  {
    kind: "if",
    condition: { kind: "did", name: "unearthed" },
    ifSo: inOrder(
      { kind: "continuous", effects: [gainHaste(SELF), EXILE_IF_IT_LEAVES], duration: INDEFINITELY },
      atEndStep("Exile what was unearthed", { kind: "move", objects: SELF, to: "exile" }),
    ),
  },
);

export const unearth: Text = defineKeyword(
  "unearth",
  { rules: ["702.84a"], isVerbForActivating: true },
  t`unearth ${keywordCost}`,
  (cost) => inGraveyard(cost, UNEARTH),
);
