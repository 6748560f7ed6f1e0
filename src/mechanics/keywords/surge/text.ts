import { happenedThisTurn } from "../../../ir/build.ts";
import { YOU } from "../../../ir/selector.ts";
import { not, type Text } from "../../../oracle/index.ts";
import { alternativeCostIf } from "../shared/alternative-costs-text.ts";

export const surge: Text = alternativeCostIf(
  "surge",
  { rules: ["702.117a"], isVerbForCasting: true },
  happenedThisTurn({ kind: "casts", player: not({ kind: "opponent", of: YOU }), spell: { kind: "spell" } }),
);
