import type { Mechanic } from "../../../engine/rulebook.ts";
import type { Ability } from "../../../ir/ability.ts";
import { inOrder } from "../../../ir/effect.ts";
import { IS_SELF } from "../../../ir/filter.ts";
import { SELF } from "../../../ir/selector.ts";

const DEFEATED: readonly Ability[] = [
  {
    kind: "triggered",
    text: "Once it is defeated, exile it, and you may cast its back face for free.",
    rule: "310.12b",
    event: { kind: "countersRemoved", from: IS_SELF, counter: "defense", last: true },
    body: {
      targets: [],
      effect: inOrder(
        { kind: "move", objects: SELF, to: "exile" },
        { kind: "may", effect: { kind: "play", cards: SELF, what: "spells", manner: { cost: [], face: 1 } } },
      ),
    },
  },
];
const NONE: readonly Ability[] = [];

export const sieges = {
  hooks: {
    intrinsicAbilities: ({ types, subtypes }) =>
      subtypes.includes("Siege") && types.includes("Battle") ? DEFEATED : NONE,
  },
} satisfies Mechanic;
