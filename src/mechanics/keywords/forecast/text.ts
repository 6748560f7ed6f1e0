import type { Condition } from "../../../ir/condition.ts";
import { YOU } from "../../../ir/selector.ts";
import type { Text } from "../../../oracle/index.ts";
import { beforeAbility } from "../shared/activation-text.ts";

const YOUR_UPKEEP_NOW: Condition = { kind: "during", turnOf: YOU, steps: ["upkeep"] };

export const forecast: Text = beforeAbility("forecast", ["702.57b", "702.57a"], ({ onlyIf }) => ({
  zones: ["hand"],
  limit: { times: 1, per: "turn" },
  onlyIf: onlyIf ? { kind: "and", of: [YOUR_UPKEEP_NOW, onlyIf] } : YOUR_UPKEEP_NOW,
}));
