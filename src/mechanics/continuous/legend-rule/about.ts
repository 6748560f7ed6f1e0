import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { outsideLegendRule: { page: "704.5j", does: [] } },
} satisfies About;
