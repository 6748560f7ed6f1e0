import type { CostChange, Manner } from "../../../ir/casting.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import type { Site, Table } from "../site.ts";
import { byRole } from "./events.ts";

const AS_THOUGH = /\bas though\b/;
const ANY_MANA = /\bmana of any (?:type|color)\b/;

function manner({ manner: how }: { readonly manner?: Manner }, at: Site): void {
  if (how?.cost) {
    const cited = ["118.9", "118.9c"] as const;
    const cue = /\brather than pay|\bwithout paying\b/;
    if (!at.clause(cited, cue) && at.isImplied && at.isOwn && at.inField("effects")) at.whole(cited);
    if (how.cost.length === 0) at.clause("107.3b", /\bwithout paying\b/);
  }
  if (how?.additional) at.clause("118.8", /\bin addition to\b/);
  if (how?.anyMana) at.clause("609.4b", ANY_MANA);
  if (how?.anyMana === "type") at.clause("118.14", /\bmana of any type can be spent\b/);
  if (how?.flash) at.clause("609.4", AS_THOUGH);
}

function costChange({ change }: { readonly change: CostChange }, at: Site): void {
  const cue = /\bcosts?\b[^.]*\b(?:less|more|additional)\b|\bcosts \w+ mana\b/;
  if (!at.clause("601.2f", cue) && at.isImplied && at.isOwn) at.whole("601.2f");
  if (change.change !== "less") return;
  const isGeneric = change.mana.length > 0 && change.mana.every(({ symbol }) => symbol === "generic");
  at.clause(isGeneric ? "118.7a" : "118.7", cue);
}

/** What a card means by saying that a cost was paid, by the cost's keyword. */
const PAID: ReadonlyMap<string, readonly [RuleNumber, RegExp]> = new Map([
  ["kicker", ["702.33d", /\bkicked\b/]],
  ["bargain", ["702.166b", /\bbargained\b/]],
  ["gift", ["702.174k", /\bpromised\b/]],
  ["escape", ["702.138b", /\bescaped\b/]],
  ["teamwork", ["702.194b", /\busing teamwork\b/]],
  ["foretold", ["702.143c", /\bforetold\b/]],
  ["warp", ["702.185c", /\bwarped\b/]],
]);

/** Casting, costs, and what is done to spells. */
export const CASTING: Table = {
  casts: byRole({ trigger: "601.2i", cant: "601.3" }, /\bcasts?\b/),
  activates: byRole({ cant: "602.5" }, /\bactivate/),
  playsLand: byRole({ trigger: "305.1" }, /\bplays?\b/),
  cyclingAbility(_, at) {
    at.clause("702.29c", /\byou cycle this card\b/);

    at.clause("702.29f", /\bcycles? (?:a|another)\b/);
  },
  ownWay(node, at) {
    manner(node, at);
    if (node.from) at.clause("601.3", /\bmay cast\b[^.]*\bfrom\b/);
  },
  alternativeCost: manner,
  mayPlay(node, at) {
    manner(node, at);
    if (node.what !== "lands") at.clause("601.3", /\bmay (?:\w+ ){0,8}?(?:cast|play)\b/);
    if (node.what === "both") at.clause("701.18b", /\bmay (?:\w+ ){0,8}?play\b(?! (?:a )?land)/);
    if (node.what !== "spells") at.clause("305.2", /\bmay (?:\w+ ){0,8}?play\b/);
  },
  play(node, at) {
    manner(node, at);
    if (at.sort !== "static") at.clause("608.2g", /\b(?:cast|play)s? (?!this spell|an? [\w ]*spell,)/i);
  },
  ownAdditionalCost({ optional }, at) {
    const cited: readonly RuleNumber[] = optional ? ["118.8", "118.8b", "601.2b"] : ["118.8", "601.2f"];
    if (!at.clause(cited, /\badditional cost\b/) && at.isImplied && at.isOwn) at.whole(cited);
  },
  ownCostChange: costChange,
  spellCostChange: costChange,
  abilityCostChange(node, at) {
    costChange(node, at);
    at.clause("602.2b", /\bto activate\b/);
  },
  ownRestriction: ["601.3", /\bCast this spell only\b|\bcan't cast\b/],
  ownFlash: ["609.4", AS_THOUGH],
  asThoughFlash: [["609.4", "702.8a"], AS_THOUGH],
  activateAsThough: ["609.4", AS_THOUGH],
  damageAsThough: ["609.4", AS_THOUGH],
  additionalLands: [["305.2", "305.2a"], /\badditional lands?\b|\bany number of lands\b/],
  paid({ word }, at) {
    const entry = PAID.get(word.split(" ")[0] ?? "");
    if (entry) at.clause(...entry);
    if (word.startsWith("kicker {")) at.clause("702.33f", /\bkicked with\b/);
    if (word === "additional cost") at.clause("607.2i", /\badditional cost was paid\b/);
  },
  timesPaid: ["702.33d", /\bkicked\b/],
  castAtSorcerySpeed: ["307.5a", /\bsorcery couldn't have been cast\b/],
  copySpell({ cards, newTargets }, at) {
    const cue = /\bcop(?:y|ies)\b/i;
    if (!at.clause(cards ? "707.12" : "707.10", cue) && at.isImplied && at.isOwn && !cards) at.whole("707.10");
    if (newTargets) at.clause("707.10c", /\bnew targets?\b/);
  },
  copyForEach(_, at) {
    at.clause("707.10", /\bcop(?:y|ies)\b/i);
    at.clause("707.10d", /\bcould target\b/);
  },
  chooseNewTargets: ["115.7d", /\bnew targets\b/],
  changeTarget(_, at) {
    at.clause("115.7a", /\bchange the target\b/i);
    at.clause("115.7b", /\bchange a target\b/i);
  },
  targets({ only }, at) {
    at.clause(only ? "115.9c" : "115.9b", only ? /\btargets only\b/ : /\b(?:that|it) targets?\b/);
  },
  targetCount: ["115.9a", /\bwith (?:a single|one or more) targets?\b/],
  setAside({ as }, at) {
    if (as === "plotted") at.clause(["702.170c", "702.170d"], /\bplotted\b/);
    if (as === "foretold") at.clause("702.143d", /\bbecomes foretold\b/);
  },
  specialAction({ word }, at) {
    at.whole(word === "suspend" ? "116.2f" : word === "foretell" ? "116.2h" : "116.2k");
  },
};
