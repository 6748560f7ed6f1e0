import type { Amount } from "../../../ir/amount.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Zone } from "../../../ir/terms.ts";
import type { KeywordAction } from "../keyword-action/ir.ts";

/** Some of the counters that are on something. Without `counter` they are of any kinds. */
export interface SomeCounters {
  readonly counter?: string;
  readonly amount: Amount | "all";
  /** The player picks a number from this up to `amount`. */
  readonly least?: number;
}

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** With `least`, the player picks a number from that up to `amount`. A cost is no effect (614.16). */
    putCounters: {
      on: Selector;
      counter: string;
      amount: Amount;
      least?: number;
      asCost?: true;
      action?: KeywordAction;
      /** It gives no more than would bring the counters of that kind to this many. */
      upToTotal?: number;
    };
    /** Among targets, by the shares that were announced (601.2d). */
    distributeCounters: { among: Selector; counter: string; amount: Amount };
    /** From each, or with `among` from all of them taken together. */
    removeCounters: SomeCounters & { from: Selector; among?: true };
    /** 122.5 */
    moveCounters: SomeCounters & {
      from: Selector;
      to: Selector /** One of each kind that the recipient lacks. */;
      ofLackingKinds?: true;
    };
    /** The actor picks a kind that is on those, which is then `THAT_KIND`. Its amount is 1 if there was any. */
    chooseCounterKind: { on: Selector };
    /** The same, at random, among the kinds that those lack. */
    drawCounterKind: { lackedBy: Selector; kinds: readonly string[] };
    /** One of each kind that the trigger event was about, which `kinds` recalls. */
    putThoseKinds: { on: Selector; kinds: Amount };
    /** At once for each kind that is on those, as `THAT_KIND`. */
    forEachCounterKind: { on: Selector; effect: Effect };
    /** As many of each kind as `of` has or last had (122.8). Without `of`, each doubles its own (701.10e). */
    matchCounters: { on: Selector; of?: Selector; counter?: string; oneOfEach?: true };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /**
     * 122.6. With `singly` each counter is an event, and with `nth` it is the one that makes that many (122.7).
     * Fills `object`, `player` with who puts them, and `amount`.
     */
    countersPut: {
      on: Filter;
      counter?: string;
      player?: Filter;
      byEffect?: true;
      /** The spell or ability that puts them. */
      cause?: Filter;
      singly?: true;
      nth?: number;
    };
    /** Fills `object` and `amount`. */
    countersRemoved: { from: Filter; player?: Filter; counter?: string; singly?: true; last?: true };
  }
}

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** An exception to 122.2: the source keeps its counters as it moves, unless it goes to one of these zones. */
    keepsCounters: { exceptTo: readonly Zone[] };
    /** 704.5r: the source can't have more than this many. */
    mostCounters: { counter: string; most: number };
  }
  interface ReplacementKinds {
    /** This many of the same kind are put on in their place. */
    changeCounters: { amount: Amount };
    /** A counter is removed from the source instead (122.1c, 122.1d). */
    losesCounter: { counter: string };
    /** 122.1h */
    isFinal: NoFields;
  }
}

/** In place of a kind of counter: the one that was chosen, or that a "for each kind" has come to. */
export const THAT_KIND = "that kind of";

/** 122.1b */
export const KEYWORD_COUNTERS = [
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

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** It has a counter of `THAT_KIND`. `chosen` is 1 if there is such a kind. */
    hasThatKind: { chosen: Amount };
  }
}
