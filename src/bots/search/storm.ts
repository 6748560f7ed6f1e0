/**
 * When a list of rituals tries to win with a spell that counts the others. No line can plan that turn, since it
 * hangs on the cards that it draws. So it is played by habit, once that habit wins in enough deals.
 */

import type { Bot } from "../../game/bot.ts";
import type { Sight } from "../../game/sight.ts";
import { lifeOf, sum } from "../quick/worth.ts";
import { needsOf } from "./deck-needs.ts";
import { withinReach } from "./habits.ts";
import { habitualAnswer, IDLE } from "./habitual-answers.ts";
import { isOwnMainPhase } from "./moments.ts";
import { purposesOf } from "./purposes.ts";
import { stormAction } from "./storm-turn.ts";

/** How many it may play to find one win. */
const DEALS = 4;
const MOST_POSITIONS = 250;

const STORMING: Bot = {
  name: "storming",
  passes: (sight) => !isOwnMainPhase(sight) || sight.objectsIn("stack").length > 0,
  act: stormAction,
  propose: stormAction,
  decide: habitualAnswer,
};

function winsInOneDeal(now: Sight): boolean {
  const game = now.bookmark()(STORMING, IDLE);
  game.playUntil(({ step }) => step === "end", MOST_POSITIONS);
  return game.sight.players[now.player]?.status === "won";
}

export function mightStorm(sight: Sight): boolean {
  if (!needsOf(sight.deckList).storms || !isOwnMainPhase(sight) || sight.objectsIn("stack").length > 0) return false;
  return withinReach(sight).some((card) => purposesOf(card).isRitual || purposesOf(card).recasts);
}

/** One win in its deals is enough if waiting would cost it a ritual, or perhaps the game. Otherwise it takes two. */
export function shouldStorm(sight: Sight): boolean {
  const attackers = sight.objectsIn("battlefield").filter((id) => sight.isHostile(id));
  const threat = sum(attackers, (id) => sight.characteristics(id).power ?? 0);
  const life = lifeOf(sight, sight.player);
  // Of several opponents, not all will attack it.
  if (threat >= life && sight.players.length === 2) return true;
  const wouldExpire = sight
    .objectsIn("exile", sight.player)
    .some((id) => sight.mayPlay(id) && purposesOf(sight.characteristics(id)).isRitual);
  const winsOnce = (): boolean => Array.from({ length: DEALS }).some(() => winsInOneDeal(sight));
  return winsOnce() && (wouldExpire || 1.5 * threat + 3 >= life || winsOnce());
}
