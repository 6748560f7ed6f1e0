import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { onStack } from "../shared/helping-to-pay-text.ts";

export const assist: Text = simpleKeyword("assist", "702.132a", onStack({ kind: "assisted" }));
