import type { About } from "../../../about/about.ts";
export const about = {
  kinds: { ignorable: { page: "116.2d", does: [] } },
  withoutFacts: ["ignoresSource"],
} satisfies About;
