import { type About, onTrigger } from "../../../about/about.ts";
import { has } from "../../../about/described.ts";
import { lasting } from "../../../about/kinds/effect.ts";
import type { AmountNode } from "../../../ir/amount.ts";
import { isKind } from "../../../ir/node.ts";

export const about = {
  kinds: {
    damagePrevented: { page: onTrigger("615.13"), events: [] },
    changeDamage: {
      page({ amount }, at) {
        if (isKind<AmountNode<"product">>(amount, "product") && amount.of.includes(2)) at.cite("701.10g");
        at.cite("120.4b");
      },
      does: [],
    },
    prevent: {
      page({ amount, afterwards }, at) {
        at.cite(["615.1a", "615.6"]);
        if (amount !== undefined && at.abilityKind === "static") at.cite("615.10");
        if (afterwards) at.cite("615.5");
        if (at.inNode("once")) at.cite("615.8");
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
