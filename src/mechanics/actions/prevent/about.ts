import { type About, onTrigger } from "../../../about/about.ts";
import { has } from "../../../about/described.ts";
import { lasting } from "../../../about/kinds/effect.ts";

const PREVENT = /\bprevent\b/i;

export const about = {
  kinds: {
    damagePrevented: { page: onTrigger("615.13"), events: [] },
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
        if (to) at.cite(["614.1a", "614.9"]);
        else {
          at.cite(["615.1a", "615.7"]);
          if (around?.kind === "each") at.cite("615.11");
          if (afterwards) at.cite("615.5");
        }
      },
      does: ({ to }) => [to ? "redirect" : "prevent"],
    },
    redirect: { page: "614.9", does: ["redirect"] },
    chosenSource: {
      page: ({ of }, at) => at.cite(has(of, "color", "type", "chosen") ? ["609.7a", "609.7b"] : "609.7a"),
    },
    unpreventable: { page: "615.12", does: [] },
  },
  withoutFacts: ["shield"],
  terms: { does: { prevent: "prevents damage", redirect: "redirects damage" } },
} satisfies About;
