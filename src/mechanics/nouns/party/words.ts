import { namesFor } from "../../../engine/characteristics/words/nouns.ts";
import { factIfWorded, type Wording, whole } from "../../../engine/characteristics/words/wording.ts";

export const partyWording = {
  amounts: { party: (ctx, { player }) => factIfWorded(whole`the size of ${namesFor(ctx, player)}'s party`, "700.8") },
} satisfies Partial<Wording>;
