import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import "./ir.ts";

export const rebound: Text = simpleKeyword("rebound", { rules: ["702.88a", "702.88b"], castsAfterEarlierEvent: true });
