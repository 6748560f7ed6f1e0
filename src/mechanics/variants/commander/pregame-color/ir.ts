import type { NoFields } from "../../../../ir/node.ts";

declare module "../../../../ir/static.ts" {
  interface ModificationKinds {
    /** 903.4b, 607.2p: the colour that was chosen for this commander before the game. */
    becomePregameColor: NoFields;
  }
}
