import { action, rule, type Text, t } from "../../../oracle/index.ts";
import "./ir.ts";

export const nextCombat: Text = [
  rule(
    action,
    t`attack(s) during (its controller's|their controller's) next combat phase if able`,
    () => (of) => (of.kind === "each" ? undefined : { kind: "attackInNextCombat", of }),
  ),
];
