import type { Effect } from "../../../ir/effect.ts";
import type { Destination } from "../move/ir.ts";

declare module "../../../ir/static.ts" {
  interface ReplacementKinds {
    /** The same move goes somewhere else, and then any further instructions are followed. */
    moveElsewhere: Destination & { also?: Effect };
  }
}
