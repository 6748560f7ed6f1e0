import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { tapForTeamwork: { does: [], cost: ["tap"] } },
  withoutFacts: ["tappedForTeamwork"],
  addsTo: { paid: { page: ({ word }, at) => word === "teamwork" && at.cite("702.194b") } },
} satisfies About;
