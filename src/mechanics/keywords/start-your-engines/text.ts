import { defineKeyword, type Text, t } from "../../../oracle/index.ts";

export const startYourEngines: Text = defineKeyword(
  "start your engines",
  ["702.179a", "702.179d"],
  t`start your engines !`,
  () => [],
);
