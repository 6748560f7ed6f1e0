import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** 302.6: its controller has controlled it continuously since their most recent turn began. */
    settledIn: NoFields;
  }
}
