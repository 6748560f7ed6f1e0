import { defineKeyword, digits, expansion, standsFor, type Text, t } from "../../../oracle/index.ts";
import { COLORS_SPENT, entersWith } from "../shared/entering-text.ts";

const PASS_ON =
  "When ~ is put into a graveyard from the battlefield, you may put X +1/+1 counters on target artifact creature, where X is the number of +1/+1 counters on ~.";

export const modular: Text = [
  defineKeyword(
    "modular",
    {
      rules: ["702.43a"],
      variants: [
        {
          when: standsFor(({ kind, amount }) => kind === "entersWithCounters" && typeof amount !== "number"),
          adds: ["702.44a", "702.44c"],
        },
      ],
    },
    t`modular ${digits}`,
    (amount) => [entersWith(amount), expansion(PASS_ON)],
  ),
  defineKeyword("modular", "702.43a", t`modular — sunburst`, () => [entersWith(COLORS_SPENT), expansion(PASS_ON)]),
];
