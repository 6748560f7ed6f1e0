import { YOU } from "../../../ir/selector.ts";
import { line, rule, type Text, t } from "../../../oracle/index.ts";
import { hasMaxSpeed } from "../../designations/speed/text.ts";
import { striation } from "../../layouts/levels/ir.ts";

export const maxSpeed: Text = [
  rule(line, t`max speed — ${line}`, (granted) =>
    granted.some(({ kind }) => kind === "spell") ? undefined : [striation("702.178a", hasMaxSpeed(YOU), granted)],
  ),
];
