import { declareKeyword, line, many, phrase, rule, type Text, t } from "../../../oracle/index.ts";
import { label } from "../../flow/text/labels.ts";
import { modal, priced } from "../shared/priced-modes-text.ts";

const named = phrase(t`${label} ${priced}`, (labelled, mode) => labelled && mode);

export const tiered: Text = [
  declareKeyword("tiered", "702.183a"),
  rule(line, t`tiered ${many(t`¶ • ${named}`, 1)}`, (modes) => modal("tiered", "702.183a", modes, 1)),
];
