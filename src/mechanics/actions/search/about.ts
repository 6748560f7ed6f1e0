import type { About } from "../../../about/about.ts";
import { allows, descriptionOf } from "../../../about/described.ts";

export const about = {
  kinds: {
    searches: { page: "701.23a", events: ["search"] },
    search: {
      page({ zones, objects }, at) {
        at.cite("701.23a");
        const filter = descriptionOf(objects, at);
        if (!filter || !zones.includes("library")) return;
        const hasQuality = allows(filter, ({ kind }) => kind !== "card" && kind !== "in" && kind !== "ownedBy");
        if (hasQuality) at.cite("701.23b");
        else at.cite("701.23d");
      },
      does: ["search"],
    },
    controlSearches: { page: ["723.2", "723.5"], does: ["control"] },
    exileFinds: { page: "701.23a", does: ["exile", "cast"] },
    castWhileSearching: { page: "601.3", does: ["cast"] },
    searchTop: { page: "701.23f", does: [] },
  },
  withoutFacts: ["manaCost", "couldEnchant"],
  terms: {
    does: { search: ["searches a library or another zone", "tutor"] },
    events: { search: "a library is searched" },
  },
} satisfies About;
