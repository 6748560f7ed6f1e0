import { defineKeyword, digits, type Text, t } from "../../../oracle/index.ts";

export const frenzy: Text = defineKeyword(
  "frenzy",
  "702.68a",
  t`frenzy ${digits}`,
  (n) => `Whenever ~ attacks and isn't blocked, ~ gets +${n}/+0 until end of turn.`,
);
