import type { NoFields } from "../../../ir/node.ts";
import "../../../ir/ability.ts";

declare module "../../../ir/ability.ts" {
  interface Keywords {
    cleave: true;
    sneak: true;
    evoke: true;
    dash: true;
    blitz: true;
    impending: true;
    overload: true;
    awaken: true;
    emerge: true;
    surge: true;
    spectacle: true;
    prowl: true;
    freerunning: true;
    "web-slinging": true;
    offering: true;
  }
}

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 702.190b: the arriving source enters tapped, and attacking what the creature returned for it was. */
    sneakIn: NoFields;
  }
}
