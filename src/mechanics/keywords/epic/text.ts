import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const epic: Text = simpleKeyword("epic", ["702.50a", "702.50b"]);
