/**
 * Quick proofs that a card can't be cast or an ability activated (for the time, the mana, or want of a choice), and that
 * a plain card can. Whatever they leave open gets the full test. Of the turn they read nothing but whether it is the time
 * for a sorcery.
 */

import type { ActivatedAbility } from "../../ir/ability.ts";
import { hasKeyword } from "../characteristics/abilities.ts";
import { firstThatFits } from "../characteristics/evaluate/fits.ts";
import { isSorceryTime } from "../characteristics/sorcery-timing.ts";
import { characteristicsOf, hasType, possiblyInForce } from "../characteristics/view.ts";
import { contextFor } from "../context.ts";
import type { Game } from "../game.ts";
import { mightPay, surelyPays } from "../mana/bound.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { NO_MARKS } from "../state/object.ts";
import { objectOf } from "../state/read.ts";
import { looksTurnOn } from "./departure.ts";
import type { Choice } from "./least.ts";
import { leastOf, leastOfAbility } from "./least.ts";
import type { Leeway } from "./leeway.ts";

function canAllBeMade(game: Game, player: PlayerId, source: ObjectId, choices: readonly Choice[]): boolean {
  if (choices.length === 0) return true;
  const ctx = contextFor(game, source, player, null);
  return choices.every(({ filter, count }) => {
    let left = count;
    return firstThatFits(ctx, filter, () => --left === 0) !== undefined;
  });
}

/** Whether the card can be cast. Undefined if only the full test can tell. */
export function quickVerdict(
  game: Game,
  player: PlayerId,
  id: ObjectId,
  leeway: Leeway,
  isSorceryTime: boolean,
): boolean | undefined {
  const object = objectOf(game, id);
  const { card, zone, marks, baseline } = object;
  if (!card || characteristicsOf(game, id).abilities !== baseline.characteristics.abilities) return undefined;
  const isAtHand = zone === "hand" || zone === "command";
  // The rules' own permissions, other than a commander's, are for cards that are marked.
  const isMarked = !isAtHand && marks !== NO_MARKS;
  if (isMarked && game.rules.hooks.permissions.some((hook) => hook(game, player, id, "spells").length > 0))
    return undefined;
  for (const { isInstant, need, choices, from, isAll } of leastOf(card)) {
    if (!(from ? from.includes(zone) : isAtHand || leeway.ofZone)) continue;
    const isTime = isInstant || isSorceryTime;
    if (!isTime && !leeway.ofTime) continue;
    const isAffordable = mightPay(game, player, need, leeway.discount);
    if (isAffordable && choices.length > 0 && looksTurnOn(game, zone)) return undefined;
    const isMet = isAffordable && canAllBeMade(game, player, id, choices);
    if (!isMet && !leeway.ofCost) continue;
    const isPlain =
      isAll && card.faces.length === 1 && zone === "hand" && object.owner === player && object.nature === "card";
    const isFree = leeway.isUnhindered && (leeway.mayTargetAnything || choices.length === 0);
    return isMet && isTime && isPlain && isFree && surelyPays(game, player, need) ? true : undefined;
  }
  return false;
}

export function mightActivate(game: Game, player: PlayerId, id: ObjectId, ability: ActivatedAbility): boolean {
  const { taps, isSlow, need, choices } = leastOfAbility(ability);
  const { tapped, summoningSick } = objectOf(game, id);
  if (taps && tapped) return false;
  // 302.6
  const isSick = taps && summoningSick && hasType(game, id, "Creature") && !hasKeyword(game, id, "haste");
  if (isSick && possiblyInForce(game, "activateAsThough").length === 0) return false;
  if (isSlow && !isSorceryTime(game, player) && possiblyInForce(game, "activateAsThough").length === 0) return false;
  const isAffordable = mightPay(game, player, need) || possiblyInForce(game, "abilityCostChange").length > 0;
  return isAffordable && canAllBeMade(game, player, id, choices);
}
