import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { asItEnters } from "../shared/entering-text.ts";
import "./ir.ts";

export const riot: Text = simpleKeyword("riot", "702.136a", [asItEnters({ kind: "riot" })]);
