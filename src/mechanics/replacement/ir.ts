import type { Replacement } from "../../ir/static.ts";

declare module "../../ir/static.ts" {
  interface ReplacementKinds {
    /** "The next time": the effect ends with the first events, at one moment, that it is applied to (614.3). */
    once: { of: Replacement };
  }
}
