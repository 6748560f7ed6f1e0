/** Whether a noun of the question stands for a player or an object of the game. */

import { fits } from "../../engine/characteristics/evaluate/fits.ts";
import { baseOf, characteristicsOf, controllerOf } from "../../engine/characteristics/view.ts";
import { plainNameOf } from "../../engine/characteristics/words/names.ts";
import { contextFor } from "../../engine/context.ts";
import type { Game } from "../../engine/game.ts";
import { targetsOf } from "../../engine/stack/announce.ts";
import { type Id, isPlayer } from "../../engine/state/ids.ts";
import { objectOf, playerOf } from "../../engine/state/read.ts";
import { holderOf } from "../../game/describe.ts";
import type { Ability } from "../../ir/ability.ts";
import { isLoyaltyAbility, isOfKeyword } from "../../ir/ability.ts";
import type { Filter } from "../../ir/filter.ts";
import { contains } from "../../oracle/tree.ts";
import type { Names } from "../../scenario/play/names.ts";
import { type Entity, entitiesOf, type Holding, type Referent, type WhichAbility } from "../meaning.ts";
import { type Draft, placementOf } from "../stage/draft.ts";

/** One moment of one playing of a draft. */
export interface Position {
  readonly game: Game;
  readonly names: Names;
  readonly draft: Draft;
}

export function hasQualities(game: Game, id: Id, qualities: readonly Filter[]): boolean {
  if (isPlayer(id)) return false;
  const ctx = contextFor(game, id, controllerOf(game, id), null);
  return qualities.every((filter) => fits(ctx, filter, id));
}

/** The source of an ability on the stack, and otherwise the object itself. */
export function sourceBehind(game: Game, id: Id): Id {
  if (isPlayer(id)) return id;
  const { nature, stack } = objectOf(game, id);
  return nature === "ability" && stack ? stack.frame.source : id;
}

export function abilityBehind(game: Game, id: Id): Ability | undefined {
  return isPlayer(id) ? undefined : (objectOf(game, id).stack?.ability ?? undefined);
}

/** A card of the set-up is followed from zone to zone. Anything else is whatever fits its description. */
export function isEntity(position: Position, entity: Entity, id: Id): boolean {
  const { game, names, draft } = position;
  if (isPlayer(id)) return false;
  const source = sourceBehind(game, id);
  const placed = placementOf(draft, entity);
  if (placed) return names.hasLabel(game, source, placed.label);
  if (draft.replacedTokens?.includes(entity.key))
    return objectOf(game, source).nature === "token" && names.labelOf(game, source) === undefined;
  const others = draft.placed.filter((each) => entity.otherThan?.includes(each.entity.key));
  if (others.some(({ label }) => names.hasLabel(game, source, label))) return false;
  if (entity.card && ![characteristicsOf(game, source).name, plainNameOf(game, source)].includes(entity.card.name))
    return false;
  if (entity.whose !== undefined && playerOf(game, holderOf(game, source)).name !== entity.whose) return false;
  return hasQualities(game, source, entity.qualities) && !isPassedOver(position, entity, source);
}

/** It has no place in the set-up, and is the one such thing that the story says is targeted. */
export function isSingledOut(draft: Draft, entity: Entity): boolean {
  const aims = draft.expected.filter(({ clause }) => clause.verb.name === "target");
  const [only, second] = new Set(
    aims.flatMap(({ clause }) => entitiesOf(clause.object)).filter((each) => !placementOf(draft, each)),
  );
  return only === entity && !second && entity.count === 1;
}

/** "Targeting one Soldier" leaves out the Soldiers that were not targeted. */
function isPassedOver({ game, draft }: Position, entity: Entity, id: Id): boolean {
  if (!isSingledOut(draft, entity)) return false;
  const targets = game.state.objects
    .flatMap(({ stack }) => (stack ? targetsOf(stack.parts) : []))
    .filter((target) => hasQualities(game, target, entity.qualities));
  return targets.length > 0 && targets.every((target) => objectOf(game, target).origin !== objectOf(game, id).origin);
}

