import type { About } from "../../../about/about.ts";
import { wordingOf } from "../../../about/site.ts";

export const about = {
  kinds: {
    transform: {
      page(node, at) {
        const { objects } = node;
        const transforms = wordingOf(node).done !== "converted";
        at.cite([transforms ? "701.27a" : "701.28a", "712.18"]);
        const isDelayed = at.path.some(({ node }) => node.kind === "delayed");
        if (objects.kind === "self" && transforms && !isDelayed && at.abilityKind !== "static") at.cite("701.27f");
      },
      does: ["transform"],
    },
    transforms: { page: ({ into }, at) => into && at.role === "trigger" && at.cite("701.27e"), events: ["transform"] },
    transformed: { page: "701.27g" },
  },
  withoutFacts: ["doubleFaced"],
  terms: { does: { transform: "transforms or converts" }, events: { transform: "a permanent transforms" } },
} satisfies About;
