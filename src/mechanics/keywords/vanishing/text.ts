import { defineKeyword, digits, expansion, hasKind, opt, type Text, t } from "../../../oracle/index.ts";
import { entersWith, hasCounter, inUpkeep, removeOne } from "../shared/upkeep-text.ts";

export const vanishing: Text = defineKeyword(
  "vanishing",
  {
    rules: ["702.63a"],
    variants: [{ when: ({ abilities }) => !hasKind(abilities, "entersWithCounters"), rules: ["702.63b"] }],
  },
  t`vanishing ${opt(digits)}`,
  (amount) => [
    ...(amount === null ? [] : [entersWith(amount, "time")]),
    inUpkeep(removeOne("time"), hasCounter("time")),
    expansion("When the last time counter is removed from ~, sacrifice ~."),
  ],
);
