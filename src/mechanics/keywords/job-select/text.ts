import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { withToken } from "../shared/equipment-text.ts";

export const jobSelect: Text = simpleKeyword("job select", "702.182a", withToken("1/1 colorless Hero"));
