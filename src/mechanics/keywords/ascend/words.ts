import { holds } from "../../../engine/characteristics/evaluate/amount.ts";
import { namesFor } from "../../../engine/characteristics/words/nouns.ts";
import { factIfWorded, type Wording, whole } from "../../../engine/characteristics/words/wording.ts";

export const ascendWording = {
  conditions: {
    hasStanding: (ctx, node) =>
      factIfWorded(whole`${namesFor(ctx, node.player)} ${holds(ctx, node) ? "has" : "does not have"} ${node.standing}`),
  },
} satisfies Partial<Wording>;
