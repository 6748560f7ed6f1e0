import type { Condition } from "../../../ir/condition.ts";
import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/static.ts" {
  interface ReplacementKinds {
    entersUntapped: NoFields;
    /** One replacement effect with several parts, each of which may have a condition. */
    inTurn: { parts: readonly { readonly condition?: Condition; readonly change: Replacement }[] };
    /** The effect's controller picks one. */
    oneOf: { options: readonly { readonly text: string; readonly change: Replacement }[] };
  }
}
