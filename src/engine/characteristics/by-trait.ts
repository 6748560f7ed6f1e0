import type { KeywordName } from "../../ir/ability.ts";
import type { Zone } from "../../ir/terms.ts";
import type { Game } from "../game.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { objectOf, objectsIn, permanents, zoneIndex } from "../state/read.ts";
import type { Trait } from "../state/traits.ts";
import { changedTraits, NO_TRAITS, trait, withTraits } from "../state/traits.ts";
import { characteristicsIn, viewOf } from "./view.ts";

/** The permanents by their traits. */
export interface ByTrait {
  /** How many permanents it covers. */
  readonly count: number;
  /** By the trait's index. */
  readonly permanents: readonly (readonly ObjectId[] | undefined)[];
  /** The traits of the objects in other zones that effects have changed. */
  readonly elsewhere: readonly Trait[];
}

const NONE: readonly ObjectId[] = [];

export function traitsOf(game: Game, id: ObjectId): readonly Trait[] {
  const object = objectOf(game, id);
  const { baseline } = object;
  const characteristics = characteristicsIn(viewOf(game).appearances, object);
  return characteristics === baseline.characteristics ? baseline.traits : changedTraits(baseline, characteristics);
}

export function hasTrait(game: Game, id: ObjectId, wanted: Trait): boolean {
  return traitsOf(game, id).includes(wanted);
}

function byTrait(game: Game): ByTrait {
  const view = viewOf(game);
  if (view.byTrait) return view.byTrait;
  const all = permanents(game);
  const earlier = view.earlierByTrait;
  const lists: (ObjectId[] | undefined)[] = earlier?.permanents.map((list) => list?.slice()) ?? [];
  for (const id of earlier ? all.slice(earlier.count) : all) {
    for (const { index } of traitsOf(game, id)) {
      const list = lists[index];
      if (list) list.push(id);
      else lists[index] = [id];
    }
  }
  let elsewhere = earlier?.elsewhere ?? NO_TRAITS;
  const { changed } = view.appearances;
  if (!earlier && changed.size > 0)
    for (const id of changed.keys())
      if (objectOf(game, id).zone !== "battlefield") elsewhere = withTraits(elsewhere, traitsOf(game, id));
  const found = { count: all.length, permanents: lists, elsewhere };
  if (view.isPresent) view.byTrait = found;
  return found;
}

export function permanentsWith(game: Game, wanted: Trait): readonly ObjectId[] {
  return byTrait(game).permanents[wanted.index] ?? NONE;
}

export function anyPermanentWith(game: Game, wanted: Trait): boolean {
  return permanentsWith(game, wanted).length > 0;
}

/** False only if nothing in that zone has the trait, on any face. */
export function zoneMayHave(game: Game, zone: Zone, owner: PlayerId, wanted: Trait): boolean {
  if (!game.usesCaches || game.state.zoneTraits[zoneIndex(zone, owner)]?.includes(wanted)) return true;
  return byTrait(game).elsewhere.includes(wanted);
}

/** A player's cards in a zone, or everyone's on the stack, that have the trait. */
export function cardsWith(game: Game, zone: Zone, owner: PlayerId, wanted: Trait): readonly ObjectId[] {
  if (!zoneMayHave(game, zone, owner, wanted)) return NONE;
  return objectsIn(game, zone, zone === "stack" ? undefined : owner).filter((id) => hasTrait(game, id, wanted));
}

export function keywordTrait(...keywords: readonly KeywordName[]): Trait {
  return trait((_characteristics, abilities) => keywords.some((keyword) => abilities.keywords.includes(keyword)));
}

export function subtypeTrait(subtype: string): Trait {
  return trait(({ subtypes }) => subtypes.includes(subtype));
}

export const CREATURE = trait(({ types }) => types.includes("Creature"));

export const ACTIVATED_ELSEWHERE = trait((_characteristics, { activated }) =>
  activated.some(({ zones }) => zones?.some((zone) => zone !== "battlefield")),
);
