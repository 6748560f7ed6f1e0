import { ofSubtype } from "../../../ir/build.ts";
import { anyOf, type Text } from "../../../oracle/index.ts";
import { alternativeCostIf, dealtCombatDamage } from "../shared/alternative-costs-text.ts";

export const freerunning: Text = alternativeCostIf(
  "freerunning",
  "702.173a",
  dealtCombatDamage(anyOf(ofSubtype("Assassin"), { kind: "commander" })),
);
