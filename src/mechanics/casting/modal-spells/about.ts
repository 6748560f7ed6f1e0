import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { modal: { page: "700.2" } },
  withoutFacts: ["modesChosen"],
} satisfies About;
