import type { Amount } from "../../../ir/amount.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.25 */
    surveil: { count: Amount };
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    surveil: true;
  }
}

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** 701.25b: the ability's controller may look at so many more cards. */
    surveilMore: { count: number };
  }
}
