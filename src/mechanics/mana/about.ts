import type { About } from "../../about/about.ts";
import { has } from "../../about/described.ts";

export const about = {
  kinds: {
    tapsOthersForMana: { page: ["106.12", /\bfor mana\b/], does: [] },
    activateManaAbilities: { page: ["605.3", /\bmana ability\b/], does: [] },
    takeMana: { page: ["106.13", /\bmana lost this way\b/], does: [] },
    spentOnX: { page: ["601.2h", /\bspent on X\b/] },
    manaBurn: { page: ["106.4", /\bunspent\b/], does: [] },
    unspentMana: { page: ["106.4", /\bunspent\b/] },
    inCommanderIdentity: {
      page(_, at) {
        at.clause(at.inNode("addMana") ? ["903.4", "903.4f", "106.5"] : ["903.4", "903.4f"], /\bcolor identity\b/);
      },
    },
    manaSpent: {
      page({ on }, at) {
        if (
          !at.face.isSpell &&
          at.isOwn &&
          at.abilityKind === "triggered" &&
          has(on, "self") &&
          at.says(/\benters\b/)
        ) {
          at.clause("400.7d", /\bspent\b/);
        }
      },
    },
    castsFromCommand: { page: ["903.8", /\bcommand zone\b/] },
    devotionToChosen: { page: ["700.5", /\bdevotion\b/] },
  },
  withoutFacts: ["addedManaThisTurn", "payAnyMana"],
} satisfies About;
