import type { About } from "../../../about/about.ts";

export const about = {
  unreadWords: [
    [/^To solve(?= —)/, "719.3a"],
    [/^Solved(?= —)/, "702.169a"],
  ],
} satisfies About;
