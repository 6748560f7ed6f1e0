import type { Ability } from "../../../ir/ability.ts";
import { allOf } from "../../../ir/filter.ts";
import { type Selector, YOU } from "../../../ir/selector.ts";
import { triggered } from "../../casting/costs/ir.ts";
import { CREATURE } from "../../combat/attacking/ir.ts";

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
