import type { Amount, AmountNode, Measure } from "../../../ir/amount.ts";
import { CANDIDATE, each, gain, modify, YOU_CONTROL } from "../../../ir/build.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { Modification, Static } from "../../../ir/static.ts";
import { keywordName, singular } from "../../../oracle/categories.ts";
import {
  abilities,
  action,
  amount,
  anyOf,
  bound,
  citing,
  condition,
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
  objects,
  oneOf,
  opt,
  perEach,
  phrase,
  postModifier,
  powerToughness,
  rewrite,
  rider,
  rule,
  said,
  signedPowerToughness,
  specific,
  statics,
  type Text,
  t,
  times,
  worded,
  words,
} from "../../../oracle/index.ts";
import { countOf, measured } from "../../../oracle/nouns/amounts.ts";
import { compare } from "../../../oracle/nouns/conditions.ts";
import { features, measures } from "../../../oracle/nouns/modifiers.ts";
import { canonical, hasKind, rewriteSome } from "../../../oracle/tree.ts";
import { predicates } from "../../flow/text/continuous.ts";
import { suchThat } from "../../triggers/looking-back.ts";
import { basePowerToughness, baseSetting, type Stat, set, stats } from "./bases.ts";
import { exchangingPower } from "./exchanging.ts";

type Boost = Modification<"boost">;

const scaled = ({ power, toughness }: Boost, factor: Amount): Boost => ({
  kind: "boost",
  power: times(power, factor),
  toughness: times(toughness, factor),
});

/** "For each creature you control and each creature card in your graveyard". */
const forEach = oneOf<Amount>(
  phrase(
    t`for each ${perEach} ${opt(t`and [for] each ${perEach}`)}`,
    (first, second): Amount => (second === null ? first : { kind: "sum", of: [first, second] }),
  ),
  phrase(
    t`for each ${perEach}, to a maximum of ${number}`,
    (size, most): Amount => ({
      kind: "depending",
      condition: compare(size, { comparison: ">", amount: most }),
      ifSo: most,
      otherwise: size,
    }),
  ),
  phrase(
    t`for each ${singular} you controlled as you cast ~`,
    (filter): Amount => ({ kind: "asCast", of: countOf(each(allOf(filter, YOU_CONTROL))) }),
  ),
);

/** 107.1b: an X that comes out below zero counts as zero. */
const floored = (size: Amount): Amount =>
  rewrite(size, (node) => (node.kind === "x" ? { kind: "atLeastZero", of: node } : undefined));
/** 107.1b: a difference that sets power or toughness may be negative. */
const signed = (size: Amount): Amount => (typeof size === "object" && size.kind === "atLeastZero" ? size.of : size);
const plainBoost = phrase(
  t`${signedPowerToughness}`,
  ({ power, toughness }): Boost => ({ kind: "boost", power: floored(power), toughness: floored(toughness) }),
);
const boost = oneOf(plainBoost, phrase(t`${plainBoost} ${forEach}`, scaled));

/** Multiplies the boost that the words end in. */
function lastScaled(effects: readonly Static[], factor: Amount): readonly Static[] | undefined {
  const last = effects.at(-1);
  const change = last?.kind === "modify" ? last.changes.at(-1) : undefined;
  if (last?.kind !== "modify" || change?.kind !== "boost") return undefined;
  return effects.with(-1, { ...last, changes: last.changes.with(-1, scaled(change, factor)) });
}

/** "Its power", "the power and toughness of each creature you control". */
const statsOf = oneOf(
  phrase(t`${its} ${stats}`, (of, which) => ({ of, which })),
  phrase(t`the ${stats} of ${objects}`, (which, of) => ({ of, which })),
);

function own(stat: Stat, which: readonly Stat[], factor: number): Amount {
  const measure: Measure = { kind: stat };
  return which.includes(stat) ? times(factor, measured(measure, CANDIDATE)) : 0;
}

const exactly = (kind: "basePower" | "baseToughness", size: Amount): Filter => ({
  kind: "measures",
  measure: { kind },
  comparison: "=",
  amount: size,
});

const sign = words({ "+": 1, "-": -1 });
/** "+X/+Y", as a function of the two. */
const twoVariables = phrase(
  t`${sign}x/${sign}y`,
  (first, second) =>
    ([x, y]: readonly [Amount, Amount]): Boost => ({
      kind: "boost",
      power: times(first, { kind: "atLeastZero", of: x }),
      toughness: times(second, { kind: "atLeastZero", of: y }),
    }),
);
/** In "X is that card's power and Y is its toughness", both are that card's. */
function aboutTheSame(x: Amount, y: Amount): Amount {
  const isMeasured = (size: Amount): size is AmountNode<"measured"> =>
    typeof size === "object" && size.kind === "measured";
  return isMeasured(x) && isMeasured(y) && factsOf(y.of).pronoun ? { ...y, of: x.of } : y;
}
const whereBothAre = phrase(
  t`, where x is ${amount} [,] and y is ${amount}`,
  (x, y) => [x, aboutTheSame(x, y)] as const,
);

const DOUBLING = ["701.10a", "701.10b"] as const;
const TRIPLING = ["701.11a", "701.11b"] as const;

