import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { asYouCascade: { page: "702.85b", does: [] }, cascade: { does: ["discover", "cast"] } },
} satisfies About;
