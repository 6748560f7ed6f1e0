import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/static.ts" {
  interface ReplacementKinds {
    tribute: { amount: number };
  }
}

declare module "../../../ir/condition.ts" {
  interface ConditionKinds {
    tributePaid: NoFields;
  }
}
