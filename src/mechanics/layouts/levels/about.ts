import type { About } from "../../../about/about.ts";

export const about = {
  labels: [
    [/^LEVEL \d+-\d+$/, "711.2a"],
    [/^LEVEL \d+\+$/, "711.2b"],
  ],
} satisfies About;
