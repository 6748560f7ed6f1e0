/** Finds the abilities that tell one payment for a spell from another. */

import { characteristicsOf } from "../../engine/characteristics/view.ts";
import type { Game } from "../../engine/game.ts";
import type { ManaMeasure } from "../../engine/mana/enough.ts";
import type { ObjectId } from "../../engine/state/ids.ts";
import { objectOf } from "../../engine/state/read.ts";
import type { AmountNode } from "../../ir/amount.ts";
import { isKind, kindsIn, walk } from "../../ir/node.ts";
import { COLORS, type ManaType } from "../../ir/terms.ts";
import "./ir.ts";

type Spent = AmountNode<"manaSpent">;

/** The amount, given the types of the mana that fits its description. */
export function measured({ take }: Spent, types: readonly ManaType[]): number {
  if (take === "mana") return types.length;
  const counts = COLORS.map((color) => types.filter((type) => type === color).length);
  return take === "colors" ? counts.filter((count) => count > 0).length : Math.max(...counts);
}

/** Another object's text counts if it speaks of some other spell's mana, or grants an ability that does. */
function amountsIn(text: object, isOwn: boolean): Spent[] {
  const kinds = kindsIn(text);
  const found: Spent[] = [];
  if (!kinds.has("manaSpent")) return found;
  walk(text, (node) => {
    if (isKind<Spent>(node, "manaSpent") && (isOwn || node.on.kind !== "self" || kinds.has("gainAbilities")))
      found.push(node);
  });
  return found;
}

export function measuresOfManaSpent(game: Game, spell: ObjectId): ManaMeasure[] {
  const { zones, effects, delayed } = game.state;
  const others = zones.flat().filter((id) => objectOf(game, id).zone !== "library");
  const amounts = [
    ...others.flatMap((id) => characteristicsOf(game, id).abilities.flatMap((each) => amountsIn(each, id === spell))),
    ...effects.flatMap(({ node }) => amountsIn(node, false)),
    ...delayed.flatMap(({ ability }) => amountsIn(ability, false)),
  ];
  return amounts
    .filter(({ snow, source }) => !snow && !source)
    .map(
      (node) => (spent) =>
        measured(
          node,
          spent.filter((type) => node.types?.includes(type) ?? true),
        ),
    );
}
