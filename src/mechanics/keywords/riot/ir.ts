import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/static.ts" {
  interface ReplacementKinds {
    riot: NoFields;
  }
}
