import type { Ability } from "../../../ir/ability.ts";
import type { Manner } from "../../../ir/casting.ts";
import type { Condition } from "../../../ir/condition.ts";
import { SELF } from "../../../ir/selector.ts";
import type { Zone } from "../../../ir/terms.ts";
import { inZone, simpleKeyword, type Text } from "../../../oracle/index.ts";
import "./ir.ts";

/** A further way in which a card can be cast. */
export function wayToCast(manner: Manner, from?: readonly Zone[], condition?: Condition): Ability[] {
  return [
    {
      kind: "static",
      text: "",
      zones: [],
      effects: [{ kind: "ownWay", manner, ...(from ? { from } : {}) }],
      ...(condition ? { condition } : {}),
    },
  ];
}

export const splitCards: Text = [
  simpleKeyword(
    "fuse",
    "702.102a",
    wayToCast({ word: "fuse", face: "whole" }, undefined, { kind: "fits", subject: SELF, filter: inZone("hand") }),
  ),
  // That the half can't be cast from elsewhere is settled where a card's faces are offered.
  simpleKeyword("aftermath", "702.127a", wayToCast({ word: "aftermath", exile: "always" }, ["graveyard"])),
];
