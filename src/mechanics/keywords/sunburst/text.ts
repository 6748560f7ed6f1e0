import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { asItEnters, COLORS_SPENT } from "../shared/entering-text.ts";
import "./ir.ts";

export const sunburst: Text = simpleKeyword(
  "sunburst",
  ["702.44a", "702.44b"],
  [asItEnters({ kind: "sunburst", amount: COLORS_SPENT })],
);
