import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/ability.ts" {
  interface Keywords {
    infect: true;
    wither: true;
    toxic: true;
  }
}

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** 702.164a */
    toxic: { amount: number };
    /** Damage, to those or to anything, is dealt as though its source had the keyword. */
    damageAsThough: { keyword: "infect" | "wither"; to?: Selector };
  }
}
