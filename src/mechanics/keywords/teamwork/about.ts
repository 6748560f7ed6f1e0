import type { About } from "../../../about/about.ts";

export const about = {
  withoutFacts: ["tappedForTeamwork"],
  addsTo: { paid: { page: ({ word }, at) => word === "teamwork" && at.clause("702.194b", /\busing teamwork\b/) } },
} satisfies About;
