import { when } from "../../../ir/build.ts";
import { defineKeyword, digits, type Text, t } from "../../../oracle/index.ts";
import { entersWith, hasCounter, inUpkeep, removeOne, SACRIFICE } from "../shared/upkeep-text.ts";

export const fading: Text = defineKeyword("fading", "702.32a", t`fading ${digits}`, (amount) => [
  entersWith(amount, "fade"),
  inUpkeep(when(hasCounter("fade"), removeOne("fade"), SACRIFICE)),
]);
