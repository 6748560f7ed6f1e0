import { SELF } from "../../../ir/selector.ts";
import type { Text } from "../../../oracle/index.ts";
import { alternativeCostIf, dealtCombatDamage } from "../shared/alternative-costs-text.ts";

export const prowl: Text = alternativeCostIf(
  "prowl",
  "702.76a",
  dealtCombatDamage({ kind: "shares", trait: "creature type", with: SELF }),
);
