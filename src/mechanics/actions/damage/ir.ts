import type { Amount } from "../../../ir/amount.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Comparison } from "../../../ir/terms.ts";

export interface Size {
  readonly comparison: Comparison;
  readonly amount: Amount;
}

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** Each source deals that much to each recipient, all at once (120.2b). */
    dealDamage: {
      source: Selector;
      amount: Amount;
      to: Selector;
      unpreventable?: true;
      /** The amount is shared equally among the recipients, rounded down. */
      evenly?: true;
      /** 120.4a: where the excess goes instead. */
      excessTo?: Selector;
    };
    /** Each target of `to` is dealt the share that was announced for it (601.2d). */
    dealShares: { source: Selector; to: Selector };
    /** The actor divides it as the instruction is followed (608.2d). */
    divideDamage: { source: Selector; amount: Amount; among: Selector };
  }
}

declare module "../../../ir/amount.ts" {
  interface AmountKinds {
    /** 120.10: the excess of the damage that this ability last had dealt, to those or to anything. */
    excessDealt: { to?: Filter };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /**
     * Fills `object` with the source and `other` with the recipient, or the reverse if it is `passive`. Fills `amount`,
     * and `player` with a recipient who is one.
     */
    damage: {
      source?: Filter;
      to?: Filter;
      /** Absent if it may be either. */
      combat?: boolean;
      /** What one source deals to one recipient. */
      size?: Size;
      /** All that the subject deals, or is dealt, at one time. */
      inAll?: Size;
      /** The recipient is the subject of the sentence. */
      passive?: true;
      /** The party that is not the subject is "one or more". */
      several?: true;
    };
    /** Fills `object` and `amount`. */
    excessDamage: { to: Filter; combat?: boolean };
  }
}

/** The name under which an ability keeps whether excess damage went elsewhere (120.4a). */
export const EXCESS_MOVED = "excess moved";
