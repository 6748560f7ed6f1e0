import { type About, onTrigger, when } from "../../../about/about.ts";
import type { Site } from "../../../about/site.ts";
import type { Pattern } from "../../../ir/pattern.ts";

const PLAYER = "(?:you|an? (?:player|opponent)|another player|enchanted (?:player|opponent)|one of your opponents)";

const PLAYER_ATTACKS = new RegExp(
  `(?:[Ww]hen(?:ever)?|or|and) ${PLAYER} attacks?\\b(?: (with)| (?!this turn|while)(\\w))?`,
);

/** 508.3 tells its cases apart by their wording. */
function attacks({ company }: Pattern<"attacks">, at: Site): void {
  if (company) at.clause("506.5", /\battacks? alone\b/);
  if (at.role !== "trigger") return;
  const [byPlayer, withWhat, whom] = PLAYER_ATTACKS.exec(at.passage.text) ?? [];
  if (at.clause("508.3b", /\b(?:is|are) attacked\b/)) return;
  if (byPlayer) {
    const isOfPlayer = at.says(/\battacks? (?:you|an? (?:player|opponent)|the player|one of your opponents)(?! or)/);
    if (withWhat || !whom || isOfPlayer) at.clause(withWhat ? "508.3c" : whom ? "508.3e" : "508.3d", PLAYER_ATTACKS);
  } else if (!at.clause("508.3a", /\battacks?\b/) && at.isImplied && at.isOwn) at.whole("508.3a");
}

export const about = {
  kinds: {
    attacks: { page: attacks, events: ["attacks"] },
    blocks: { page: onTrigger("509.3a", /\bblocks?\b/), events: ["blocks"] },
    becomesBlocked: { page: onTrigger("509.3c", /\bbecomes? blocked\b/), events: ["becomes-blocked"] },
    faces: {
      page({ as }, at) {
        if (at.role !== "trigger") return;
        if (as !== "attacker") at.clause("509.3b", /\bblocks\b/);
        if (as !== "blocker") at.clause("509.3d", /\bbecomes blocked by\b/);
      },
      events: ({ as }) => [...when(as !== "attacker", "blocks"), ...when(as !== "blocker", "becomes-blocked")],
    },
    goesUnblocked: { page: onTrigger("509.3g", /\b(?:isn't|aren't) blocked\b/), events: ["unblocked"] },
    blockNow: { page: ["509.3a", /\bblocks?\b/], does: [] },
    removeFromCombat: { page: ["506.4", /\bfrom combat\b/], does: [] },
    becomeBlocked: { page: ["509.1h", /\bbecomes? blocked\b/], does: [] },
    blocked: { page: ["509.1h", /\b(?:un)?blocked (?:attack|creature)/i] },
    joinAttack: { page: ["508.4", /\bis attacking\b/], does: [] },
    reselectDefender: { page: ["508.7", /\breselect\b/], does: [] },
    defendingPlayer: {
      page(_, at) {
        if (at.says(/\battacks?\b/) || at.says(/\bblock(?:s|ed)?\b/)) at.clause("508.5", /\bdefending player\b/i);
      },
    },
    protectorOf: { page: ["310.9e", /\bprotect/] },
    beforeStep: {
      page(_, at) {
        at.clause(
          at.abilityKind === "activated" ? ["506.7", "506.7g"] : "506.7",
          /\bonly\b[^.]*\bbefore (?:attackers|blockers|combat|the (?:combat damage|end of combat))/,
        );
      },
    },
    blockersDeclared: { page: [["506.7", "506.7b"], /\bonly\b[^.]*\bafter blockers\b/] },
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
