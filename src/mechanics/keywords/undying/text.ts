import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { returning } from "../shared/returning-text.ts";

export const undying: Text = simpleKeyword("undying", { rules: ["702.93a"], isTriggered: true }, returning("+1/+1"));
