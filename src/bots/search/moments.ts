/** When the searching bot considers acting at all. */

import type { Sight } from "../../game/sight.ts";
import { type Moment as QuickMoment, momentOf as quickMomentOf } from "../quick/act.ts";
import { isLand } from "../quick/worth.ts";
import { purposesOf } from "./purposes.ts";
import { mentions } from "./reading.ts";

/** `own ability` is one of its own on the stack that is about to untap, move or sacrifice what it has. */
export type Moment = QuickMoment | "own ability";

export const isOwnMainPhase = ({ turn, player }: Sight): boolean =>
  turn.active === player && (turn.step === "main1" || turn.step === "main2");

export function momentOf(sight: Sight): Moment | undefined {
  const top = sight.objectsIn("stack").at(-1);
  if (top === undefined || sight.isHostile(top) || sight.isInLongCascade) return quickMomentOf(sight);
  const touchesOwn = sight
    .instructions(top)
    .some((part) => mentions(part, "untap", "sacrifice") || (mentions(part, "move") && mentions(part, "controlledBy")));
  return touchesOwn && isOwnMainPhase(sight) ? "own ability" : undefined;
}

/** Lands that are about to untap or leave are tapped first, and a sacrifice for mana can be wanted for the death alone. */
export function floatsMana(sight: Sight): boolean {
  if (!isOwnMainPhase(sight)) return false;
  const own = sight.objectsIn("battlefield").filter((id) => sight.holder(id) === sight.player);
  if (sight.objectsIn("stack").length > 0) return landsToTap(sight, own).length > 0;
  const purposes = own.map((id) => purposesOf(sight.characteristics(id)));
  return (
    purposes.some(({ isSacrificedForMana }) => isSacrificedForMana) && purposes.some(({ seesDeaths }) => seesDeaths)
  );
}

export function landsToTap(sight: Sight, among: readonly number[]): number[] {
  const top = sight.objectsIn("stack").at(-1);
  const parts = top === undefined || sight.isHostile(top) ? [] : sight.instructions(top);
  const takesAny = parts.some((part) => mentions(part, "sacrifice") && mentions(part, "search"));
  if (!takesAny && !parts.some((part) => mentions(part, "untap", "controlledBy"))) return [];
  return among.filter((id) => {
    const { tapped, summoningSick, zone } = sight.status(id);
    // One that has just entered is the likeliest to be meant.
    const card = sight.characteristics(id);
    return (
      zone === "battlefield" &&
      !tapped &&
      (takesAny || (summoningSick && !purposesOf(card).tapsForMore)) &&
      isLand(card)
    );
  });
}
