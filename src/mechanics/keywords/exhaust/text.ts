import type { Text } from "../../../oracle/index.ts";
import { beforeAbility, ONCE } from "../shared/activation-text.ts";

export const exhaust: Text = beforeAbility("exhaust", "702.177a", () => ({ limit: ONCE }));
