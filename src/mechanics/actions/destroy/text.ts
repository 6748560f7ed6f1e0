import type { Amount } from "../../../ir/amount.ts";
import { chooseExactly, chooseOne, controlledBy, doneBy } from "../../../ir/build.ts";
import { allOf } from "../../../ir/filter.ts";
import { ACTOR, type Selector } from "../../../ir/selector.ts";
import {
  action,
  asFilter,
  clause,
  contains,
  count,
  each,
  effect,
  factsOf,
  list,
  measure,
  narrowed,
  noun,
  objects,
  outcome,
  payable,
  perEach,
  plural,
  rider,
  rule,
  said,
  singular,
  type Text,
  t,
  times,
  worded,
} from "../../../oracle/index.ts";
import { countOf, measured, rounding } from "../../../oracle/nouns/amounts.ts";
import { measures } from "../../../oracle/nouns/modifiers.ts";
import { canonical, hasKind } from "../../../oracle/tree.ts";
import { fraction } from "../../nouns/halves/text.ts";
import { playerForbidden } from "../../replacement/text.ts";
import { BURIED, oneOfThem } from "../move/nouns.ts";
import { movingVerb } from "../zone-changes/events.ts";
import "./ir.ts";

/** What a player sacrifices is among what they control, whether or not the words say so. */
function ownPermanents(some: Selector): Selector {
  return factsOf(some).slot ? some : narrowed(some, controlledBy(ACTOR));
}

const eitherOne = noun("one or another");
const theLeast = noun("the least one");

export const destroying: Text = [
  movingVerb("destroy", (some) => ({ kind: "destroy", objects: some })),
  movingVerb("sacrifice", (some) => ({ kind: "sacrifice", objects: ownPermanents(some) })),
  payable("sacrifice"),
  rule(effect, t`sacrifice(s) a ${singular} with the greatest ${measure}`, (among, what) => {
    if (!hasKind(among, "controlledBy")) return undefined;
    const filter = allOf(among, measures(what, { comparison: "=", amount: measured(what, each(among), "greatest") }));
    return { kind: "sacrifice", objects: ownPermanents(chooseOne(filter)) };
  }),
  rule(clause, t`each ${singular} is sacrificed by its controller`, (filter) =>
    doneBy(each({ kind: "player" }), { kind: "sacrifice", objects: ownPermanents(each(filter)) }),
  ),
  outcome("destroy", () => ({ done: ["destroyed", BURIED] })),
  outcome("sacrifice", () => ({ done: ["sacrificed", BURIED], amount: "objects" })),
  rule(effect, t`sacrifice(s) ${objects} for each ${perEach}`, (some, factor) =>
    some.kind === "choose" && some.max !== "any"
      ? {
          kind: "sacrifice",
          objects: ownPermanents({ ...some, min: times(some.min, factor), max: times(some.max, factor) }),
        }
      : undefined,
  ),
  rule(effect, t`sacrifice(s) ${fraction} the ${plural} [of their choice] ${rounding}`, (by, filter, round) => {
    const size: Amount = { kind: "quotient", of: countOf(ownPermanents(each(filter))), by, round };
    return { kind: "sacrifice", objects: ownPermanents(chooseExactly(size, filter)) };
  }),
  rule(action, t`deal(s) ${count} damage to ${theLeast}`, (amount, to) => (source) => ({
    kind: "dealDamage",
    source,
    amount,
    to,
  })),
  rule(effect, t`destroy(s) ${theLeast}`, (one) => ({ kind: "destroy", objects: one })),
  rule(theLeast, t`the ${singular} with the least|lowest ${measure}`, (among, what) => {
    const least: Amount = { kind: "measured", measure: what, of: each(among), take: "least" };
    const filter = allOf(among, { kind: "measures", measure: what, comparison: "=", amount: least });
    return said<Selector>(chooseOne(filter), { plural: false });
  }),
  rule(
    playerForbidden,
    t`sacrifice ${objects}`,
    (those) => (player) =>
      factsOf(those).pronoun ? { kind: "moves", verb: "sacrifice", object: asFilter(those), player } : undefined,
  ),
  rule(effect, t`sacrifice(s) all but ${count} ${plural} [of their choice]`, (kept, filter) => {
    const size: Amount = { kind: "sum", of: [countOf(ownPermanents(each(filter))), times(-1, kept)] };
    return { kind: "sacrifice", objects: ownPermanents(chooseExactly(size, filter)) };
  }),
  rule(effect, t`destroy(s) ${list(worded(objects), "or", 2)}`, (all) =>
    all.every(({ value }) => value.kind === "each" && !factsOf(value).bare)
      ? {
          kind: "either",
          options: all.map(({ text, value }) => ({ text, effect: { kind: "destroy", objects: value } })),
        }
      : undefined,
  ),
  rule(
    rider,
    t`if two or more ${plural} are tied for least|lowest ${measure}, you choose one of them`,
    (tied, what) => (before) =>
      contains(
        before,
        (node) => node.take === "least" && canonical([node.measure, node.of]) === canonical([what, each(tied)]),
      )
        ? before
        : undefined,
  ),
  rule(effect, t`sacrifice(s) ${eitherOne}`, (one) => ({ kind: "sacrifice", objects: ownPermanents(one) })),
  rule(eitherOne, t`${list(objects, "or", 2)}`, oneOfThem),
];
