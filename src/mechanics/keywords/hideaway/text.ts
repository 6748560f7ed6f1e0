import { defineKeyword, digits, type Text, t } from "../../../oracle/index.ts";

export const hideaway: Text = defineKeyword(
  "hideaway",
  { rules: ["702.75a"], takesFromLibrary: true },
  t`hideaway ${digits}`,
  (count) =>
    `When ~ enters, look at the top ${count} cards of your library, exile one of them face down, then put the rest on the bottom in a random order.`,
);
