import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { getEmblem: { page: ["114.2", "114.4"], does: ["emblem"] } },
  terms: { does: { emblem: "gives an emblem" } },
} satisfies About;
