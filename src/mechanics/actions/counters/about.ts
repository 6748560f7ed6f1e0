import type { About } from "../../../about/about.ts";
import { ifWorded } from "../../../about/about.ts";
import { has } from "../../../about/described.ts";
import type { Site } from "../../../about/site.ts";
import type { Branch } from "../../../oracle/tree.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import { KEYWORD_COUNTERS } from "./ir.ts";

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

/** The rules of a kind of counter, other than those of all counters. */
function counterRules(kind: string, at: Site): readonly RuleNumber[] {
  const keyword = KEYWORD_COUNTERS.find((each) => each === kind);
  if (keyword) return ["122.1b", ...at.face.keywordRules(keyword, keyword)];
  return /^[+-]\d+\/[+-]\d+$/.test(kind) ? ["122.1a"] : (KINDS.get(kind) ?? []);
}

/** Any record that names a kind of counter. */
function citeCounter({ counter }: Branch, at: Site): void {
  if (typeof counter !== "string") return;
  const name = counter.replace(/[^\w ]/g, "\\$&");
  at.words(["122.1", ...counterRules(counter, at)], new RegExp(`${name} counters?\\b`, "i"));
}

export const about = {
  kinds: {
    removeCounters: {
      page: ifWorded("122.1", /\bcounters?\b/),
      does: ["remove-counters"],
      cost: ({ counter }) => [counter === "energy" ? "energy" : "remove-counters"],
    },
    moveCounters: { page: "122.5", does: ["put-counters", "remove-counters"] },
    matchCounters: {
      page({ of }, at) {
        if (of === undefined) at.clause("701.10e", /\bdouble\b(?! strike)/i);
        else if (at.abilityKind === "triggered" && has(at.ability, "moves"))
          at.clause("122.8", /\b(?:its|those) counters\b/);
      },
      does: ["put-counters"],
    },
    countersPut: {
      page({ nth, byEffect }, at) {
        at.clause(
          nth === undefined ? "122.6" : ["122.6", "122.7"],
          /\bcounters? [\w ]*\bput\b|\bputs? [^.]*\bcounters?\b/,
        );
        if (byEffect && at.role === "replace") at.cite("614.16");
      },
      events: ["put-counters"],
    },
    mostCounters: { page: "704.5r", does: [] },
    keepsCounters: { page: "122.2", does: [] },
    putCounters: { does: ["put-counters"], cost: ["put-counters"] },
    putThoseKinds: { does: ["put-counters"] },
    distributeCounters: { does: ["put-counters"] },
    countersRemoved: { events: ["remove-counters"] },
  },
  withoutFacts: [
    "hasThatKind",
    "changeCounters",
    "losesCounter",
    "isFinal",
    "chooseCounterKind",
    "drawCounterKind",
    "forEachCounterKind",
  ],
  records: citeCounter,
  terms: {
    does: {
      "put-counters": ["puts counters on something, or has it enter with them", "counters"],
      "remove-counters": "removes counters",
    },
    events: {
      "put-counters": ["counters are put on something", "counters"],
      "remove-counters": "counters are removed",
    },
    cost: {
      energy: "paying {E}",
      "put-counters": "putting counters on something",
      "remove-counters": "removing counters",
    },
  },
} satisfies About;
