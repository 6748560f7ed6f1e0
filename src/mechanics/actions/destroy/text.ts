import { ACTOR, type Selector } from "../../../ir/selector.ts";
import { effect, factsOf, narrowed, objects, outcome, payable, rule, type Text, t } from "../../../oracle/index.ts";
import "./ir.ts";

/** What a player sacrifices is among what they control, whether or not the words say so. */
export function ownPermanents(some: Selector): Selector {
  return factsOf(some).slot ? some : narrowed(some, { kind: "controlledBy", player: ACTOR });
}

export const destroying: Text = [
  rule(effect, t`destroy(s) ${objects}`, (some) => ({ kind: "destroy", objects: some })),
  rule(effect, t`sacrifice(s) ${objects}`, (some) => ({ kind: "sacrifice", objects: ownPermanents(some) })),
  payable("sacrifice"),
  outcome("destroy", () => ({ done: "destroyed" })),
  outcome("sacrifice", () => ({ done: "sacrificed", amount: "objects" })),
];
