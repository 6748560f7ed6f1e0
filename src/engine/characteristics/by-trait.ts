/** The permanents by their traits. */

import type { KeywordName } from "../../ir/ability.ts";
import type { Zone } from "../../ir/terms.ts";
import type { Game } from "../game.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { objectOf, objectsIn, permanents, zoneIndex } from "../state/read.ts";
import type { Traits } from "../state/traits.ts";
import { changedTraits, trait } from "../state/traits.ts";
import { characteristicsIn, viewOf } from "./view.ts";

export interface Census {
  readonly permanents: readonly ObjectId[];
  /** Of each of them. */
  readonly traits: readonly Traits[];
  /** Those that any of them has. */
  readonly any: Traits;
  /** Those of the objects in other zones that effects have changed. */
  readonly elsewhere: Traits;
}

const NONE: readonly ObjectId[] = [];

export function traitsOf(game: Game, id: ObjectId): Traits {
  const object = objectOf(game, id);
  const { makeup } = object;
  const characteristics = characteristicsIn(viewOf(game).appearances, object);
  return characteristics === makeup.characteristics ? makeup.traits : changedTraits(makeup, characteristics);
}

function censusOf(game: Game): Census {
  const view = viewOf(game);
  if (view.census) return view.census;
  const all = permanents(game);
  const earlier = view.earlierCensus;
  const traits = earlier ? earlier.traits.slice() : [];
  let any = earlier?.any ?? 0;
  for (const id of earlier ? all.slice(traits.length) : all) {
    const own = traitsOf(game, id);
    traits.push(own);
    any |= own;
  }
  let elsewhere = earlier?.elsewhere ?? 0;
  const { changed } = view.appearances;
  if (!earlier && changed.size > 0)
    for (const id of changed.keys()) if (objectOf(game, id).zone !== "battlefield") elsewhere |= traitsOf(game, id);
  const census = { permanents: all, traits, any, elsewhere };
  if (view.isPresent) view.census = census;
  return census;
}

/** The permanents that have any of these traits. */
export function permanentsWith(game: Game, wanted: Traits): readonly ObjectId[] {
  const { permanents: all, traits, any } = censusOf(game);
  if ((any & wanted) === 0) return NONE;
  const found: ObjectId[] = [];
  for (let at = 0; at < all.length; at++) {
    const id = all[at];
    if (id !== undefined && (traits[at] ?? 0) & wanted) found.push(id);
  }
  return found;
}

export function anyPermanentWith(game: Game, wanted: Traits): boolean {
  return (censusOf(game).any & wanted) !== 0;
}

/** False only if nothing in that zone has any of these traits, on any face. */
export function mayHold(game: Game, zone: Zone, owner: PlayerId, wanted: Traits): boolean {
  return (((game.state.zoneTraits[zoneIndex(zone, owner)] ?? 0) | censusOf(game).elsewhere) & wanted) !== 0;
}

/** A player's cards in a zone, or everyone's on the stack, that have any of these traits. */
export function cardsWith(game: Game, zone: Zone, owner: PlayerId, wanted: Traits): readonly ObjectId[] {
  if (!mayHold(game, zone, owner, wanted)) return NONE;
  return objectsIn(game, zone, zone === "stack" ? undefined : owner).filter((id) => traitsOf(game, id) & wanted);
}

export function keywordTrait(...keywords: readonly KeywordName[]): Traits {
  return trait((_characteristics, abilities) => keywords.some((keyword) => abilities.keywords.includes(keyword)));
}

export function subtypeTrait(subtype: string): Traits {
  return trait(({ subtypes }) => subtypes.includes(subtype));
}

export const CREATURE = trait(({ types }) => types.includes("Creature"));

export const ACTIVATED_ELSEWHERE = trait((_characteristics, { activated }) =>
  activated.some(({ zones }) => zones?.some((zone) => zone !== "battlefield")),
);
