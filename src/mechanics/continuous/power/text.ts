import type { Amount, Measure } from "../../../ir/amount.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Modification, Static } from "../../../ir/static.ts";
import {
  action,
  amount,
  type Category,
  continuous,
  definesCharacteristic,
  digits,
  duration,
  effect,
  factsOf,
  feature,
  its,
  list,
  measure,
  modification,
  number,
  numeral,
  objects,
  oneOf,
  opt,
  perEach,
  phrase,
  powerToughness,
  rule,
  signedPowerToughness,
  statics,
  type Text,
  t,
  times,
  words,
} from "../../../oracle/index.ts";
import { predicates } from "../../flow/text/continuous.ts";

type Stat = "power" | "toughness";
type Boost = Modification<"boost">;

const stats: Category<readonly Stat[]> = words({
  power: ["power"],
  toughness: ["toughness"],
  "power and [base] toughness": ["power", "toughness"],
});

const set = (which: readonly Stat[], value: Amount): Modification => ({
  kind: "setPowerToughness",
  ...Object.fromEntries(which.map((stat) => [stat, value])),
});

const scaled = ({ power, toughness }: Boost, factor: Amount): Boost => ({
  kind: "boost",
  power: times(power, factor),
  toughness: times(toughness, factor),
});

/** "For each creature you control and each creature card in your graveyard". */
const forEach = phrase(
  t`for each ${perEach} ${opt(t`and [for] each ${perEach}`)}`,
  (first, second): Amount => (second === null ? first : { kind: "sum", of: [first, second] }),
);

const plainBoost = phrase(t`${signedPowerToughness}`, (size): Boost => ({ kind: "boost", ...size }));
const boost = oneOf(plainBoost, phrase(t`${plainBoost} ${forEach}`, scaled));

/** Multiplies the boost that the words end in. */
function lastScaled(effects: readonly Static[], factor: Amount): readonly Static[] | undefined {
  const last = effects.at(-1);
  const change = last?.kind === "modify" ? last.changes.at(-1) : undefined;
  if (last?.kind !== "modify" || change?.kind !== "boost") return undefined;
  return effects.with(-1, { ...last, changes: last.changes.with(-1, scaled(change, factor)) });
}

const modify = (affected: Selector, ...changes: Modification[]): Static[] => [{ kind: "modify", affected, changes }];

/** "Its power", "the power and toughness of each creature you control". */
const statsOf = oneOf(
  phrase(t`${its} ${stats}`, (of, which) => ({ of, which })),
  phrase(t`the ${stats} of ${objects}`, (which, of) => ({ of, which })),
);

function own(stat: Stat, which: readonly Stat[], factor: number): Amount {
  const measure: Measure = { kind: stat };
  return which.includes(stat)
    ? times(factor, { kind: "measured", measure, of: { kind: "candidate" }, take: "total" })
    : 0;
}

/** What follows "has" or "with": "base power and toughness 4/4", "base power 1". */
export const basePowerToughness: Category<Modification> = oneOf<Modification>(
  phrase(t`base power and [base] toughness ${powerToughness}`, (size) => ({ kind: "setPowerToughness", ...size })),
  phrase(t`base ${stats} ${numeral}`, (which, value) => (which.length === 1 ? set(which, value) : undefined)),
  phrase(t`[base] ${stats} [each] equal to ${amount}`, set),
);

const exactly = (kind: "basePower" | "baseToughness", size: Amount): Filter => ({
  kind: "measures",
  measure: { kind },
  comparison: "=",
  amount: size,
});

export const powerChanges: Text = [
  rule(modification, t`get(s) [an additional] ${list(boost, "and")}`, (boosts) => boosts),
  rule(action, t`${predicates} ${duration} ${forEach}`, (says, lasts, factor) => (subject) => {
    const effects = lastScaled(says(subject) ?? [], factor);
    return effects && continuous(effects, lasts);
  }),
  rule(modification, t`has|have ${basePowerToughness}`, (change) => [change]),

  definesCharacteristic("setPowerToughness"),
  rule(statics, t`${its} ${stats} (is|are|are each) equal to ${amount}`, (of, which, value) =>
    modify(of, set(which, value)),
  ),
  rule(statics, t`${its} ${stats} (is|are each) ${digits}`, (of, which, value) => modify(of, set(which, value))),
  rule(
    statics,
    t`${its} power is equal to ${amount} and its|his|her toughness is equal to that number plus ${number}`,
    (of, power, more) =>
      modify(of, { kind: "setPowerToughness", power, toughness: { kind: "sum", of: [power, more] } }),
  ),
  rule(statics, t`${its} base ${stats} [each] become(s) equal to ${amount}`, (of, which, value) =>
    modify(of, set(which, value)),
  ),
  rule(statics, t`${its} base power and toughness become ${powerToughness}`, (of, size) =>
    modify(of, { kind: "setPowerToughness", ...size }),
  ),
  rule(effect, t`change(s) ${its} base ${stats} to ${amount}`, (of, which, value) =>
    continuous(modify(of, set(which, value))),
  ),
  rule(effect, t`switch(es) ${statsOf}`, ({ of, which }) =>
    which.length === 2 ? continuous(modify(of, { kind: "switchPowerToughness" })) : undefined,
  ),
  // 701.10b, 701.11b
  rule(effect, t`${words({ "double(s)": 1, "triple(s)": 2 })} ${statsOf}`, (factor, { of, which }) =>
    of.kind === "choose" && !factsOf(of).plural
      ? undefined
      : continuous(
          modify(of, { kind: "boost", power: own("power", which, factor), toughness: own("toughness", which, factor) }),
        ),
  ),

  rule(measure, t`base power`, () => ({ kind: "basePower" })),
  rule(measure, t`base toughness`, () => ({ kind: "baseToughness" })),
  rule(feature, t`base power and toughness ${powerToughness}`, ({ power, toughness }) =>
    allOf(exactly("basePower", power), exactly("baseToughness", toughness)),
  ),
];
