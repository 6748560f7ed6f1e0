import { declareKeyword, joins, line, many, rule, type Text, t } from "../../../oracle/index.ts";
import { modal, priced } from "../shared/priced-modes-text.ts";

export const spree: Text = [
  declareKeyword("spree", "702.172a"),
  joins((next) => next.startsWith("+ {")),
  rule(line, t`spree ${many(t`¶ + ${priced}`, 1)}`, (modes) => modal("spree", "702.172a", modes, modes.length)),
];
