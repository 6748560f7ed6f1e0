import { adjective, eventKind, FORBIDDEN_ONLY, type Text, words } from "../../../oracle/index.ts";
import { rule, t } from "../../../oracle/rule.ts";
import type { Designation } from "./ir.ts";

export const designations: Text = [
  rule(
    adjective,
    t`${words<Designation>({ suspected: "suspected", renowned: "renowned", solved: "solved", harnessed: "harnessed" })}`,
    (designation) => ({ kind: "designated", designation }),
  ),
  eventKind("gainsDesignation", FORBIDDEN_ONLY, ({ object }) => ({ object })),
];
