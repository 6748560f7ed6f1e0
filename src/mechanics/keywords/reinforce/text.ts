import type { Amount } from "../../../ir/amount.ts";
import { manaCostText } from "../../../ir/mana-cost.ts";
import { defineKeyword, manaCost, numeral, type Text, t } from "../../../oracle/index.ts";

const written = (amount: Amount): string => (typeof amount === "number" ? String(amount) : "X");

export const reinforce: Text = defineKeyword(
  "reinforce",
  "702.77a",
  t`reinforce ${numeral} — ${manaCost}`,
  (size, cost) => `${manaCostText(cost)}, Discard ~: Put ${written(size)} +1/+1 counters on target creature.`,
);
