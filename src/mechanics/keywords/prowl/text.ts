import { SELF } from "../../../ir/selector.ts";
import type { Text } from "../../../oracle/index.ts";
import { dealtCombatDamage, onlyIf } from "../shared/alternative-costs-text.ts";

export const prowl: Text = onlyIf(
  "prowl",
  "702.76a",
  dealtCombatDamage({ kind: "shares", trait: "creature type", with: SELF }),
);
