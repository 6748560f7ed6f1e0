import { ofType, YOU_CONTROL } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import { inZone, numeral, outcome, phrase, type Text, t, target } from "../../../oracle/index.ts";
import { playerAction } from "../keyword-action/text.ts";

const YOUR_LAND = allOf(inZone("battlefield"), ofType("Land"), YOU_CONTROL);

export const earthbend: Text = [
  playerAction(
    "earthbend",
    phrase(
      t`${numeral}`,
      (counters): Effect => ({ kind: "earthbend", land: target({ filter: YOUR_LAND, min: 1, max: 1 }), counters }),
    ),
  ),
  outcome("earthbend", () => ({ introduces: { filter: YOUR_LAND, plural: false } })),
];
