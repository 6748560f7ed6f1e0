import { type About, onTrigger, when } from "../../../about/about.ts";
import { allows } from "../../../about/described.ts";
import type { Site } from "../../../about/site.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";

/** 508.3 */
function attackTrigger({ object, defender, by }: Pattern<"attacks">): RuleNumber {
  if (!by) return object || !defender ? "508.3a" : "508.3b";
  if (allows(defender, ({ kind }) => kind === "player" || kind === "opponent" || kind === "is")) return "508.3e";
  return object ? "508.3c" : "508.3d";
}

function attacks(pattern: Pattern<"attacks">, at: Site): void {
  const { company } = pattern;
  if (company?.comparison === "=" && company.amount === 1 && !company.sameDefender) at.cite("506.5");
  const rule = attackTrigger(pattern);
  if (at.role === "trigger" && !at.cite(rule) && at.isOwn && rule === "508.3a") at.whole(rule);
}

export const about = {
  kinds: {
    attacks: { page: attacks, events: ["attacks"] },
    blocks: { page: onTrigger("509.3a"), events: ["blocks"] },
    becomesBlocked: { page: onTrigger("509.3c"), events: ["becomes-blocked"] },
    faces: {
      page({ as }, at) {
        if (at.role !== "trigger") return;
        if (as !== "attacker") at.cite("509.3b");
        if (as !== "blocker") at.cite("509.3d");
      },
      events: ({ as }) => [...when(as !== "attacker", "blocks"), ...when(as !== "blocker", "becomes-blocked")],
    },
    goesUnblocked: { page: onTrigger("509.3g"), events: ["unblocked"] },
    blockNow: { page: "509.3a", does: [] },
    removeFromCombat: { page: "506.4", does: [] },
    becomeBlocked: { page: "509.1h", does: [] },
    blocked: { page: "509.1h" },
    joinAttack: { page: "508.4", does: [] },
    reselectDefender: { page: "508.7", does: [] },
    defendingPlayer: { page: "508.5" },
    protectorOf: { page: "310.9e" },
    beforeStep: { page: (_, at) => at.cite(at.abilityKind === "activated" ? ["506.7", "506.7g"] : "506.7") },
    blockersDeclared: { page: ["506.7", "506.7b"] },
  },
  // biome-ignore format: a list of names
  withoutFacts: [
    "attacking", "blocking", "blockedBy", "beingAttacked", "protectedBy", "attackedLastTurn", "beingDeclared",
    "attackingPlayer", "attackedBy",
  ],
  terms: {
    events: {
      attacks: ["a creature or player attacks", "attack"],
      "becomes-blocked": ["a creature becomes blocked", "blocked"],
      blocks: ["a creature blocks", "block"],
      unblocked: "a creature attacks and isn't blocked",
    },
  },
} satisfies About;
