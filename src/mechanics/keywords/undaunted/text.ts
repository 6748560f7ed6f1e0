import { YOU } from "../../../ir/selector.ts";
import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { lessFor } from "../shared/additional-costs-text.ts";

export const undaunted: Text = simpleKeyword("undaunted", "702.125a", [lessFor({ kind: "opponent", of: YOU })]);
