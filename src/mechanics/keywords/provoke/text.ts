import type { Ability } from "../../../ir/ability.ts";
import { CREATURE, controlledBy, whenever } from "../../../ir/build.ts";
import { inOrder } from "../../../ir/effect.ts";
import { allOf, IS_SELF } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import { continuous, simpleKeyword, type Text } from "../../../oracle/index.ts";
import { ATTACKS } from "../../casting/costs/ir.ts";
import { DEFENDING_PLAYER } from "../../combat/attacking/ir.ts";

const PROVOKED: Selector = { kind: "target", slot: 0 };

const PROVOKE: Ability = whenever(ATTACKS, {
  targets: [{ filter: allOf(CREATURE, controlledBy(DEFENDING_PLAYER)), min: 1, max: 1 }],
  effect: {
    kind: "may",
    effect: inOrder(
      continuous([{ kind: "mustBlock", affected: PROVOKED, attacker: IS_SELF }], { lasts: "this combat" }),
      { kind: "untap", what: PROVOKED },
    ),
  },
});

export const provoke: Text = simpleKeyword("provoke", "702.39a", [PROVOKE]);
