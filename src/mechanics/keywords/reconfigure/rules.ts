import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import "../equip/ir.ts";

export const reconfigure = {
  // 301.5c
  hooks: { attachesAsCreature: (game, id) => hasKeyword(game, id, "reconfigure") },
} satisfies Mechanic;
