import { type About, when } from "../../../about/about.ts";
import { allows, descriptionOf, isAnyTarget } from "../../../about/described.ts";

export const about = {
  kinds: {
    dealDamage: {
      page({ to, unpreventable, excessTo }, at) {
        at.cite(["120.2b", "120.3"]);
        const recipient = descriptionOf(to, at);
        const isPlaneswalker = allows(recipient, (part) => part.kind === "type" && part.type === "Planeswalker");
        if (isPlaneswalker && !isAnyTarget(recipient)) at.cite("120.3c", to);
        if (unpreventable) at.cite("615.12");
        if (excessTo) at.cite("120.4a");
      },
      does: ["damage"],
    },
    dealShares: { page: ["120.2b", "120.3"], does: ["damage"] },
    divideDamage: { page: ["120.2b", "120.3", "608.2d"], does: ["damage"] },
    excessDealt: { page: "120.10" },
    damage: {
      page({ combat }, at) {
        if (at.role === "trigger") at.cite(combat ? ["510.2", "510.3a"] : "120.4b");
      },
      events: ({ combat }) => ["damage", ...when(combat, "combat-damage")],
    },
    excessDamage: { page: "120.10", events: ["damage"] },
  },
  terms: {
    does: { damage: ["deals damage", "burn", "deal-damage"] },
    events: { "combat-damage": "combat damage is dealt", damage: "damage is dealt" },
  },
} satisfies About;
