import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { whenCast } from "../../casting/costs/ir.ts";
import "./ir.ts";

export const cascade: Text = simpleKeyword(
  "cascade",
  { rules: ["702.85a"], castsAfterEarlierEvent: true, isTriggered: true },
  [whenCast({ kind: "cascade" })],
);
