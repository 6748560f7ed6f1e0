import { isManaAbility } from "../../engine/mana/abilities.ts";
import type { Branch } from "../../oracle/tree.ts";
import type { About } from "../about.ts";
import { isInstructions, isLinkedChoice } from "../described.ts";
import type { Site } from "../site.ts";

const ADD = /\badds?\b/i;

/** Palettes have no kind. One that is read off other objects can be empty, and then no mana is made (106.5). */
function citePalette({ from }: Branch, at: Site): void {
  if (from === "could produce") at.clause(at.inNode("addMana") ? ["106.7", "106.5"] : "106.7", /\bcould produce\b/);
  if (from === "chosen color" && isLinkedChoice(at)) at.clause("607.2d", /\bchosen color\b/);
  if (from === "colors of" && at.inNode("addMana")) at.clause("106.5", ADD);
}

export const about = {
  kinds: {
    addMana: {
      page({ terms }, at) {
        if (!at.clause("701.10f", /\bdouble the amount\b/i)) at.cite("106.4");
        if (terms?.only || terms?.ifSpent || terms?.whenSpent) at.clause("106.6", /\b(?:spend|spent)\b/i);
        if (at.abilityKind === "spell") at.cite("605.5b");
        else if (!isManaAbility(at.ability) && at.abilityKind !== "static") {
          const isTargeted = at.steps.some(({ node }) => isInstructions(node) && node.targets.length > 0);
          at.cite(isTargeted || at.abilityKind === "triggered" ? "605.5a" : "605.5");
        }
      },
      does: ["mana"],
    },
    loseMana: { page: "106.4", does: [] },
    keepsMana: { page: "106.4", does: [] },
    manaAbilityResolves: { page: "605.3b", events: [] },
    tappedForMana: {
      page: (_, at) => at.cite(at.role === "trigger" ? ["106.12a", "106.12"] : "106.12"),
      events: ["mana"],
    },
    producesMana: {
      page({ tapped }, at) {
        if (tapped && at.role === "replace") at.cite(["106.12b", "106.12"]);
      },
      events: ["mana"],
    },
    changeMana: {
      page({ how }, at) {
        if (how.change === "multiply") at.cite("106.6a");
      },
      does: [],
    },
    spendsAsThough: { page: "609.4b", does: [] },
    couldProduce: { page: "106.7" },
    spendsMana: { events: ["spend-mana"] },
  },
  withoutFacts: ["helpsPay", "assisted", "onlyMana", "hasColorIn"],
  records: citePalette,
  terms: {
    does: { mana: ["adds mana", "add-mana"] },
    events: { mana: "mana is produced, or a permanent is tapped for it", "spend-mana": "mana is spent" },
  },
} satisfies About;
