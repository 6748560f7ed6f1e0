import type { Pattern } from "../../../ir/pattern.ts";
import type { KeywordAction } from "../../../mechanics/actions/keyword-action/ir.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import { isSelf } from "../described.ts";
import type { Cited } from "../findings.ts";
import type { Entry, Role, Site, Table } from "../site.ts";

/** Rules that depend on what the ability does with the event. */
export const byRole =
  (rules: Partial<Record<Role, Cited>>, cue: RegExp): Entry<unknown> =>
  (_, at) => {
    const cited = rules[at.role];
    if (cited) at.clause(cited, cue);
  };

export const onTrigger = (cited: Cited, cue: RegExp): Entry<unknown> => byRole({ trigger: cited }, cue);

function moves({ from, to, verb, object }: Pattern<"moves">, at: Site): void {
  const leaves = from?.length === 1 && from[0] === "battlefield";
  if (leaves && to?.includes("graveyard")) at.clause("700.4", /\b(?:dies?|died|dying)\b/);
  if (verb === "counter" && at.role === "cant")
    at.clause(isSelf(object) ? ["701.6a", "113.6g"] : "701.6a", /\bcountered\b/);
  if (at.role !== "trigger") return;
  if (verb === "sacrifice") at.clause(["603.10a", "701.21a"], /\bsacrific/);
  else if (verb === "discard") {
    at.clause("701.9a", /\bdiscard/);
    at.clause("702.29d", /\bcycles? or discards?\b/);
  } else if (verb === "mill") at.clause("701.17a", /\bmill/);
  else if (verb === "counter") at.clause(["603.10e", "701.6a"], /\bcounter/);
  else if (leaves) {
    const cited = ["603.6c", "603.10a"] as const;
    if (!at.clause(cited, /\b(?:dies?|leaves? the battlefield|from the battlefield)\b/) && at.isImplied && at.isOwn)
      at.whole(cited);
  } else if (from?.length === 1 && from[0] === "graveyard") at.clause("603.10a", /\bgraveyard\b/);
  else at.clause("603.6", /\b(?:is|are) (?:put into|exiled|returned)\b/);
}

function stepBegins({ steps }: Pattern<"stepBegins">, at: Site): void {
  if (at.role !== "trigger") return;
  at.clause("603.2b", /\bat the beginning of\b/i);
  if (steps.includes("upkeep")) at.clause("503.1a", /\bbeginning of [^.,]*\bupkeep\b/);
  if (steps.includes("end-combat")) at.clause("511.2", /\bat end of combat\b/i);
  if (steps.length === 1 && steps[0]?.startsWith("main")) {
    at.clause("505.1a", /\b(?:pre|post)combat main phase/);
    at.clause("505.1b", /\b(?:first|second) main phase/);
  }
}

const ACTION_TRIGGERS: Partial<Record<KeywordAction, RuleNumber>> = {
  scry: "701.22d",
  surveil: "701.25d",
  investigate: "701.16a",
  explore: "701.44b",
  connive: "701.50f",
  amass: "701.47b",
  airbend: "701.65b",
  discover: "701.57b",
  earthbend: "701.66b",
  forage: "701.61a",
  "collect evidence": "701.59a",
};

const DRAW = /\bdraws?\b/;

/** Patterns of events, other than those of combat, mana and counters. */
export const EVENTS: Table = {
  enters(_, at) {
    if (at.role === "trigger" && !at.clause("603.6a", /\benters?\b/) && at.isImplied && at.isOwn) at.whole("603.6a");
    if (at.role === "cant") at.clause("614.17d", /\bcan't enter\b/);
  },
  moves,
  stepBegins,
  oneOrMore: onTrigger("603.2c", /\bone or more\b/),
  state(_, at) {
    if (!at.isImplied) at.clause("603.8", /\bwhen(?:ever)?\b/i);
  },
  becomesTapped: onTrigger("603.2e", /\bbecomes? tapped\b/),
  becomesUntapped: onTrigger("603.2e", /\bbecomes? untapped\b/),
  becomesAttached: onTrigger("603.2e", /\bbecomes? attached\b/),
  becomesUnattached: onTrigger(["603.10c", "701.3d"], /\bbecomes? unattached\b/),
  losesControl: onTrigger("603.10d", /\bloses? control\b/),
  losesGame: onTrigger(["603.9", "603.10f"], /\bloses? the game\b/),
  phases({ way }, at) {
    if (at.role === "trigger") at.clause(way === "out" ? "603.10b" : "702.26c", /\bphases? (?:in|out)\b/);
  },
  gainsLife: byRole(
    { trigger: "119.9", replace: "119.10", cant: "119.7" },
    /\bgains? (?:or lose )?life\b|\bcan't change\b/,
  ),
  losesLife: byRole({ cant: "119.8" }, /\bcan't (?:change|lose life)\b/),
  draws(_, at) {
    if (at.role === "trigger") at.clause(["121.1", "121.2", "121.5"], DRAW);
    if (at.role === "replace") at.clause(["121.6", "614.11"], /\bwould draw\b/);
    if (at.role === "cant") at.clause("121.2b", /\bcan't draw more than one\b/);
  },
  damage({ combat }, at) {
    if (at.role === "trigger")
      at.clause(combat ? ["510.2", "510.3a"] : "120.4b", /\b(?:deals?|dealt)\b[^.,]*\bdamage\b/);
  },
  excessDamage: ["120.10", /\bexcess\b/],
  damagePrevented: onTrigger("615.13", /\bprevented\b/),
  creates(_, at) {
    if (at.role !== "replace") return;
    at.clause("701.7b", /\bcreated?\b/);
    at.clause("614.16", /\ban effect would create\b/);
  },
  takesAction({ action }, at) {
    const rule =
      action === "proliferate"
        ? "701.34a"
        : action === "exert"
          ? "701.43a"
          : at.role === "trigger" && ACTION_TRIGGERS[action];
    if (rule) at.clause(rule, new RegExp(`\\b${action.slice(0, -1)}`));
  },
  counterAction({ action }, at) {
    at.clause(action === "evolve" ? "702.100b" : "701.37b", /\b(?:evolves|monstrous)\b/);
  },
  chapter(_, at) {
    at.words(["714.2b", "714.3c", "714.4"], /^[IVX]+(?:, [IVX]+)*(?= —)/);
    at.words("714.2c", /^[IVX]+(?:, [IVX]+)+(?= —)/);
  },
  clashes: [["701.30a", "701.30d"], /\bclash\b/],
  commitsCrime: ["700.13", /\bcrime\b/],
  completesDungeon: ["309.7", /\bdungeon\b/],
  expends: ["700.14", /\bexpend\b/],
  exploits: ["702.110b", /\bexploits\b/],
  fights: ["701.14a", /\bfights?\b/],
  flipsCoin: ["705.2", /\bflip\b/],
  fullyUnlocks: ["709.5i", /\bfully unlock\b/],
  mutates: ["702.140d", /\bmutates\b/],
  rollsDie: ["706.2", /\broll\b/],
  searches: ["701.23a", /\bsearch/],
  shuffles: onTrigger("701.24a", /\bshuffle/),
  tempted: onTrigger("701.54d", /\bRing tempts\b/),
  timeOfDayChanges: ["731.1a", /\b(?:day|night) becomes\b/],
  transforms: onTrigger("701.27e", /\btransforms into\b/),
  turnedFaceUp: onTrigger("708.8", /\bface up\b/),
  unlocksThisDoor: ["709.5h", /\bunlock this door\b/],
  triggersAgain: ["603.2d", /\badditional time\b/],
};
