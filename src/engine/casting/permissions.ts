import type { Ability } from "../../ir/ability.ts";
import type { Characteristics } from "../../ir/card.ts";
import type { Manner } from "../../ir/casting.ts";
import type { Filter } from "../../ir/filter.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import { hasTrait, zoneMayHave } from "../characteristics/by-trait.ts";
import { holds } from "../characteristics/evaluate/amount.ts";
import { domainOf, fits, includes } from "../characteristics/evaluate/fits.ts";
import { select } from "../characteristics/evaluate/select.ts";
import { type Own, ownContext, ownIn } from "../characteristics/own-effects.ts";
import { readsOf } from "../characteristics/reads.ts";
import { characteristicsOf, type InForce, inForce, possiblyInForce, viewOf } from "../characteristics/view.ts";
import type { Context } from "../context.ts";
import { asActor } from "../context.ts";
import { endEffect } from "../events/durations.ts";
import { countUse, timesUsed } from "../events/triggers/uses.ts";
import type { Game } from "../game.ts";
import { forkGame } from "../game.ts";
import { flatMap } from "../lists.ts";
import { isObject, type ObjectId, type PlayerId } from "../state/ids.ts";
import { candidatesDependOn } from "../state/kept-by-player.ts";
import { type GameObject, NO_MARKS } from "../state/object.ts";
import { CARDS, EVERYTHING } from "../state/parts.ts";
import { exists, isIn, objectOf, objectsIn } from "../state/read.ts";
import { trait } from "../state/traits.ts";
import { updateObject } from "../state/write.ts";
import { facesToPlay } from "./faces.ts";
import { faceOf } from "./proposal.ts";

/** A rule or effect that lets a card be played from where it is (601.3), or that offers an alternative cost. */
export interface Offer {
  readonly manner: Manner;
  /** The ability or effect that makes the offer. Absent for the rules' own. */
  readonly ctx?: Context;
  /** What the spell or land must be. */
  readonly spell?: Filter;
  /** It is printed on this face, and is good for that face only. */
  readonly printedOn?: number;
  /** Records that it was used, if it has a limit. */
  readonly use?: (game: Game) => void;
  readonly rule?: RuleNumber;
}

export const NORMALLY: Offer = { manner: {} };

/** Undefined if the effect's limit is used up. */
export function offerOf(effect: InForce<"mayPlay"> | InForce<"alternativeCost">): Offer | undefined {
  const { ctx, node, timestamp, key } = effect;
  const offer = { manner: node.manner ?? NORMALLY.manner, ctx, spell: node.spell, rule: ctx.ability?.rule };
  if (node.limit === undefined) return offer;
  if (node.limit === "once") return { ...offer, use: (game) => endEffect(game, timestamp) };
  const use = `offer ${ctx.controller} ${key}`;
  if (timesUsed(ctx.game, ctx, use, "turn") > 0) return undefined;
  return { ...offer, use: (game) => countUse(game, ctx, use) };
}

/** 601.3e: the abilities that a card would have where it is if that face were all of it. */
function abilitiesAs(game: Game, card: ObjectId, face: Characteristics): readonly Ability[] {
  const { base, faceDown, zone } = objectOf(game, card);
  if (face === base && !faceDown) return characteristicsOf(game, card).abilities;
  if (faceDown || (zone !== "graveyard" && !viewOf(game).appearances.changed.has(card))) return face.abilities;
  const trial = forkGame(game);
  updateObject(trial, card, { base: face });
  return characteristicsOf(trial, card).abilities;
}

/** The ways that a card has where it is, printed or granted, for each face that it offers. */
export function waysOnCard(game: Game, card: ObjectId): (Own<"ownWay"> & { printedOn: number })[] {
  return flatMap(facesToPlay(game, card), (face) =>
    ownIn(abilitiesAs(game, card, faceOf(game, card, face)), "ownWay").map(({ node, ability }) => ({
      node,
      ability,
      printedOn: face,
    })),
  );
}

/** Undefined if the ability's condition does not hold. */
export function ownOffer(
  game: Game,
  card: ObjectId,
  player: PlayerId,
  { node, ability, printedOn }: Own<"ownWay"> & { printedOn?: number },
): Offer | undefined {
  const ctx = ownContext(game, card, player, ability);
  if (ability.condition && !holds(ctx, ability.condition)) return undefined;
  return { manner: node.manner, ctx, spell: node.spell, printedOn, rule: ability.rule };
}

