import type { About } from "../about.ts";

const CANT_ATTACK = /\bcan(?:'t| only)? attack\b/;
const CANT_BLOCK = /\bcan(?:'t)? (?:attack or |attack, |be )?block(?:ed)?\b/;

export const about = {
  kinds: {
    cantAttack: { page: ["508.1c", CANT_ATTACK], does: ["restrict-attack"] },
    attacksOnlyAlone: { page: [["508.1c", "506.5"], CANT_ATTACK], does: [] },
    mostAttackers: { page: ["508.1c", CANT_ATTACK], does: ["restrict-attack"] },
    cantBlock: { page: ["509.1b", CANT_BLOCK], does: ["restrict-block"] },
    cantBeBlocked: { page: ["509.1b", CANT_BLOCK], does: ["restrict-block"] },
    blockerCount: { page: ["509.1b", CANT_BLOCK], does: ["restrict-block"] },
    mostBlockers: { page: ["509.1b", CANT_BLOCK], does: ["restrict-block"] },
    needsOthers: {
      page({ role }, at) {
        at.clause(role === "attack" ? "508.1c" : "509.1b", role === "attack" ? CANT_ATTACK : CANT_BLOCK);
      },
      does: ({ role }) => [`restrict-${role}`],
    },
    combatCost: {
      page({ role }, at) {
        at.clause(role === "attack" ? ["508.1c", "508.1h"] : ["509.1b", "509.1d"], /\bunless\b/);
      },
      does: ({ role }) => [`restrict-${role}`],
    },
    asItAttacks: {
      page(_, at) {
        at.clause("508.1g", /\bas (?:it|he|she|this creature) attacks\b/i);
        at.clause("701.43d", /\bexert\b[^.]*\battacks\b/);
      },
      does: [],
    },
    mustAttack: { page: ["508.1d", /\battacks?\b[^.]*\bif able\b/], does: ["force-attack"] },
    mustBlock: { page: ["509.1c", /\bblocks?\b[^.]*\bif able\b/], does: ["force-block"] },
    mustBeBlocked: { page: ["509.1c", /\bmust be blocked\b/], does: ["force-block"] },
    lure: { page: ["509.1c", /\bable to block\b/], does: ["force-block"] },
    blocksMore: { page: ["509.1a", /\bcan block\b/], does: [] },
    blockedOnlyByAll: { page: ["509.1b", CANT_BLOCK], does: ["restrict-block"] },
    mustBeBlockedBy: { page: ["509.1c", /\bmust be blocked\b/], does: ["force-block"] },
    mustAttackWithOne: { page: ["508.1d", /\bmust attack\b/], does: ["force-attack"] },
    choosesAttackers: { page: ["508.1a", /\battack\b/], does: [] },
    attacksWithoutTapping: { page: ["508.1f", /\bto tap\b/], does: [] },
    lethalByPower: { page: ["704.5g", /\blethal damage\b/i], does: [] },
    keepsDamage: { page: ["514.2", /\bcleanup steps?\b/], does: [] },
    choosesBlocks: { page: ["509.1a", /\bblock(?:s|ed)?\b/], does: [] },
    attacksDespite: {
      page({ obstacle }, at) {
        at.clause(obstacle === "defender" ? ["609.4", "702.3b"] : ["609.4", "302.6"], /\bas though\b/);
      },
      does: [],
    },
    blocksDespite: { page: ["609.4", /\bas though\b/], does: [] },
    blockedDespiteLandwalk: { page: [["609.4", "702.14c"], /\bas though\b/], does: [] },
    assignsDamage: {
      page({ how }, at) {
        at.clause(how === "as though unblocked" ? ["510.1b", "609.4"] : "510.1a", /\bassigns?\b/);
      },
      does: [],
    },
  },
  withoutFacts: ["chooseProtector"],
  terms: {
    does: {
      "force-attack": "requires a creature to attack",
      "force-block": "requires a creature to block, or to be blocked",
      "restrict-attack": "keeps a creature from attacking",
      "restrict-block": "keeps a creature from blocking or being blocked",
    },
  },
} satisfies About;
