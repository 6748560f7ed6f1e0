import type { Amount } from "../../../ir/amount.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Described } from "../create/ir.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.16: so many times, one after another. */
    investigate: { count: Amount; clue: Described };
    /** 701.36 */
    populate: NoFields;
    /** 701.47. Its outcome is the Army. */
    amass: { subtype: string; count: Amount };
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    amass: true;
    incubate: true;
    investigate: true;
    populate: true;
  }
}
