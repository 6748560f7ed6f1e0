import type { About } from "../../../about/about.ts";

export const about = { labels: [[/^Max speed(?= —)/, "702.178a"]] } satisfies About;
