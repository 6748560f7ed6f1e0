import type { Effect } from "../../../ir/effect.ts";
import { condition, numeral, payable, phrase, rule, type Text, t } from "../../../oracle/index.ts";
import { ADDITIONAL } from "../../casting/costs/text.ts";
import { wasPaid } from "../../casting/spells/ir.ts";
import { playerAction } from "../keyword-action/text.ts";
import "./ir.ts";

export const collectEvidence: Text = [
  playerAction(
    "collect evidence",
    phrase(t`${numeral}`, (least): Effect => ({ kind: "collectEvidence", least })),
  ),
  payable("collectEvidence"),
  // 701.4b, 701.59c: these speak of the card's own additional cost.
  rule(condition, t`evidence was collected`, () => wasPaid(ADDITIONAL)),
];