export const mayHaveRulesPermission = ({ zone, marks }: GameObject): boolean =>
  zone === "command" || marks !== NO_MARKS;

/** In the description of the cards, "they" is the player who would play one. */
const isPermitted = ({ ctx, node }: InForce<"mayPlay">, player: PlayerId, card: ObjectId): boolean =>
  asActor(ctx, player, () => fits(ctx, node.card, card));

/** The permissions that other objects' effects and the mechanics' rules give. */
export function grantedPermissions(game: Game, player: PlayerId, card: ObjectId, what: "spells" | "lands"): Offer[] {
  const found: Offer[] = [];
  for (const effect of inForce(game, "mayPlay")) {
    const { ctx, node } = effect;
    if (node.what !== "both" && node.what !== what) continue;
    const offer = includes(ctx, node.player, player) && isPermitted(effect, player, card) ? offerOf(effect) : undefined;
    if (offer) found.push(offer);
  }
  if (mayHaveRulesPermission(objectOf(game, card)))
    for (const hook of game.rules.hooks.permissions) found.push(...hook(game, player, card, what));
  return found;
}

/** 903.11: no ordinary effect brings a card into a Commander game from outside it. */
export const isKeptOutside = (game: Game, card: ObjectId): boolean =>
  game.state.format === "commander" && isIn(game, card, "outside") && objectOf(game, card).nature === "card";

/** 601.3, 305.1: all that lets the player cast or play the card from where it is. */
export function permissionsFor(game: Game, player: PlayerId, card: ObjectId, what: "spells" | "lands"): Offer[] {
  const { zone, owner, nature, faceDown } = objectOf(game, card);
  if (!exists(game, card) || zone === "battlefield" || zone === "stack") return [];
  if ((nature !== "card" && nature !== "copy") || isKeptOutside(game, card)) return [];
  const found = zone === "hand" && owner === player ? [NORMALLY] : [];
  // 406.3a: a card that is exiled face down has no abilities.
  for (const own of what === "spells" && owner === player && !faceDown ? waysOnCard(game, card) : []) {
    const offer = own.node.from?.includes(zone) ? ownOffer(game, card, player, own) : undefined;
    if (offer) found.push(offer);
  }
  found.push(...grantedPermissions(game, player, card, what));
  return found;
}

const CASTS_FROM_ELSEWHERE = trait((_characteristics, abilities) =>
  abilities.static.some(({ effects }) => effects.some((node) => node.kind === "ownWay" && node.from)),
);

/** Whether the card may have an ability that lets it be cast from outside a hand. */
function mayPermitItself(game: Game, id: ObjectId): boolean {
  return (
    !game.usesCaches || hasTrait(game, id, CASTS_FROM_ELSEWHERE) || (objectOf(game, id).card?.faces.length ?? 0) > 1
  );
}

/** Every card that the player may have some permission to play. */
export function cardsWithinReach(game: Game, player: PlayerId): readonly ObjectId[] {
  const ids = objectsIn(game, "hand", player).slice();
  for (const id of objectsIn(game, "command")) if (objectOf(game, id).owner === player) ids.push(id);
  for (const id of objectsIn(game, "exile"))
    if (objectOf(game, id).marks !== NO_MARKS || mayPermitItself(game, id)) ids.push(id);
  if (zoneMayHave(game, "graveyard", player, CASTS_FROM_ELSEWHERE)) {
    for (const id of objectsIn(game, "graveyard", player)) if (mayPermitItself(game, id)) ids.push(id);
  }
  for (const { node, condition } of possiblyInForce(game, "mayPlay")) {
    for (const part of [node.player, node.card, condition])
      if (part) candidatesDependOn(game, readsOf(game, part).parts);
    candidatesDependOn(game, node.limit ? EVERYTHING : CARDS);
  }
  const effects = inForce(game, "mayPlay");
  if (effects.length === 0) return ids;
  for (const effect of effects) {
    const { ctx, node } = effect;
    if (!includes(ctx, node.player, player)) continue;
    const named = node.card.kind === "is" ? select(ctx, node.card.of) : undefined;
    const places = named ? [] : domainOf(node.card);
    const all = named ?? flatMap(places, (place) => (place === "players" ? [] : objectsIn(game, place)));
    for (const id of all) if (isObject(id) && isPermitted(effect, player, id)) ids.push(id);
  }
  return [...new Set(ids)];
}
