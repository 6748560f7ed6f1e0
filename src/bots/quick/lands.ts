import { flatMap } from "../../engine/lists.ts";
import type { Action } from "../../engine/turn/actions.ts";
import type { Sight } from "../../game/sight.ts";
import type { Characteristics } from "../../ir/card.ts";
import { kindsIn } from "../../ir/node.ts";
import { COLORS, type Color } from "../../ir/terms.ts";
import { memoized } from "../../text/memoized.ts";
import { colorsToPay, manaTypesMade } from "../card-facts.ts";
import { isLand, permanentsOf, THE_GAME } from "./worth.ts";

const colorsMade = memoized((land: Characteristics): readonly Color[] =>
  COLORS.filter((color) => manaTypesMade(land).includes(color)),
);

const entersTapped = memoized((land: Characteristics): boolean => kindsIn(land.abilities).has("entersTapped"));

/** More for each colour that the hand needs, the fewer lands already make it. */
export function gainOfColors(sight: Sight, land: Characteristics): number {
  const needed = flatMap(sight.objectsIn("hand", sight.player), (id) => colorsToPay(sight.characteristics(id)));
  const made = flatMap(permanentsOf(sight, sight.player, isLand), (id) => colorsMade(sight.characteristics(id)));
  let gain = 0;
  for (const color of colorsMade(land))
    gain += (needed.includes(color) ? 1 : 0.2) / (1 + made.filter((each) => each === color).length) ** 2;
  return gain;
}

/** A land comes before all else. One that enters tapped is best played when its mana would not be used. */
export function gainOfLand(sight: Sight, { object, face }: Action<"play">): number {
  const land = sight.card(object)?.faces[face ?? 0] ?? sight.characteristics(object);
  const mana = permanentsOf(sight, sight.player, isLand).length + 1;
  const isNeeded = sight.objectsIn("hand", sight.player).some((id) => sight.characteristics(id).manaValue === mana);
  const isAlsoSpell = !isLand(sight.characteristics(object));
  return (
    10 * THE_GAME + gainOfColors(sight, land) + (entersTapped(land) ? (isNeeded ? -1 : 1) : 0) - (isAlsoSpell ? 3 : 0)
  );
}

/** A hand of five or fewer is always kept. */
export function keepsHand(sight: Sight): boolean {
  const hand = sight.objectsIn("hand", sight.player);
  const lands = hand.filter((id) => sight.card(id)?.faces.some(isLand)).length;
  return hand.length <= 5 || (lands >= 2 && hand.length - lands >= 2);
}
