import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** An ability on the stack that champion stands for. */
    championAbility: NoFields;
  }
}
