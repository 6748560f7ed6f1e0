import { manaCostText } from "../../../ir/mana-cost.ts";
import { defineKeyword, manaCost, type Text, t } from "../../../oracle/index.ts";

export const scavenge: Text = defineKeyword(
  "scavenge",
  { rules: ["702.97a"], isVerbForActivating: true, involvesAnother: true },
  t`scavenge ${manaCost}`,
  (cost) =>
    `${manaCostText(cost)}, Exile ~ from your graveyard: Put a number of +1/+1 counters equal to ~'s power on target creature. Activate only as a sorcery.`,
);
