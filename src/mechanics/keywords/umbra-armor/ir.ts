import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/static.ts" {
  interface ReplacementKinds {
    /** 702.89a: the permanent's damage is removed, and the Aura is destroyed in its place. */
    umbraArmor: NoFields;
  }
}
