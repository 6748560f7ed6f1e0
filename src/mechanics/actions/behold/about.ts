import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { behold: { page: "701.4a", does: [], cost: ["reveal"] } },
} satisfies About;