export const powerChanges: Text = [
  baseSetting,
  rule(modification, t`get(s) ${twoVariables} ${whereBothAre}`, (boostBy, values) => [boostBy(values)]),
  rule(
    action,
    t`get(s) ${twoVariables} ${duration} ${whereBothAre}`,
    (boostBy, lasts, values) => (subject) => continuous(modify(subject, boostBy(values)), lasts),
  ),
  rule(modification, t`get(s) [an additional] ${list(boost, "and")}`, (boosts) => boosts),
  rule(action, t`${predicates} ${duration} ${forEach}`, (says, lasts, factor) => (subject) => {
    const effects = lastScaled(says(subject) ?? [], factor);
    return effects && continuous(effects, lasts);
  }),
  rule(modification, t`has|have ${basePowerToughness}`, (change) => [said(change, { lasting: true })]),

  definesCharacteristic("setPowerToughness"),
  rule(statics, t`${its} [base] ${stats} (is|are|are each) equal to ${amount}`, (of, which, value) =>
    modify(of, set(which, signed(value))),
  ),
  rule(statics, t`${its} ${stats} (is|are each) ${digits}`, (of, which, value) => modify(of, set(which, value))),
  rule(
    statics,
    t`${its} power is equal to ${amount} and its|his|her toughness is equal to that number plus ${number}`,
    (of, power, more) =>
      modify(of, { kind: "setPowerToughness", power, toughness: { kind: "sum", of: [power, more] } }),
  ),
  rule(
    statics,
    t`${its} power is equal to ${amount} and its|his|her toughness is equal to ${number} minus that number`,
    (of, power, total) =>
      modify(of, { kind: "setPowerToughness", power, toughness: { kind: "sum", of: [total, times(-1, power)] } }),
  ),
  rule(effect, t`switch(es) ${statsOf}`, ({ of, which }) =>
    which.length === 2 ? continuous(modify(of, { kind: "switchPowerToughness" })) : undefined,
  ),
  exchangingPower,

  rule(effect, t`${words({ "double(s)": 1, "triple(s)": 2 })} ${statsOf}`, (factor, { of, which }) =>
    of.kind === "choose" && !factsOf(of).plural
      ? undefined
      : continuous(
          modify(
            of,
            citing(
              { kind: "boost", power: own("power", which, factor), toughness: own("toughness", which, factor) },
              ...(factor === 1 ? DOUBLING : TRIPLING),
            ),
          ),
        ),
  ),

  rule(measure, t`base power`, () => ({ kind: "basePower" })),
  rule(measure, t`base toughness`, () => ({ kind: "baseToughness" })),
  specific(
    rule(feature, t`base power or toughness ${bound}`, (limit) =>
      anyOf(measures({ kind: "basePower" }, limit), measures({ kind: "baseToughness" }, limit)),
    ),
  ),
  rule(feature, t`base power and toughness ${powerToughness}`, ({ power, toughness }) =>
    allOf(exactly("basePower", power), exactly("baseToughness", toughness)),
  ),
  rule(feature, t`power greater than its|their base power`, () =>
    suchThat({
      kind: "compare",
      left: measured({ kind: "power" }, CANDIDATE),
      comparison: ">",
      right: measured({ kind: "basePower" }, CANDIDATE),
    }),
  ),
  rule(postModifier, t`each with ${features}`, (filter) => filter),
  rule(modification, t`get(s) twice ${plainBoost}`, (once) => [scaled(once, 2)]),
  rule(modification, t`has|have ${basePowerToughness} (and|,) ${abilities}`, (change, gained) => [
    said(change, { lasting: true }),
    gain(gained),
  ]),
  rule(action, t`has|have ${list(worded(basePowerToughness), "or", 2)}`, (options) => (subject) => ({
    kind: "either",
    options: options.map(({ text, value }) => ({ text, effect: continuous(modify(subject, value)) })),
  })),
  rule(
    modification,
    t`get(s) ${plainBoost} if it has ${keywordName}, ${plainBoost} if it has ${keywordName}, and so on for ${list(keywordName, "and")}`,
    (size, first, again, second, more) => {
      const of = [first, second, ...more].map(
        (keyword): Amount => ({
          kind: "depending",
          condition: { kind: "fits", subject: CANDIDATE, filter: { kind: "keyword", keyword } },
          ifSo: 1,
          otherwise: 0,
        }),
      );
      return canonical(size) === canonical(again) ? [scaled(size, { kind: "sum", of })] : undefined;
    },
  ),
  // Of a change of types with a base power and toughness, only those numbers are replaced.
  rule(
    rider,
    t`if ${condition}, it has base power and toughness ${digits}/${digits} until end of turn instead`,
    (test, power, toughness) => (before) => {
      const changesTypes = hasKind(before, "addTypes", "setCardTypes");
      if (before.kind !== "continuous" || before.duration.lasts !== "this turn" || !changesTypes) return undefined;
      const either = (ifSo: Amount, otherwise: Amount): Amount => ({
        kind: "depending",
        condition: test,
        ifSo,
        otherwise,
      });
      return rewriteSome(before, (node) =>
        node.kind === "setPowerToughness" && typeof node.power === "number" && typeof node.toughness === "number"
          ? { ...node, power: either(power, node.power), toughness: either(toughness, node.toughness) }
          : undefined,
      );
    },
  ),
];
