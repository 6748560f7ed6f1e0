import { type About, when } from "../../../about/about.ts";
import { allows, descriptionOf } from "../../../about/described.ts";

const DEALS = /\bdeals?\b[^.]*?\bdamage\b/;

export const about = {
  kinds: {
    dealDamage: {
      page({ to, unpreventable, excessTo }, at) {
        at.clause(["120.2b", "120.3"], DEALS);
        if (allows(descriptionOf(to, at), (part) => part.kind === "type" && part.type === "Planeswalker")) {
          at.clause("120.3c", /\bplaneswalkers?\b/);
        }
        if (unpreventable) at.clause("615.12", /can't be prevented/);
        if (excessTo) at.clause("120.4a", /\bexcess\b/i);
      },
      does: ["damage"],
    },
    dealShares: { page: [["120.2b", "120.3"], DEALS], does: ["damage"] },
    divideDamage: { page: [["120.2b", "120.3", "608.2d"], DEALS], does: ["damage"] },
    excessDealt: { page: ["120.10", /\bexcess\b/i] },
    damage: {
      page({ combat }, at) {
        if (at.role === "trigger")
          at.clause(combat ? ["510.2", "510.3a"] : "120.4b", /\b(?:deals?|dealt)\b[^.,]*\bdamage\b/);
      },
      events: ({ combat }) => ["damage", ...when(combat, "combat-damage")],
    },
    excessDamage: { page: ["120.10", /\bexcess\b/], events: ["damage"] },
  },
  terms: {
    does: { damage: ["deals damage", "burn", "deal-damage"] },
    events: { "combat-damage": "combat damage is dealt", damage: "damage is dealt" },
  },
} satisfies About;
