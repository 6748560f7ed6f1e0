import type { About } from "../../../about/about.ts";
export const about = {
  withoutFacts: [
    "thisAbility",
    "justActivatedWith",
    "ownTargets",
    "asActivated",
    "amountAsActivated",
    "timesActivated",
    "paidToActivate",
    "hasActivated",
    "activatedAs",
  ],
} satisfies About;
