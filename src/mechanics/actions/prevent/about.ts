import { type About, onTrigger } from "../../../about/about.ts";
import { has } from "../../../about/described.ts";
import { lasting } from "../../../about/kinds/effect.ts";

const PREVENT = /\bprevent\b/i;

export const about = {
  kinds: {
    damagePrevented: { page: onTrigger("615.13", /\bprevented\b/), events: [] },
    changeDamage: {
      page(_, at) {
        at.clause("701.10g", /\bdouble\b(?! strike)/);
        at.clause("120.4b", /\bwould (?:deal|be dealt)\b/);
      },
      does: [],
    },
    prevent: {
      page({ amount, afterwards }, at) {
        at.clause(["615.1a", "615.6"], PREVENT);
        if (amount !== undefined && at.abilityKind === "static") at.clause("615.10", /\bprevent (?:\d+|X) of\b/i);
        if (afterwards) at.clause("615.5", PREVENT);
        if (at.inNode("once")) at.clause("615.8", /\bnext time\b/);
      },
      does: ["prevent"],
    },
    raiseShield: {
      page(node, at) {
        const { to, around, afterwards } = node;
        lasting(node, at);
        if (to) at.clause(["614.1a", "614.9"], /\binstead\b/);
        else {
          at.clause(["615.1a", "615.7"], PREVENT);
          if (around?.kind === "each") at.clause("615.11", PREVENT);
          if (afterwards) at.clause("615.5", PREVENT);
        }
      },
      does: ({ to }) => [to ? "redirect" : "prevent"],
    },
    redirect: { page: ["614.9", /\binstead\b/], does: ["redirect"] },
    chosenSource: {
      page({ of }, at) {
        at.clause(has(of, "color", "type", "chosen") ? ["609.7a", "609.7b"] : "609.7a", /\bof your choice\b/);
      },
    },
    unpreventable: { page: ["615.12", /\bcan't be prevented\b/], does: [] },
  },
  withoutFacts: ["shield"],
  terms: { does: { prevent: "prevents damage", redirect: "redirects damage" } },
} satisfies About;
