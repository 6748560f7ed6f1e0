import type { Effect } from "../../ir/effect.ts";
import type { Replacement } from "../../ir/static.ts";

declare module "../../ir/static.ts" {
  interface ReplacementKinds {
    /** "The next time": the effect ends with the first events, at one moment, that it is applied to (614.3). */
    once: { of: Replacement };
    /** The event happens, and these instructions are followed at the same time. */
    alongWith: { effect: Effect };
  }
}
