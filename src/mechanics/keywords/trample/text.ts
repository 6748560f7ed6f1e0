import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const trample: Text = simpleKeyword("trample", { rules: ["702.19a", "702.19b", "702.19d"], bearer: "trampler" });
