import { withEffects } from "../../../ir/build.ts";
import { defineKeyword, type Text, t } from "../../../oracle/index.ts";

export const umbraArmor: Text = defineKeyword("umbra armor", "702.89a", t`umbra|totem armor`, () => [
  withEffects([
    {
      kind: "replace",
      event: { kind: "moves", verb: "destroy", object: { kind: "is", of: { kind: "attached" } } },
      with: { kind: "umbraArmor" },
    },
  ]),
]);
