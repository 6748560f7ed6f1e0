import type { Cost } from "../../../ir/cost.ts";

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** 116.2c: its controller may pay to end the continuous effects that began with it. */
    endsOnPayment: { cost: Cost };
  }
}
