import type { Amount } from "../../ir/amount.ts";
import type { Characteristics } from "../../ir/card.ts";
import type { Duration } from "../../ir/duration.ts";
import type { Effect } from "../../ir/effect.ts";
import type { Filter } from "../../ir/filter.ts";
import type { NoFields } from "../../ir/node.ts";
import type { Selector } from "../../ir/selector.ts";
import type { Modification } from "../../ir/static.ts";

/** 707.9e, 707.9f: counters that the copy enters with, if it fits `onlyIf`. */
export interface ExtraCounters {
  readonly counter: string;
  readonly amount: Amount;
  readonly onlyIf?: Filter;
  /** What it copies must fit this. */
  readonly ifOriginal?: Filter;
}

/** 707.9f: exceptions that apply only if the copy, as the others leave it, fits. */
export interface ConditionalChanges {
  readonly onlyIf: Filter;
  readonly changes: readonly Modification[];
}

declare module "../../ir/effect.ts" {
  interface EffectKinds {
    /** 707.4 */
    becomeCopy: { objects: Selector; of: Selector; except: readonly Modification[]; duration: Duration };
  }
}

declare module "../../ir/static.ts" {
  interface ModificationKinds {
    /** What a copy effect comes to once it has begun (707.2b). */
    takeValues: { values: Characteristics };
    /** As an exception: the ability that makes the copy, or with `others` the rest of its source's. */
    keepOwnAbility: { others?: true };
    setLoyalty: { loyalty: Amount };
    loseThisAbility: NoFields;
    /** 707.9c, as an exception: the source's own colours, as far as copy effects have made them. */
    keepOwnColors: NoFields;
    /** A static ability's copy effect, with the values that the original had as it began to apply (707.2c). */
    isCopyOf: { of: Selector };
  }
  interface ReplacementKinds {
    /** 707.5 */
    entersAsCopy: {
      of: Selector;
      except: readonly Modification[];
      counters: readonly ExtraCounters[];
      conditional?: readonly ConditionalChanges[];
      tapped?: true;
      /** "The next time": the effect ends with the first events that it is applied to. */
      once?: true;
      /** 603.11: "When you do, …". */
      afterwards?: Effect;
    };
  }
}

declare module "../../ir/filter.ts" {
  interface FilterKinds {
    /** 702.128b, of a token as it is being created. */
    beingEmbalmed: NoFields;
  }
}
