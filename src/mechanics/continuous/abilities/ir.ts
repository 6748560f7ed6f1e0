import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/static.ts" {
  interface ModificationKinds {
    /** "Has all activated abilities of …". */
    gainActivatedAbilities: { of: Selector };
  }
}
