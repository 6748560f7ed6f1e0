import { type About, type EventTerm, type Facts, when } from "../../../about/about.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import type { KeywordAction } from "./ir.ts";

/** The facts of the event of one keyword action. `rule` may be only for abilities that trigger on it. */
export const actionEvent = (
  name: KeywordAction,
  rule: RuleNumber | { readonly trigger: RuleNumber },
  ...terms: EventTerm[]
): Facts<Pattern<"takesAction">> => ({
  page({ action }, at) {
    if (action !== name || (typeof rule !== "string" && at.role !== "trigger")) return;
    at.cite(typeof rule === "string" ? rule : rule.trigger);
  },
  events: ({ action }) => when(action === name, ...terms),
});

export const about = { withoutFacts: ["keywordAction", "takesAction"] } satisfies About;
