import type { About } from "../../about/about.ts";
import { has } from "../../about/described.ts";

export const about = {
  kinds: {
    tapsOthersForMana: { page: "106.12", does: [] },
    activateManaAbilities: { page: "605.3", does: [] },
    takeMana: { page: "106.13", does: [] },
    spentOnX: { page: "601.2h" },
    manaBurn: { page: "106.4", does: [] },
    unspentMana: { page: "106.4" },
    inCommanderIdentity: {
      page: (_, at) => at.cite(at.inNode("addMana") ? ["903.4", "903.4f", "106.5"] : ["903.4", "903.4f"]),
    },
    manaSpent: {
      page({ on }, at) {
        if (
          !at.face.isSpell &&
          at.isOwn &&
          at.abilityKind === "triggered" &&
          has(on, "self") &&
          has(at.ability, "enters")
        ) {
          at.cite("400.7d");
        }
      },
    },
    castsFromCommand: { page: "903.8" },
    devotionToChosen: { page: "700.5" },
  },
  withoutFacts: ["addedManaThisTurn", "payAnyMana"],
} satisfies About;
