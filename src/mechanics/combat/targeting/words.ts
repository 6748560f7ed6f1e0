import { someone } from "../../../engine/characteristics/words/nouns.ts";
import { type Wording, whole } from "../../../engine/characteristics/words/wording.ts";

export const targetWording = {
  deeds: {
    targeted: (ctx, { target, by, source, player }) => {
      const whose = player ? whole` by what ${someone(ctx, player)} controls` : "";
      return [by || source ? undefined : someone(ctx, target), whole`be targeted${whose}`, whole`was targeted${whose}`];
    },
  },
} satisfies Partial<Wording>;
