import { namesFor } from "../../../engine/reasons/nouns.ts";
import { factIfWorded, type Wording, whole } from "../../../engine/reasons/wording.ts";

export const partyWording = {
  amounts: { party: (ctx, { player }) => factIfWorded(whole`the size of ${namesFor(ctx, player)}'s party`, "700.8") },
} satisfies Partial<Wording>;
