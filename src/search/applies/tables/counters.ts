import type { Branch } from "../../../oracle/tree.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import { KEYWORD_RULES } from "../keyword-rules.ts";
import type { Site, Table } from "../site.ts";

/** The kinds of counter that have rules of their own (122.1). */
const KINDS: ReadonlyMap<string, readonly RuleNumber[]> = new Map([
  ["shield", ["122.1c"]],
  ["stun", ["122.1d"]],
  ["loyalty", ["122.1e"]],
  ["poison", ["122.1f"]],
  ["defense", ["122.1g"]],
  ["finality", ["122.1h"]],
  ["rad", ["122.1i", "728.1"]],
  ["hone", ["122.1j"]],
]);

/** 122.1b */
const KEYWORD_COUNTERS = [
  "flying",
  "first strike",
  "double strike",
  "deathtouch",
  "decayed",
  "exalted",
  "haste",
  "hexproof",
  "indestructible",
  "lifelink",
  "menace",
  "reach",
  "shadow",
  "trample",
  "vigilance",
] as const;

/** The rules of a kind of counter, other than those of all counters. */
export function counterRules(kind: string): readonly RuleNumber[] {
  const keyword = KEYWORD_COUNTERS.find((each) => each === kind);
  if (keyword) return ["122.1b", ...KEYWORD_RULES[keyword]];
  return /^[+-]\d+\/[+-]\d+$/.test(kind) ? ["122.1a"] : (KINDS.get(kind) ?? []);
}

/** Any record that names a kind of counter. */
export function citeCounter({ counter }: Branch, at: Site): void {
  if (typeof counter !== "string") return;
  const name = counter.replace(/[^\w ]/g, "\\$&");
  at.words(["122.1", ...counterRules(counter)], new RegExp(`${name} counters?\\b`, "i"));
}

const COUNTER = /\bcounters?\b/;

export const COUNTERS: Table = {
  adapt: [["701.46a", "122.1a"], /\badapt\b/i],
  bolster: [["701.39a", "122.1a"], /\bbolster\b/i],
  endure: ["701.63a", /\bendures?\b/i],
  monstrosity: [["701.37a", "701.37b", "122.1a"], /\bmonstrosity\b/i],
  monstrous: ["701.37b", /\bmonstrous\b/],
  proliferate: ["701.34a", /\bproliferates?\b/i],
  timeTravel: ["701.56a", /\btime travel\b/i],
  putCounters({ counter }, at) {
    if (counter === "+1/+1") at.clause(["701.41a", "122.1a"], /\bsupport (?:\d+|X)\b/i);
    if (counter === "-1/-1") at.clause(["701.68a", "122.1a"], /\bblights? (?:\d+|X)\b/i);
  },
  removeCounters: ["122.1", COUNTER],
  moveCounters: ["122.5", /\bmove\b/i],
  matchCounters({ of }, at) {
    if (of === undefined) at.clause("701.10e", /\bdouble\b(?! strike)/i);
    else if (at.sort === "triggered" && at.says(/\b(?:dies|leaves the battlefield)\b/))
      at.clause("122.8", /\b(?:its|those) counters\b/);
  },
  countersPut({ nth, byEffect }, at) {
    at.clause(nth === undefined ? "122.6" : ["122.6", "122.7"], /\bcounters? [\w ]*\bput\b|\bputs? [^.]*\bcounters?\b/);
    if (byEffect && at.role === "replace") at.clause("614.16", /\ban effect would\b/);
  },
  entersWithCounters: ["122.6", /\b(?:enters?|escapes) [^.]*?with [^.]*?\bcounters?\b/],
};
