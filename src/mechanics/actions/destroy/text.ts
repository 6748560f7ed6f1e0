import { type Amount } from "../../../ir/amount.ts";
import { BURIED } from "../move/nouns.ts";
import { ACTOR, type Selector } from "../../../ir/selector.ts";
import { effect, factsOf, narrowed, objects, outcome, payable, rule, type Text, t, perEach, times, plural, each, words } from "../../../oracle/index.ts";
import "./ir.ts";

/** What a player sacrifices is among what they control, whether or not the words say so. */
export function ownPermanents(some: Selector): Selector {
  return factsOf(some).slot ? some : narrowed(some, { kind: "controlledBy", player: ACTOR });
}

const share = words({ "half [of]": 2, "a third of": 3 });
const rounding = words({ "rounded up": "up", "rounded down": "down" });

export const destroying: Text = [
  rule(effect, t`destroy(s) ${objects}`, (some) => ({ kind: "destroy", objects: some })),
  rule(effect, t`sacrifice(s) ${objects}`, (some) => ({ kind: "sacrifice", objects: ownPermanents(some) })),
  payable("sacrifice"),
  outcome("destroy", () => ({ done: ["destroyed", BURIED] })),
  outcome("sacrifice", () => ({ done: ["sacrificed", BURIED], amount: "objects" })),
  rule(effect, t`sacrifice(s) ${objects} for each ${perEach}`, (some, factor) =>
    some.kind === "choose" && some.max !== "any"
      ? { kind: "sacrifice", objects: ownPermanents({ ...some, min: times(some.min, factor), max: times(some.max, factor) }) }
      : undefined,
  ),
  rule(effect, t`sacrifice(s) ${share} the ${plural} [of their choice] [,] ${rounding}`, (by, filter, round) => {
    const size: Amount = { kind: "quotient", of: { kind: "count", of: ownPermanents(each(filter)) }, by, round };
    return { kind: "sacrifice", objects: ownPermanents({ kind: "choose", filter, min: size, max: size }) };
  }),
];
