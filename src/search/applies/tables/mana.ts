import { isManaAbility } from "../../../engine/mana/abilities.ts";
import type { Branch } from "../../../oracle/tree.ts";
import { has, isInstructions, isLinkedChoice } from "../described.ts";
import type { Site, Table } from "../site.ts";

const ADD = /\badds?\b/i;
const FOR_MANA = /\bfor (?:mana|\{C\}|two or more mana)/;

/** Palettes have no kind. One that is read off other objects can be empty, and then no mana is made (106.5). */
export function citePalette({ from }: Branch, at: Site): void {
  if (from === "could produce") at.clause(at.inNode("addMana") ? ["106.7", "106.5"] : "106.7", /\bcould produce\b/);
  if (from === "chosen color" && isLinkedChoice(at)) at.clause("607.2d", /\bchosen color\b/);
  if (from === "colors of" && at.inNode("addMana")) at.clause("106.5", ADD);
}

export const MANA: Table = {
  addMana({ terms }, at) {
    if (!at.clause("106.4", ADD)) at.clause("701.10f", /\bdouble\b/i);
    if (terms?.only) at.clause("106.6", /\b(?:spend|spent)\b/i);
    if (terms?.ifSpent || terms?.whenSpent) at.clause("106.6", /\b(?:spend|spent)\b/i);
    if (at.sort === "spell") at.clause("605.5b", ADD);
    else if (!isManaAbility(at.ability) && at.sort !== "static") {
      const isTargeted = at.steps.some(({ node }) => isInstructions(node) && node.targets.length > 0);
      at.clause(isTargeted || at.sort === "triggered" ? "605.5a" : "605.5", ADD);
    }
  },
  loseMana: ["106.4", /\bunspent\b/],
  keepsMana: ["106.4", /\bunspent\b/],
  unspentMana: ["106.4", /\bunspent\b/],
  tappedForMana(_, at) {
    at.clause(at.role === "trigger" ? ["106.12a", "106.12"] : "106.12", FOR_MANA);
  },
  producesMana({ tapped }, at) {
    if (tapped && at.role === "replace") at.clause(["106.12b", "106.12"], FOR_MANA);
  },
  changeMana({ how }, at) {
    if (how.change === "multiply") at.clause("106.6a", /\bas much\b/);
  },
  spendsAsThough: ["609.4b", /\bas though\b|\bmana of any type\b/],
  couldProduce: ["106.7", /\bcould produce\b/],
  inCommanderIdentity(_, at) {
    at.clause(at.inNode("addMana") ? ["903.4", "903.4f", "106.5"] : ["903.4", "903.4f"], /\bcolor identity\b/);
  },
  hasManaAbility: ["605.1", /\bmana abilit/],
  manaSpent({ on }, at) {
    if (!at.face.isSpell && at.isOwn && at.sort === "triggered" && has(on, "self") && at.says(/\benters\b/)) {
      at.clause("400.7d", /\bspent\b/);
    }
  },
};
