declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** No landwalk ability keeps it from blocking. */
    blocksDespiteLandwalk: { affected: Selector };
  }
}

import type { Selector } from "../../../ir/selector.ts";
