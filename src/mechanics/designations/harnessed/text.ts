import { effect, line, objects, rule, type Text, t } from "../../../oracle/index.ts";
import { conditionalSection } from "../../layouts/levels/ir.ts";
import { isDesignated } from "../permanents/ir.ts";

export const harnessed: Text = [
  rule(effect, t`harness(es) ${objects}`, (harnessed) => ({
    kind: "gainDesignation",
    of: harnessed,
    designation: "harnessed",
  })),
  rule(line, t`∞ — ${line}`, (granted) =>
    granted.some(({ kind }) => kind === "spell")
      ? undefined
      : [conditionalSection("702.186b", isDesignated("harnessed"), granted)],
  ),
];
