import { type About, onTrigger } from "../../../about/about.ts";

export const about = {
  kinds: {
    transform: {
      page({ objects }, at) {
        const converts = at.clause("701.28a", /\bconvert\b/i);
        const transforms = at.clause("701.27a", /\btransform\b/i);
        if (converts || transforms) at.clause("712.18", /\b(?:convert|transform)\b/i);
        const isDelayed = at.path.some(({ node }) => node.kind === "delayed");
        if (objects.kind === "self" && transforms && !isDelayed && at.abilityKind !== "static")
          at.clause("701.27f", /\btransform\b/i);
      },
      does: ["transform"],
    },
    transforms: { page: onTrigger("701.27e", /\btransforms into\b/), events: ["transform"] },
    transformed: { page: ["701.27g", /\btransformed (?:permanent|creature)/i] },
  },
  withoutFacts: ["doubleFaced"],
  unreadWords: [[/\btransform (?:it|this \w+|target)\b/i, "701.27a"]],
  terms: { does: { transform: "transforms or converts" }, events: { transform: "a permanent transforms" } },
} satisfies About;
