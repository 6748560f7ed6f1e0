import type { Ability } from "../../../ir/ability.ts";
import { CREATURE, chooseOne, recalling, YOU_CONTROL } from "../../../ir/build.ts";
import type { Cost } from "../../../ir/cost.ts";
import { allOf } from "../../../ir/filter.ts";
import { SELF, type Selector } from "../../../ir/selector.ts";
import type { Zone } from "../../../ir/terms.ts";

const UNBLOCKED: Selector = {
  kind: "bind",
  name: "returned",
  of: chooseOne(allOf(CREATURE, YOU_CONTROL, { kind: "blocked", blocked: false })),
};

/** 702.49a, 702.49c */
export const ninjutsuFrom = (zones: readonly Zone[], cost: Cost): Ability[] => [
  {
    kind: "activated",
    text: "",
    zones,
    cost: [
      ...cost,
      { kind: "action", effect: { kind: "reveal", objects: SELF } },
      { kind: "action", effect: { kind: "move", objects: UNBLOCKED, to: "hand" } },
    ],
    body: {
      targets: [],
      effect: {
        kind: "move",
        objects: SELF,
        to: "battlefield",
        tapped: true,
        attacking: { kind: "attackedBy", attacker: recalling("returned") },
      },
    },
  },
];
