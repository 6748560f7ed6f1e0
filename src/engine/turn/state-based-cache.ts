/** State-based actions are checked hundreds of times a turn. This finds which checks could have a new result. */

import { hasTrait, permanentsWith, subtypeTrait } from "../characteristics/by-trait.ts";
import { readsOf } from "../characteristics/reads.ts";
import { characteristicsIn, characteristicsOf, indexOf } from "../characteristics/view.ts";
import { enchantFilters } from "../events/attach.ts";
import type { Game } from "../game.ts";
import type { View } from "../state/cached-view.ts";
import type { ObjectId } from "../state/ids.ts";
import { type GameObject, NO_COUNTERS } from "../state/object.ts";
import type { StateParts } from "../state/parts.ts";
import { ARRIVALS, BOARD, CARDS, COMBAT, DAMAGE, EVERYTHING, LIFE, MARKS } from "../state/parts.ts";
import { objectOf, permanents } from "../state/read.ts";
import { trait } from "../state/traits.ts";

/** What state-based actions read, apart from whether an attachment is legal, which can depend on anything. */
const READ_BY_STATE_BASED_ACTIONS = BOARD | LIFE | DAMAGE | MARKS | COMBAT | CARDS | ARRIVALS;

const AURA = subtypeTrait("Aura");

export const LEGENDARY = trait(({ supertypes }) => supertypes.includes("Legendary"));

export function doLegendsShareName(game: Game): boolean {
  const legends = permanentsWith(game, LEGENDARY);
  return legends.length > 1 && new Set(legends.map((id) => characteristicsOf(game, id).name)).size < legends.length;
}

/** The parts of the state, besides the board, that decide whether it may stay attached. */
function readsOfAttachment(game: Game, id: ObjectId): StateParts {
  if (indexOf(game).prohibitions.has("attach")) return EVERYTHING;
  // Its host may be a card in a graveyard.
  return enchantFilters(game, id).reduce((reads, filter) => reads | readsOf(game, filter).parts, CARDS);
}

export function isAuraOrAttached(game: Game, id: ObjectId): boolean {
  return objectOf(game, id).attachedTo !== null || hasTrait(game, id, AURA);
}

/** False for most lands, and for other permanents that are alive, undamaged and attached to nothing. */
function mayBeDue({ appearances }: View, object: GameObject): boolean {
  const { damage, deathtouched, counters, attachedTo } = object;
  if (damage > 0 || deathtouched || counters !== NO_COUNTERS || attachedTo !== null) return true;
  const { types, subtypes, toughness } = characteristicsIn(appearances, object);
  for (const type of types) if (type === "Planeswalker" || (type === "Creature" && (toughness ?? 0) <= 0)) return true;
  return subtypes.includes("Aura");
}

/**
 * Notes what this check will read, and gives the permanents for which a state-based action may have come to be due since
 * the last check that found none. An empty list skips the checks of death, attachment and counters, and leaves the rest
 * to run. Undefined skips everything, as nothing that any state-based action reads has changed since then.
 */
export function beginCheck(game: Game, view: View): readonly ObjectId[] | undefined {
  if (!game.usesCaches) return permanents(game);

  if ((view.changedSinceCheck & view.permanentsCheckReads) === 0)
    return view.changedSinceCheck & READ_BY_STATE_BASED_ACTIONS ? [] : undefined;
  const ids = permanents(game).filter(
    (id, at) => at >= view.firstPermanentToCheck && mayBeDue(view, objectOf(game, id)),
  );
  // An effect that lifts the legend rule can depend on anything.
  view.permanentsCheckReads = doLegendsShareName(game) ? EVERYTHING : BOARD | DAMAGE;
  for (const id of ids) if (isAuraOrAttached(game, id)) view.permanentsCheckReads |= readsOfAttachment(game, id);
  return ids;
}

export function noteNoneDue(view: View): void {
  view.changedSinceCheck = 0;
}
