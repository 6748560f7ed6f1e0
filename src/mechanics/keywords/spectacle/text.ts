import { YOU } from "../../../ir/selector.ts";
import type { Text } from "../../../oracle/index.ts";
import { happened } from "../../casting/costs/ir.ts";
import { alternativeCostIf } from "../shared/alternative-costs-text.ts";

export const spectacle: Text = alternativeCostIf(
  "spectacle",
  "702.137a",
  happened({ kind: "losesLife", player: { kind: "opponent", of: YOU } }),
);
