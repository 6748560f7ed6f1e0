import { defineKeyword, digits, type Text, t } from "../../../oracle/index.ts";
import { whenCast } from "../../casting/costs/ir.ts";
import "./ir.ts";

export const ripple: Text = defineKeyword(
  "ripple",
  { rules: ["702.60a"], takesFromLibrary: true },
  t`ripple ${digits}`,
  (size) => [whenCast({ kind: "may", effect: { kind: "ripple", count: size } })],
);
