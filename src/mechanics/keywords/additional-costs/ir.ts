import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/ability.ts" {
  interface Keywords {
    kicker: true;
    multikicker: true;
    buyback: true;
    bargain: true;
    offspring: true;
    squad: true;
    teamwork: true;
    compleated: true;
    affinity: true;
    undaunted: true;
    casualty: true;
    conspire: true;
    replicate: true;
    "split second": true;
  }
}

declare module "../../../ir/static.ts" {
  interface ReplacementKinds {
    /** 702.150a */
    compleated: NoFields;
  }
}

declare module "../../../ir/amount.ts" {
  interface AmountKinds {
    /** How often the cost of this very instance of a keyword was paid. */
    timesInstancePaid: NoFields;
  }
}
