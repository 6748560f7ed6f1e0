import { happenedThisTurn } from "../../../ir/build.ts";
import { YOU } from "../../../ir/selector.ts";
import type { Text } from "../../../oracle/index.ts";
import { alternativeCostIf } from "../shared/alternative-costs-text.ts";

export const spectacle: Text = alternativeCostIf(
  "spectacle",
  "702.137a",
  happenedThisTurn({ kind: "losesLife", player: { kind: "opponent", of: YOU } }),
);
