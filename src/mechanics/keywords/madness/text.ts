import { withEffects } from "../../../ir/build.ts";
import { IS_SELF } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { defineKeyword, type Text, t } from "../../../oracle/index.ts";
import { grantableCost } from "../../casting/costs/text.ts";
import "./ir.ts";

const DISCARDED: Pattern = { kind: "moves", object: IS_SELF, verb: "discard", to: ["graveyard", "exile"] };

export const madness: Text = defineKeyword(
  "madness",
  { rules: ["702.35a", "702.35b"], castsAfterEarlierEvent: true },
  t`madness ${grantableCost}`,
  (cost) => [
    withEffects([{ kind: "replace", event: DISCARDED, with: { kind: "madness", cost } }], { zones: ["hand"] }),
  ],
);
