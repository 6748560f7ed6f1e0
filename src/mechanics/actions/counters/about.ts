import type { About } from "../../../about/about.ts";
import { has } from "../../../about/described.ts";
import type { Site } from "../../../about/site.ts";
import { boostOfCounter } from "../../../ir/terms.ts";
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
  if (keyword) return ["122.1b", ...at.face.keywordRules(keyword)];
  return boostOfCounter(kind) ? ["122.1a"] : (KINDS.get(kind) ?? []);
}

/** Any record that names a kind of counter. */
function citeCounter({ counter }: Branch, at: Site): void {
  // Energy is written as a symbol, which has its own rule.
  if (typeof counter !== "string" || counter === "energy") return;
  at.cite(["122.1", ...counterRules(counter, at)]);
}

export const about = {
  kinds: {
    removeCounters: {
      page: ({ counter }, at) => counter !== "energy" && at.cite("122.1"),
      does: ["remove-counters"],
      cost: ({ counter }) => [counter === "energy" ? "energy" : "remove-counters"],
    },
    moveCounters: { page: "122.5", does: ["put-counters", "remove-counters"] },
    matchCounters: {
      page({ of }, at) {
        if (of !== undefined && at.abilityKind === "triggered" && has(at.ability, "moves")) at.cite("122.8");
      },
      does: ["put-counters"],
    },
    countersPut: {
      page({ nth, byEffect }, at) {
        at.cite(nth === undefined ? "122.6" : ["122.6", "122.7"]);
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
