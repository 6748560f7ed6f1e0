import { count, digits, rule, type Text, t, X } from "../../../oracle/index.ts";
import "./ir.ts";

export const powers: Text = [rule(count, t`${digits} ˣ`, (base) => ({ kind: "exponential", base, exponent: X }))];
