import { expansion, simpleKeyword, type Text } from "../../../oracle/index.ts";
import { asItEnters } from "../shared/entering-text.ts";

export const unleash: Text = simpleKeyword("unleash", "702.98a", [
  asItEnters({ kind: "entersWithCounters", counter: "+1/+1", amount: 1 }, true),
  expansion("As long as ~ has a +1/+1 counter on it, ~ can't block."),
]);
