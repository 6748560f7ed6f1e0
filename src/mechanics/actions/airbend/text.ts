import { effect, objects, rule, type Text, t } from "../../../oracle/index.ts";
import "./ir.ts";

export const airbending: Text = [
  rule(effect, t`airbend(s) ${objects}`, (some) => ({ kind: "airbend", objects: some })),
];
