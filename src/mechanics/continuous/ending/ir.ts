import type { Cost } from "../../../ir/cost.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** 116.2c: its controller may pay to end the continuous effects that began with it. */
    endsOnPayment: { cost: Cost };
  }

  interface ReplacementKinds {
    /** As its source leaves, the rest of its ability becomes an effect that lasts until end of turn. */
    effectContinues: NoFields;
  }
}

declare module "../../../ir/ability.ts" {
  interface TriggeredAbility {
    /** 116.2c, of a delayed ability: until it triggers, that player may pay to keep it from triggering. */
    readonly stoppedBy?: { readonly payer: Selector; readonly cost: Cost };
  }
}
