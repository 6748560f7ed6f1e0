import type { Ability } from "../../../ir/ability.ts";
import { ofType, triggered, when, YOU_OWN } from "../../../ir/build.ts";
import type { Cost } from "../../../ir/cost.ts";
import { inOrder } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import { defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { outOfGraveyard } from "../shared/graveyard-text.ts";

function recover(cost: Cost): Ability {
  const creature = allOf(ofType("Creature"), YOU_OWN);
  const effect = inOrder(
    { kind: "remember", name: "paid", effect: { kind: "may", effect: { kind: "pay", cost } } },
    when({ kind: "did", name: "paid" }, outOfGraveyard("hand"), outOfGraveyard("exile")),
  );
  return triggered({ kind: "moves", object: creature, from: ["battlefield"], to: ["graveyard"] }, effect, {
    zones: ["graveyard"],
  });
}

export const recoverText: Text = defineKeyword("recover", "702.59a", t`recover ${keywordCost}`, (cost) => [
  recover(cost),
]);
