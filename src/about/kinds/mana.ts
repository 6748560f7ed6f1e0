import { isManaAbility } from "../../engine/mana/abilities.ts";
import type { Branch } from "../../oracle/tree.ts";
import type { About } from "../about.ts";
import { has, isInstructions, isLinkedChoice } from "../described.ts";
import type { Site } from "../site.ts";

/** Sets of types of mana have no kind. One that is read off other objects can be empty, and then no mana is made (106.5). */
function citeManaTypes({ from }: Branch, at: Site): void {
  if (from === "could produce") at.cite(at.inNode("addMana") ? ["106.7", "106.5"] : "106.7");
  if (from === "chosen color" && isLinkedChoice(at)) at.cite("607.2d");
  if (from === "colors of" && at.inNode("addMana")) at.cite("106.5");
}

export const about = {
  kinds: {
    addMana: {
      page({ terms, amount }, at) {
        at.cite(has(amount, "unspentMana") ? "701.10f" : "106.4");
        if (terms?.only || terms?.ifSpent || terms?.whenSpent) at.cite("106.6", terms);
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
  records: citeManaTypes,
  terms: {
    does: { mana: ["adds mana", "add-mana"] },
    events: { mana: "mana is produced, or a permanent is tapped for it", "spend-mana": "mana is spent" },
  },
} satisfies About;
