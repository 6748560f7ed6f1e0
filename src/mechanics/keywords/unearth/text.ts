import { when } from "../../../ir/build.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { IS_SELF } from "../../../ir/filter.ts";
import { SELF } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import { continuous, defineKeyword, type Text, t } from "../../../oracle/index.ts";
import { atNext } from "../../casting/costs/ir.ts";
import { grantableCost } from "../../casting/costs/text.ts";
import { gainHaste, inGraveyard, outOfGraveyard } from "../shared/graveyard-text.ts";

const EXILE_IF_IT_LEAVES: Static = {
  kind: "replace",
  event: { kind: "moves", object: IS_SELF, from: ["battlefield"] },
  with: { kind: "moveElsewhere", to: "exile" },
};

const UNEARTH: Effect = inOrder(
  { kind: "remember", name: "unearthed", effect: outOfGraveyard("battlefield") },
  when(
    { kind: "did", name: "unearthed" },
    inOrder(
      continuous([gainHaste(SELF), EXILE_IF_IT_LEAVES], INDEFINITELY),
      atNext("end", { kind: "move", objects: SELF, to: "exile" }, "Exile what was unearthed"),
    ),
  ),
);

export const unearth: Text = defineKeyword(
  "unearth",
  { rules: ["702.84a"], isVerbForActivating: true },
  t`unearth ${grantableCost}`,
  (cost) => inGraveyard(cost, UNEARTH),
);
