import type { Effect } from "../../../ir/effect.ts";
import { count, phrase, type Text, t } from "../../../oracle/index.ts";
import { INCUBATOR } from "../create/predefined.ts";
import { playerAction } from "../keyword-action/text.ts";
import "./ir.ts";

export const incubate: Text = [
  // 701.53a
  playerAction(
    "incubate",
    phrase(
      t`${count}`,
      (amount): Effect => ({
        kind: "create",
        count: 1,
        tokens: [INCUBATOR],
        counters: [{ counter: "+1/+1", amount }],
        action: "incubate",
      }),
    ),
  ),
];
