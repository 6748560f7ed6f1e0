import { withEffects } from "../../../ir/build.ts";
import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { ENTERS } from "../../designations/day-night/text.ts";

export const daybound: Text = [
  // The rest of both keywords is checked all the time (702.145c, 702.145f), and so is in the rules and not here.
  simpleKeyword(
    "daybound",
    ["702.145b", "702.145c", "702.145d", "731.2"],
    [
      withEffects([
        {
          kind: "replace",
          event: ENTERS,
          with: { kind: "entersTransformed" },
          condition: { kind: "timeOfDay", time: "night" },
        },
      ]),
    ],
  ),
];
