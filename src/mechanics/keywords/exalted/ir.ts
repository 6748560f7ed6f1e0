import type { Ability } from "../../../ir/ability.ts";
import { CREATURE, modify, recalling, triggered, YOU_CONTROL } from "../../../ir/build.ts";
import { allOf } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";

const ATTACKER: Selector = recalling("object");

/** 702.83a */
export const EXALTED: readonly Ability[] = [
  triggered(
    {
      kind: "attacks",
      object: allOf(CREATURE, YOU_CONTROL),
      company: { of: CREATURE, comparison: "=", amount: 1 },
    },
    {
      kind: "continuous",
      effects: modify(ATTACKER, { kind: "boost", power: 1, toughness: 1 }),
      duration: { lasts: "this turn" },
    },
  ),
];
