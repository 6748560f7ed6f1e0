import type { Ability } from "../../../ir/ability.ts";
import { atLeast, IS_YOU, YOU_OWN } from "../../../ir/build.ts";
import { inOrder } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import { defineKeyword, digits, each, inZone, type Text, t } from "../../../oracle/index.ts";
import { countOf } from "../../../oracle/nouns/amounts.ts";
import { outOfGraveyard } from "../shared/graveyard-text.ts";

function dredge(count: number): Ability {
  const library = each(allOf(inZone("library"), YOU_OWN));
  return {
    kind: "static",
    text: "",
    zones: ["graveyard"],
    effects: [
      {
        kind: "replace",
        event: { kind: "draws", player: IS_YOU },
        optional: true,
        // 702.52b
        condition: atLeast(count, countOf(library)),
        with: { kind: "instead", effect: inOrder({ kind: "mill", count }, outOfGraveyard("hand")) },
      },
    ],
  };
}

export const dredgeText: Text = defineKeyword("dredge", ["702.52a", "702.52b"], t`dredge ${digits}`, (count) => [
  dredge(count),
]);
