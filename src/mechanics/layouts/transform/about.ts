import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    transform: {
      page({ objects }, at) {
        const converts = at.clause("701.28a", /\bconvert\b/i);
        const transforms = at.clause("701.27a", /\btransform\b/i);
        if (converts || transforms) at.cite("712.18");
        const isDelayed = at.path.some(({ node }) => node.kind === "delayed");
        if (objects.kind === "self" && transforms && !isDelayed && at.abilityKind !== "static") at.cite("701.27f");
      },
      does: ["transform"],
    },
    transforms: { page: ({ into }, at) => into && at.role === "trigger" && at.cite("701.27e"), events: ["transform"] },
    transformed: { page: "701.27g" },
  },
  withoutFacts: ["doubleFaced"],
  unreadWords: [[/\btransform (?:it|this \w+|target)\b/i, "701.27a"]],
  terms: { does: { transform: "transforms or converts" }, events: { transform: "a permanent transforms" } },
} satisfies About;
