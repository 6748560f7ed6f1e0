import type { Text } from "../../../oracle/index.ts";
import { before, ONCE } from "../shared/activation-text.ts";

export const exhaust: Text = before("exhaust", "702.177a", () => ({ limit: ONCE }));
