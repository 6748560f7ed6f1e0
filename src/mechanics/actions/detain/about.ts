import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { detain: { page: "701.35a", does: ["detain"] } },
  terms: { does: { detain: "detains" } },
} satisfies About;
