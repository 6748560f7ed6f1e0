import type { Filter } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { allows } from "../described.ts";
import type { Site, Table } from "../site.ts";
import { onTrigger } from "./events.ts";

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

const isYou = (filter: Filter): boolean => allows(filter, (part) => part.kind === "is" && part.of.kind === "you");

const ATTACK = /\battacks?\b/;
const BLOCK = /\bblock(?:s|ed)?\b/;
const CANT_ATTACK = /\bcan(?:'t| only)? attack\b/;
const CANT_BLOCK = /\bcan(?:'t)? (?:attack or |attack, |be )?block(?:ed)?\b/;
const AS_THOUGH = /\bas though\b/;

export const COMBAT: Table = {
  attacks,
  blocks: onTrigger("509.3a", /\bblocks?\b/),
  becomesBlocked: onTrigger("509.3c", /\bbecomes? blocked\b/),
  faces({ as }, at) {
    if (at.role !== "trigger") return;
    if (as !== "attacker") at.clause("509.3b", /\bblocks\b/);
    if (as !== "blocker") at.clause("509.3d", /\bbecomes blocked by\b/);
  },
  goesUnblocked: onTrigger("509.3g", /\b(?:isn't|aren't) blocked\b/),
  cantAttack: ["508.1c", CANT_ATTACK],
  attacksOnlyAlone: [["508.1c", "506.5"], CANT_ATTACK],
  mostAttackers: ["508.1c", CANT_ATTACK],
  cantBlock: ["509.1b", CANT_BLOCK],
  cantBeBlocked: ["509.1b", CANT_BLOCK],
  blockerCount: ["509.1b", CANT_BLOCK],
  mostBlockers: ["509.1b", CANT_BLOCK],
  needsOthers({ role }, at) {
    at.clause(role === "attack" ? "508.1c" : "509.1b", role === "attack" ? CANT_ATTACK : CANT_BLOCK);
  },
  combatCost({ role }, at) {
    at.clause(role === "attack" ? ["508.1c", "508.1h"] : ["509.1b", "509.1d"], /\bunless\b/);
  },
  asItAttacks(_, at) {
    at.clause("508.1g", /\bas (?:it|he|she|this creature) attacks\b/i);
    at.clause("701.43d", /\bexert\b[^.]*\battacks\b/);
  },
  mustAttack: ["508.1d", /\battacks?\b[^.]*\bif able\b/],
  mustBlock: ["509.1c", /\bblocks?\b[^.]*\bif able\b/],
  mustBeBlocked: ["509.1c", /\bmust be blocked\b/],
  lure: ["509.1c", /\bable to block\b/],
  blocksMore: ["509.1a", /\bcan block\b/],
  choosesBlocks: ["509.1a", BLOCK],
  goaded: ["701.15b", /\bgoaded\b/],
  attacksDespite({ obstacle }, at) {
    at.clause(obstacle === "defender" ? ["609.4", "702.3b"] : ["609.4", "302.6"], AS_THOUGH);
  },
  blocksDespite: ["609.4", AS_THOUGH],
  blockedDespiteLandwalk: [["609.4", "702.14c"], AS_THOUGH],
  targetableDespite: ["609.4", AS_THOUGH],
  assignsDamage({ how }, at) {
    at.clause(how === "as though unblocked" ? ["510.1b", "609.4"] : "510.1a", /\bassigns?\b/);
  },
  removeFromCombat: ["506.4", /\bfrom combat\b/],
  becomeBlocked: ["509.1h", /\bbecomes? blocked\b/],
  blocked: ["509.1h", /\b(?:un)?blocked (?:attack|creature)/i],
  reselectDefender: ["508.7", /\breselect\b/],
  defendingPlayer(_, at) {
    if (at.says(ATTACK) || at.says(BLOCK)) at.clause("508.5", /\bdefending player\b/i);
  },
  protectorOf: ["310.9e", /\bprotect/],
  beforeStep(_, at) {
    at.clause(
      at.sort === "activated" ? ["506.7", "506.7g"] : "506.7",
      /\bonly\b[^.]*\bbefore (?:attackers|blockers|combat|the (?:combat damage|end of combat))/,
    );
  },
  blockersDeclared: [["506.7", "506.7b"], /\bonly\b[^.]*\bafter blockers\b/],
  crews({ to }, at) {
    if (at.role === "cant") at.clause("702.122d", /\bcrew\b/);
    else at.clause(to === "crew" ? "702.122b" : "702.171c", to === "crew" ? /\bcrew(?:s|ed)\b/ : /\bsaddle[sd]\b/);
  },
  becomesManned: ["702.122e", /\bbecomes crewed\b/],
  targeted({ shield, target }, at) {
    if (at.role === "trigger") at.clause("603.2e", /\bbecomes? the target\b/);
    if (at.role === "cant" && isYou(target))
      at.words(["702.16a", "702.16b", "702.16c", "702.16e"], /\bprotection from [^,.]+/);
    if (at.role !== "cant" || !shield || !isYou(target)) return;
    if (shield === "shroud") at.words("702.18a", /\bshroud\b/);
    else at.words("702.11c", /\bhexproof\b(?! from)/);
  },
};
