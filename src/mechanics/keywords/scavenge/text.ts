import { CREATURE } from "../../../ir/build.ts";
import type { Instructions } from "../../../ir/instructions.ts";
import { SELF } from "../../../ir/selector.ts";
import { defineKeyword, type Text, t } from "../../../oracle/index.ts";
import { measured } from "../../../oracle/nouns/amounts.ts";
import { grantableCost } from "../../casting/costs/text.ts";
import { byExiling } from "../shared/graveyard-text.ts";

const COUNTERS: Instructions = {
  targets: [{ filter: CREATURE, min: 1, max: 1 }],
  effect: {
    kind: "putCounters",
    on: { kind: "target", slot: 0 },
    counter: "+1/+1",
    amount: measured({ kind: "power" }, SELF),
  },
};

export const scavenge: Text = defineKeyword(
  "scavenge",
  { rules: ["702.97a"], isVerbForActivating: true, involvesAnother: true },
  t`scavenge ${grantableCost}`,
  (cost) => byExiling(cost, COUNTERS.effect).map((ability) => ({ ...ability, body: COUNTERS })),
);
