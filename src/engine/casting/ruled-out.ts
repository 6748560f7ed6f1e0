/**
 * Early exits that spare most cards and abilities the full test: it is not the time, or the mana or a target is
 * lacking. They only ever rule out what the full test would. With caches off they rule out nothing.
 */

import type { ActivatedAbility } from "../../ir/ability.ts";
import type { Filter } from "../../ir/filter.ts";
import { firstThatFits, includes } from "../characteristics/evaluate/fits.ts";
import { readsOf } from "../characteristics/reads.ts";
import { isSorceryTime } from "../characteristics/sorcery-timing.ts";
import { isSummoningSick } from "../characteristics/summoning-sickness.ts";
import type { InForce } from "../characteristics/view.ts";
import { characteristicsOf, possiblyInForce, viewOf } from "../characteristics/view.ts";
import { contextFor } from "../context.ts";
import type { Game } from "../game.ts";
import { perNode } from "../game.ts";
import { mightPay } from "../mana/available.ts";
import { readsOfManaSources } from "../mana/sources.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { candidatesDependOn } from "../state/kept-by-player.ts";
import { partOfZone } from "../state/parts.ts";
import { objectOf } from "../state/read.ts";
import { boardDependsOnLeaving, manaDependsOnLeaving } from "./departure.ts";
import { grantedPermissions, mayHaveRulesPermission } from "./permissions.ts";
import { spellTimingOrCostMayChange } from "./proposal.ts";
import type { Requirements } from "./requirements.ts";
import { leastAfter, requirementsToActivate, requirementsToCast } from "./requirements.ts";

const readsOfSearch = perNode((game, filter: Filter) => readsOf(game, { kind: "each", filter }).parts);

function hasEnough(game: Game, player: PlayerId, source: ObjectId, things: Requirements["things"]): boolean {
  return things.every(({ filter, count }) => {
    let left = count;
    if (firstThatFits(contextFor(game, source, player, null), filter, () => --left === 0) !== undefined) return true;
    candidatesDependOn(game, readsOfSearch(game, filter));
    return false;
  });
}

function mightHaveMana(
  game: Game,
  player: PlayerId,
  mana: Requirements["mana"],
  effects: readonly InForce<"spellCostChange" | "abilityCostChange">[],
): boolean {
  const need =
    effects.length > 0
      ? leastAfter(
          mana,
          effects.map(({ node }) => node.change),
        )
      : mana;
  if (mightPay(game, player, need)) return true;
  candidatesDependOn(game, readsOfManaSources(game, player));
  return false;
}

/** Keeps those of the cards that the player might be able to cast now. */
export function mightBeCast(game: Game, player: PlayerId, cards: readonly ObjectId[]): readonly ObjectId[] {
  const isFor = ({ ctx, node }: InForce<"alternativeCost"> | InForce<"asThoughFlash">): boolean => {
    candidatesDependOn(game, readsOf(game, node.player).parts);
    return includes(ctx, node.player, player);
  };
  if (!game.usesCaches || spellTimingOrCostMayChange(game) || possiblyInForce(game, "alternativeCost").some(isFor))
    return cards;
  const mayCastSorceriesNow = isSorceryTime(game, player) || possiblyInForce(game, "asThoughFlash").some(isFor);
  const changes = possiblyInForce(game, "spellCostChange");
  const areMet = (id: ObjectId, { needsSorceryTime, mana, things }: Requirements): boolean =>
    (mayCastSorceriesNow || !needsSorceryTime) &&
    (mightHaveMana(game, player, mana, changes) || manaDependsOnLeaving(game, id)) &&
    (hasEnough(game, player, id, things) || boardDependsOnLeaving(game, id));
  const mayBePermitted = possiblyInForce(game, "mayPlay").length > 0;
  return cards.filter((id) => {
    const object = objectOf(game, id);
    const { card, zone, owner, baseline } = object;
    if (object.nature === "emblem") return false;
    if (!card || characteristicsOf(game, id).abilities !== baseline.characteristics.abilities) return true;
    // An effect may give one face an ability that the card as a whole lacks (601.3e).
    if (zone === "graveyard" && card.faces.length > 1 && viewOf(game).reads & partOfZone(zone)) return true;
    if (owner === player && requirementsToCast(game, card, zone).some((each) => areMet(id, each))) return true;
    if (!mayBePermitted && !mayHaveRulesPermission(object)) return false;
    return grantedPermissions(game, player, id, "spells").some(
      ({ manner }) =>
        Object.keys(manner).length > 0 || requirementsToCast(game, card, "hand").some((each) => areMet(id, each)),
    );
  });
}

export function mightBeActivated(game: Game, player: PlayerId, id: ObjectId, ability: ActivatedAbility): boolean {
  if (!game.usesCaches) return true;
  const taps = ability.cost.some(({ kind }) => kind === "tapSymbol");
  if (taps && objectOf(game, id).tapped) return false;
  const { needsSorceryTime, mana, things } = requirementsToActivate(game, ability);
  const isTooSoon = (taps && isSummoningSick(game, id)) || (needsSorceryTime && !isSorceryTime(game, player));
  if (isTooSoon && possiblyInForce(game, "activateAsThough").length === 0) return false;
  if (possiblyInForce(game, "alternativeAbilityCost").length > 0) return true;
  const changes = possiblyInForce(game, "abilityCostChange");
  return mightHaveMana(game, player, mana, changes) && hasEnough(game, player, id, things);
}
