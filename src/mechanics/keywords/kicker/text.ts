import type { Ability } from "../../../ir/ability.ts";
import { asCost } from "../../../ir/build.ts";
import type { Cost } from "../../../ir/cost.ts";
import type { Effect } from "../../../ir/effect.ts";
import { inOrder } from "../../../ir/effect.ts";
import { SELF } from "../../../ir/selector.ts";
import { definedBy, defineKeyword, keywordCost, opt, type Text, t } from "../../../oracle/index.ts";
import { getTickets } from "../../variants/stickers/text.ts";
import { kicker } from "../shared/additional-costs-text.ts";

/** 702.33h */
function stickerKicker(cost: Cost): Ability[] {
  const put: Effect = { kind: "may", effect: { kind: "putSticker", on: SELF } };
  return [kicker([...cost, ...asCost(inOrder({ ...getTickets(1), asCost: true }, put))])];
}

const plainKicker = defineKeyword(
  "kicker",
  {
    rules: ["702.33a"],
    variants: [
      { when: definedBy("702.33c"), rules: ["702.33c"] },
      { when: ({ abilities }) => abilities.length > 1, adds: ["702.33b"] },
    ],
    isOptionalCost: true,
  },
  t`kicker ${keywordCost} ${opt(t`and/or ${keywordCost}`)}`,
  (first, second) => (second ? [kicker(first), kicker(second)] : [kicker(first)]),
);

export const kickerText: Text = [
  plainKicker,
  defineKeyword("kicker", "702.33h", t`sticker kicker ${keywordCost}`, stickerKicker),
];
