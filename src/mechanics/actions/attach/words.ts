import { someone } from "../../../engine/reasons/nouns.ts";
import { type Wording, whole } from "../../../engine/reasons/wording.ts";

export const attachWording = {
  qualities: {
    bears: (ctx, { attachment }) => ["has", whole`${someone(ctx, attachment)} attached`],
    modified: () => ["adjective", "modified", "700.9"],
  },
} satisfies Partial<Wording>;
