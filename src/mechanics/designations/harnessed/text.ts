import { effect, line, objects, rule, type Text, t } from "../../../oracle/index.ts";
import { striation } from "../../layouts/levels/ir.ts";
import { is } from "../markers/text.ts";

export const harnessed: Text = [
  rule(effect, t`harness(es) ${objects}`, (harnessed) => ({
    kind: "giveMarker",
    objects: harnessed,
    marker: "harnessed",
  })),
  rule(line, t`∞ — ${line}`, (granted) =>
    granted.some(({ kind }) => kind === "spell") ? undefined : [striation("702.186b", is("harnessed"), granted)],
  ),
];
