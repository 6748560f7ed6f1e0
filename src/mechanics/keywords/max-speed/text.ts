import { YOU } from "../../../ir/selector.ts";
import { line, rule, type Text, t } from "../../../oracle/index.ts";
import { hasMaxSpeed } from "../../designations/speed/text.ts";
import { conditionalSection } from "../../layouts/levels/ir.ts";

export const maxSpeed: Text = [
  rule(line, t`max speed — ${line}`, (granted) =>
    granted.some(({ kind }) => kind === "spell")
      ? undefined
      : [conditionalSection("702.178a", hasMaxSpeed(YOU), granted)],
  ),
];
