import { whyNotCastNow } from "../../../engine/casting/resolving.ts";
import { fact, type Wording } from "../../../engine/characteristics/words/wording.ts";
import { offered, offerOf } from "./rules.ts";

export const playWording = {
  obstacles: {
    play: (ctx, node) => {
      const [card] = offered(ctx, node);
      const why = card === undefined ? undefined : whyNotCastNow(ctx, card, offerOf(ctx, node));
      return why && fact(why.reason.replace(/\.$/, ""), ...why.rules);
    },
  },
} satisfies Partial<Wording>;
