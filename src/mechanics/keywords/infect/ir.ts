import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** Damage, to those or to anything, is dealt as though its source had the keyword. */
    damageAsThough: { keyword: "infect" | "wither"; to?: Selector };
  }
}
