import { holds } from "../../../engine/characteristics/evaluate/amount.ts";
import { fact, type Wording } from "../../../engine/characteristics/words/wording.ts";

export const growthWording = {
  conditions: { tributePaid: (ctx, node) => fact(`tribute was ${holds(ctx, node) ? "" : "not "}paid`, "702.104b") },
} satisfies Partial<Wording>;
