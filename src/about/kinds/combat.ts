import type { About } from "../about.ts";

export const about = {
  kinds: {
    cantAttack: { page: "508.1c", does: ["restrict-attack"] },
    attacksOnlyAlone: { page: ["508.1c", "506.5"], does: [] },
    mostAttackers: { page: "508.1c", does: ["restrict-attack"] },
    cantBlock: { page: "509.1b", does: ["restrict-block"] },
    cantBeBlocked: { page: "509.1b", does: ["restrict-block"] },
    blockerCount: { page: "509.1b", does: ["restrict-block"] },
    mostBlockers: { page: "509.1b", does: ["restrict-block"] },
    needsOthers: {
      page: ({ role }, at) => at.cite(role === "attack" ? "508.1c" : "509.1b"),
      does: ({ role }) => [`restrict-${role}`],
    },
    combatCost: {
      page: ({ role }, at) => at.cite(role === "attack" ? ["508.1c", "508.1h"] : ["509.1b", "509.1d"]),
      does: ({ role }) => [`restrict-${role}`],
    },
    asItAttacks: {
      page(_, at) {
        at.cite("508.1g");
        at.cite("701.43d");
      },
      does: [],
    },
    mustAttack: { page: "508.1d", does: ["force-attack"] },
    mustBlock: { page: "509.1c", does: ["force-block"] },
    mustBeBlocked: { page: "509.1c", does: ["force-block"] },
    lure: { page: "509.1c", does: ["force-block"] },
    blocksMore: { page: "509.1a", does: [] },
    blockedOnlyByAll: { page: "509.1b", does: ["restrict-block"] },
    mustBeBlockedBy: { page: "509.1c", does: ["force-block"] },
    mustAttackWithOne: { page: "508.1d", does: ["force-attack"] },
    choosesAttackers: { page: "508.1a", does: [] },
    attacksWithoutTapping: { page: "508.1f", does: [] },
    lethalByPower: { page: "704.5g", does: [] },
    keepsDamage: { page: "514.2", does: [] },
    choosesBlocks: { page: "509.1a", does: [] },
    attacksDespite: {
      page: ({ obstacle }, at) => at.cite(obstacle === "defender" ? ["609.4", "702.3b"] : ["609.4", "302.6"]),
      does: [],
    },
    blocksDespite: { page: "609.4", does: [] },
    blockedDespiteLandwalk: { page: ["609.4", "702.14c"], does: [] },
    assignsDamage: {
      page: ({ how }, at) => at.cite(how === "as though unblocked" ? ["510.1b", "609.4"] : "510.1a"),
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
