import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { populate: { page: ["701.36a", "707.2"], does: ["populate", "token", "clone", "copy"] } },
  terms: { does: { populate: "populates" } },
} satisfies About;
