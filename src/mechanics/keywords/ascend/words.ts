import { holds } from "../../../engine/evaluate/amount.ts";
import { namesFor } from "../../../engine/reasons/nouns.ts";
import { factIfWorded, type Wording, whole } from "../../../engine/reasons/wording.ts";

export const ascendWording = {
  conditions: {
    hasStanding: (ctx, node) =>
      factIfWorded(whole`${namesFor(ctx, node.player)} ${holds(ctx, node) ? "has" : "does not have"} ${node.standing}`),
  },
} satisfies Partial<Wording>;
