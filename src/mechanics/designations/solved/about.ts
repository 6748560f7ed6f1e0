import type { About } from "../../../about/about.ts";

export const about = {
  labels: [
    [/^To solve(?= —)/, "719.3a"],
    [/^Solved(?= —)/, "702.169a"],
  ],
} satisfies About;
