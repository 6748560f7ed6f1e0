/** Sentences that set base power and toughness (613.4b). */

import type { Amount } from "../../../ir/amount.ts";
import { modify } from "../../../ir/build.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Modification, Static } from "../../../ir/static.ts";
import {
  amount,
  type Category,
  continuous,
  duration,
  effect,
  its,
  list,
  numeral,
  objects,
  oneOf,
  type PowerToughness,
  phrase,
  powerToughness,
  rule,
  statics,
  type Text,
  t,
  worded,
  words,
} from "../../../oracle/index.ts";
import { measured } from "../../../oracle/nouns/amounts.ts";

export type Stat = "power" | "toughness";

export const stats: Category<readonly Stat[]> = words({
  power: ["power"],
  toughness: ["toughness"],
  "power and [base] toughness": ["power", "toughness"],
});

export const set = (which: readonly Stat[], value: Amount): Modification => ({
  kind: "setPowerToughness",
  ...Object.fromEntries(which.map((stat) => [stat, value])),
});

const setBoth = (size: PowerToughness): Modification => ({ kind: "setPowerToughness", ...size });

/** "That creature's power and toughness". */
export const sizeOfAnother: Category<Modification> = phrase(
  t`${oneOf(t`${its} power and toughness`, t`the power and toughness of ${objects}`)}`,
  (of) => setBoth({ power: measured({ kind: "power" }, of), toughness: measured({ kind: "toughness" }, of) }),
);

/** What follows "has" or "with": "base power and toughness 4/4", "base power 1". */
export const basePowerToughness: Category<Modification> = oneOf<Modification>(
  phrase(t`base power and [base] toughness ${powerToughness}`, setBoth),
  phrase(t`base ${stats} ${numeral}`, (which, value) => (which.length === 1 ? set(which, value) : undefined)),
  phrase(t`[base] ${stats} [each] equal to ${amount}`, set),
  t`base power and toughness equal to ${sizeOfAnother}`,
);

interface Base {
  readonly of: Selector;
  readonly which: readonly Stat[];
}

const base = oneOf<Base>(
  phrase(t`${its} base ${stats}`, (of, which) => ({ of, which })),
  phrase(t`the base ${stats} of ${objects}`, (which, of) => ({ of, which })),
);

type Value = (which: readonly Stat[]) => Modification | undefined;
const forBoth =
  (change: Modification): Value =>
  (which) =>
    which.length === 2 ? change : undefined;

const value = oneOf<Value>(
  phrase(t`${amount}`, (size) => (which) => set(which, size)),
  phrase(t`${oneOf(sizeOfAnother, phrase(t`${powerToughness}`, setBoth))}`, forBoth),
);

function changed({ of, which }: Base, to: Value): Static[] | undefined {
  const change = to(which);
  return change && modify(of, change);
}

const becomes = phrase(t`${base} [each] become(s) [equal to] ${value}`, changed);

export const baseSetting: Text = [
  rule(statics, t`${becomes}`, (effects) => effects),
  rule(effect, t`has|have ${becomes}`, (effects) => continuous(effects)),
  rule(effect, t`change(s) ${phrase(t`${base} to ${value}`, changed)}`, (effects) => continuous(effects)),
  rule(
    effect,
    t`has|have ${its} base power and toughness become ${list(worded(powerToughness), "or", 2)} ${duration}`,
    (of, sizes, lasts) => ({
      kind: "either",
      options: sizes.map(({ text, value: size }) => ({ text, effect: continuous(modify(of, setBoth(size)), lasts) })),
    }),
  ),
];
