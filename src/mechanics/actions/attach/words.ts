import { someone } from "../../../engine/characteristics/words/nouns.ts";
import { type Wording, whole } from "../../../engine/characteristics/words/wording.ts";

export const attachWording = {
  qualities: {
    bears: (ctx, { attachment }) => ["has", whole`${someone(ctx, attachment)} attached`],
    modified: () => ["adjective", "modified", "700.9"],
  },
} satisfies Partial<Wording>;
