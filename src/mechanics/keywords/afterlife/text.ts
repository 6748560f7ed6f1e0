import { defineKeyword, digits, type Text, t } from "../../../oracle/index.ts";

export const afterlife: Text = defineKeyword(
  "afterlife",
  { rules: ["702.135a"], isTriggered: true },
  t`afterlife ${digits}`,
  (n) =>
    `When ~ dies, create ${n === 1 ? "a" : n} 1/1 white and black Spirit creature token${n === 1 ? "" : "s"} with flying.`,
);
