import type { Cost } from "../../../../ir/cost.ts";
import type { Filter } from "../../../../ir/filter.ts";
import type { Selector } from "../../../../ir/selector.ts";

declare module "../../../../ir/effect.ts" {
  interface EffectKinds {
    /** That player picks one that fits, and another each time that the actor pays. Its outcome is the last one. */
    chooseAfresh: { chooser: Selector; of: Filter; cost: Cost };
  }
}
