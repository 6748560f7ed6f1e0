import type { About } from "../../../about/about.ts";
import { PARTY_TYPES } from "../../../ir/subtypes.ts";
import "./ir.ts";

export const about = {
  kinds: {
    party: {
      page(_, at) {
        at.cite(["700.8", "700.8a", "700.8b"]);
        if (at.holder?.comparison === "=" && at.holder.right === PARTY_TYPES.length) at.cite("700.8c");
      },
    },
  },
} satisfies About;
