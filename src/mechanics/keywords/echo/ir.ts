import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/condition.ts" {
  interface ConditionKinds {
    /** 702.30a: the source came under its controller's control since their last upkeep began. */
    echoIsDue: NoFields;
  }
}
