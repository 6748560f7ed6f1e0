import { anyOf, type Text } from "../../../oracle/index.ts";
import { dealtCombatDamage, onlyIf } from "../shared/alternative-costs-text.ts";

export const freerunning: Text = onlyIf(
  "freerunning",
  "702.173a",
  dealtCombatDamage(anyOf({ kind: "subtype", subtype: "Assassin" }, { kind: "commander" })),
);
