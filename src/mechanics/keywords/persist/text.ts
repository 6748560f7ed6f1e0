import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { returning } from "../shared/returning-text.ts";

export const persist: Text = simpleKeyword("persist", { rules: ["702.79a"], isTriggered: true }, returning("-1/-1"));
