import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const wither: Text = simpleKeyword("wither", { rules: ["702.80a"], changesDamage: true });
