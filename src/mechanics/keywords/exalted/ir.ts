import type { Ability } from "../../../ir/ability.ts";
import { CREATURE, triggered } from "../../../ir/build.ts";
import { allOf } from "../../../ir/filter.ts";
import { type Selector, YOU } from "../../../ir/selector.ts";

const ATTACKER: Selector = { kind: "recall", name: "object" };

/** 702.83a */
export const EXALTED: readonly Ability[] = [
  triggered(
    {
      kind: "attacks",
      object: allOf(CREATURE, { kind: "controlledBy", player: YOU }),
      company: { of: CREATURE, comparison: "=", amount: 1 },
    },
    {
      kind: "continuous",
      effects: [{ kind: "modify", affected: ATTACKER, changes: [{ kind: "boost", power: 1, toughness: 1 }] }],
      duration: { lasts: "this turn" },
    },
  ),
];