function partsOf(abilities: readonly Ability[]): Ability[] {
  return abilities.flatMap((ability) => (ability.kind === "keyword" ? partsOf(ability.abilities) : ability));
}

function chapterOf(ability: Ability): number {
  return ability.kind === "triggered" && ability.event.kind === "chapter" ? ability.event.number : 0;
}

/** The abilities that the words could pick out. */
export function abilitiesMeant(game: Game, source: Id, which: WhichAbility): Ability[] {
  return partsOf(characteristicsOf(game, source).abilities).filter((each) => isAbility(game, source, each, which));
}

/** Whether that player holds the thing, or was the last to. Only permanents and spells have controllers (108.4). */
function isHolder(position: Position, { as, of }: { as: Holding; of: Referent }, player: Id): boolean {
  const { game } = position;
  const all = game.state.objects.filter(({ id, nature }) => nature !== "ability" && denotes(position, of, id));
  const held = as === "controller" ? all.findLast(({ zone }) => zone === "battlefield" || zone === "stack") : undefined;
  return player === (held ? controllerOf(game, held.id) : all.at(-1)?.owner);
}

/** Whether that is the ability of `source` that the words pick out. "The second ability" counts keywords too. */
export function isAbility(game: Game, source: Id, ability: Ability, which: WhichAbility): boolean {
  const { sort, place, word, chapter } = which;
  if (chapter !== undefined) {
    const final = Math.max(...characteristicsOf(game, source).abilities.map(chapterOf));
    return chapterOf(ability) > 0 && chapterOf(ability) === (chapter < 0 ? final : chapter);
  }
  const isLoyalty = isLoyaltyAbility(ability);
  const isOfSort = (each: Ability): boolean =>
    sort === undefined || each.kind === (sort === "triggered" ? sort : "activated");
  if (!isOfSort(ability) || (sort === "loyalty" && !isLoyalty)) return false;
  if (which.isGranted && partsOf(baseOf(objectOf(game, source)).abilities).some(({ text }) => text === ability.text))
    return false;
  // A keyword's ability is called after what it does, too: "the sacrifice trigger" of evoke.
  const isCalled = (name: string): boolean =>
    ability.text.toLowerCase().replaceAll("−", "-").includes(name) ||
    isOfKeyword(baseOf(objectOf(game, source)).abilities, ability, name) ||
    ("body" in ability && contains(ability.body, ({ kind }) => kind === name));
  if (word !== undefined && !isCalled(word)) return false;
  if (place === undefined) return true;
  const { abilities } = characteristicsOf(game, source);
  const at = (all: readonly Ability[]): Ability[] => partsOf(all.slice(place < 0 ? place : place - 1).slice(0, 1));
  const counted = sort === undefined ? at(abilities) : [];
  // Players often leave a keyword such as flying uncounted, which shows where they would otherwise speak of it.
  const meant = counted.length > 0 ? counted : at(abilities.filter((each) => partsOf([each]).some(isOfSort)));
  return meant.includes(ability);
}

/** `ability` is the one that is meant, where `id` is only its source. */
export function denotes(
  position: Position,
  referent: Referent,
  id: Id,
  ability = abilityBehind(position.game, id),
): boolean {
  const { game } = position;
  switch (referent.kind) {
    case "players":
      if (referent.holding && !(isPlayer(id) && isHolder(position, referent.holding, id))) return false;
      return isPlayer(id) && referent.names.includes(playerOf(game, id).name);
    case "things":
      return referent.entities.some((entity) => isEntity(position, entity, id));
    case "mixed":
      return referent.of.some((part) => denotes(position, part, id, ability));
    case "ability": {
      const { of, which } = referent;
      if (isPlayer(id) || (of && !denotes(position, of, id))) return false;
      if (ability) return isAbility(game, sourceBehind(game, id), ability, which);
      return of !== undefined && objectOf(game, id).zone !== "stack";
    }
  }
}

/** What it stands for among the players and the objects that are there now. */
export function denoted(position: Position, referent: Referent): Id[] {
  const { players, zones } = position.game.state;
  return [...players.map(({ id }) => id), ...zones.flat()].filter((id) => denotes(position, referent, id));
}
