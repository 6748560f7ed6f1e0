/** Whether to keep a hand. One with an odd share of lands is played out alone, since the deck may want just that. */

import type { Bot } from "../../game/bot.ts";
import { isMulligan } from "../../game/questions.ts";
import type { Sight } from "../../game/sight.ts";
import { COLORS } from "../../ir/terms.ts";
import { colorsToPay, manaTypesMade, searchesForLand } from "../card-facts.ts";

import { isLand, permanentsOf, sum } from "../quick/worth.ts";
import { habitualAction, NO_RESOLUTIONS } from "./habits.ts";
import { habitualAnswer, IDLE } from "./habitual-answers.ts";
import { isOwnMainPhase } from "./moments.ts";
import { purposesOf } from "./purposes.ts";

const DEALS = 8;
const MOST_POSITIONS = 150;
const SMALLEST_HAND = 5;

/** It keeps whatever it holds. */
const keeping = (bot: Bot): Bot => ({
  ...bot,
  decide: (sight, decision) => (isMulligan(decision) ? decision.assumed : bot.decide(sight, decision)),
});

const ALONE = keeping({
  name: "alone",
  passes: (sight) => !isOwnMainPhase(sight) || sight.turn.step !== "main1" || sight.objectsIn("stack").length > 0,
  act: (sight, actions) => habitualAction(sight, actions, NO_RESOLUTIONS),
  decide: habitualAnswer,
});

/** The mana that the hand has come to after its first turns, in one deal. */
function manaLater(now: Sight, turns: number): number {
  const game = now.bookmark()(ALONE, keeping(IDLE));
  const { sight } = game;
  game.playUntil(({ number }) => number > turns * now.players.length, MOST_POSITIONS);
  return permanentsOf(sight, sight.player, (card) => isLand(card) || purposesOf(card).mana > 0).length;
}

/** Whether it has the colours for some spell, and all but one of the lands. */
function hasEarlyPlay(sight: Sight, lands: number): boolean {
  const faces = sight.objectsIn("hand", sight.player).flatMap((id) => sight.card(id)?.faces ?? []);
  const colors = faces.filter(isLand).flatMap((land) => (searchesForLand(land) ? COLORS : manaTypesMade(land)));
  return faces.some(
    (card) =>
      !isLand(card) && card.manaValue <= lands + 1 && colorsToPay(card).every((color) => colors.includes(color)),
  );
}

export function keepsHand(sight: Sight): boolean {
  const hand = sight.objectsIn("hand", sight.player);
  const lands = hand.filter((id) => sight.card(id)?.faces.some(isLand)).length;
  if (hand.length <= SMALLEST_HAND) return true;
  if (lands >= 2) return hand.length - lands >= 2 && (hand.length <= SMALLEST_HAND + 1 || hasEarlyPlay(sight, lands));
  // The smaller the hand, the less there is to gain from another.
  const [turns, share] = hand.length > SMALLEST_HAND + 1 ? [2, 0.85] : [3, 0.5];
  const getsGoing = sum(Array.from({ length: DEALS }), () => Number(manaLater(sight, turns) >= 2));
  return getsGoing / DEALS >= share;
}
