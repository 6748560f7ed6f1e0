/**
 * Quick proofs that a card can't be cast or an ability activated: the time is wrong, or there is too little mana.
 * Whatever they leave open gets the full test, so they must only never rule out what is legal.
 */

import type { ActivatedAbility } from "../../ir/ability.ts";
import type { Characteristics, CompiledCard } from "../../ir/card.ts";
import type { Manner } from "../../ir/casting.ts";
import type { StaticKinds } from "../../ir/static.ts";
import type { Zone } from "../../ir/terms.ts";
import { memoized } from "../../text/memoized.ts";
import { includes } from "../evaluate/select.ts";
import type { Game } from "../game.ts";
import type { ManaNeed } from "../mana/bound.ts";
import { mightPay, NO_NEED, needOf, needOfCost } from "../mana/bound.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { NO_MARKS } from "../state/object.ts";
import { objectOf } from "../state/read.ts";
import { functions, sortAbilities } from "../view/abilities.ts";
import { trait } from "../view/makeup.ts";
import { characteristicsOf, indexOf, inForce } from "../view/view.ts";
import { isLoyaltyAbility } from "./abilities.ts";
import { spellsMayBeChanged } from "./proposal.ts";
import { isSorceryTime } from "./timing.ts";

/** The least that one way to cast a card takes. */
interface Least {
  readonly isInstant: boolean;
  readonly need: ManaNeed;
  /** Where the card's own permission lets it be cast from. Without it, this way needs another permission. */
  readonly from: readonly Zone[] | undefined;
}

/** A card's own effects of these kinds can make it cost less, or let other things pay. */
const EASES_COST: readonly (keyof StaticKinds)[] = ["ownCostChange", "helpsPay", "assisted", "spendsAsThough"];

function changesSpell({ as, changes, face, faceDown, flash }: Manner): boolean {
  return [as, changes, face, faceDown, flash].some((part) => part !== undefined);
}

function easesCost({ discount, anyMana, cost }: Manner): boolean {
  return (
    discount !== undefined || anyMana !== undefined || (cost?.some((part) => part.kind === "itsManaCost") ?? false)
  );
}

function leastOfFace(face: Characteristics): Least[] {
  const { keywords, static: statics } = sortAbilities(face.abilities);
  const nodes = statics.flatMap(({ effects }) => effects);
  const isChanged = statics.some(
    (each) => !each.defining && functions(each, "stack") && each.effects.some(({ kind }) => kind === "modify"),
  );
  const isInstant =
    isChanged ||
    face.types.includes("Instant") ||
    keywords.includes("flash") ||
    nodes.some(({ kind }) => kind === "ownFlash");
  const isEased =
    isChanged ||
    nodes.some((node) => EASES_COST.includes(node.kind) || (node.kind === "ownAdditionalCost" && node.discount));
  const need = isEased ? NO_NEED : needOf(face.manaCost ?? []);
  const ways = nodes.flatMap((node): Least | [] => {
    if (node.kind !== "ownWay") return [];
    const { manner, from } = node;
    const isOpen = isEased || easesCost(manner) || (changesSpell(manner) && !manner.cost);
    return {
      isInstant: isInstant || changesSpell(manner),
      need: isOpen ? NO_NEED : manner.cost ? needOfCost(manner.cost) : need,
      from,
    };
  });
  // A permission and an alternative cost can be used together, so each may have what the other allows.
  const combined = ways.some(({ from }) => from) && ways.some(({ from }) => !from);
  const open = combined ? ways.map(({ from }) => ({ isInstant: true, need: NO_NEED, from })) : ways;
  return face.types.includes("Land") ? open : [{ isInstant, need, from: undefined }, ...open];
}

const leastOf = memoized((card: CompiledCard): readonly Least[] => card.faces.flatMap(leastOfFace));

export const CASTS_FROM_ELSEWHERE = trait((_characteristics, abilities) =>
  abilities.static.some(({ effects }) => effects.some((node) => node.kind === "ownWay" && node.from)),
);

/** What the effects in force may allow a player beyond the rules. */
export interface Leeway {
  readonly isSorceryTime: boolean;
  readonly ofTime: boolean;
  readonly ofCost: boolean;
  readonly ofZone: boolean;
}

export function leewayOf(game: Game, player: PlayerId): Leeway {
  let ofTime = spellsMayBeChanged(game);
  let ofCost = ofTime;
  let ofZone = false;
  if (indexOf(game).statics) {
    for (const { ctx, node } of [...inForce(game, "mayPlay"), ...inForce(game, "alternativeCost")]) {
      if (!includes(ctx, node.player, player)) continue;
      const { manner = {} } = node;
      ofZone ||= node.kind === "mayPlay";
      ofTime ||= changesSpell(manner);
      ofCost ||= changesSpell(manner) || easesCost(manner) || manner.cost !== undefined;
    }
    ofTime ||= inForce(game, "asThoughFlash").some(({ ctx, node }) => includes(ctx, node.player, player));
    ofCost ||= inForce(game, "spellCostChange").some(({ node }) => node.change.change === "less");
  }
  return { isSorceryTime: isSorceryTime(game, player), ofTime, ofCost, ofZone };
}

export function mightCast(game: Game, player: PlayerId, id: ObjectId, leeway: Leeway): boolean {
  const { card, zone, marks, makeup } = objectOf(game, id);
  // The rules' own permissions, other than a commander's, are for cards that are marked.
  const mayBeAllowed = zone !== "hand" && zone !== "command" && marks !== NO_MARKS;
  if (!card || mayBeAllowed || characteristicsOf(game, id) !== makeup.characteristics) return true;
  const isPermitted = zone === "hand" || zone === "command" || leeway.ofZone;
  for (const { isInstant, need, from } of leastOf(card)) {
    if (!(from ? from.includes(zone) : isPermitted)) continue;
    if ((isInstant || leeway.isSorceryTime || leeway.ofTime) && (leeway.ofCost || mightPay(game, player, need)))
      return true;
  }
  return false;
}

const leastOfAbility = memoized((ability: ActivatedAbility) => ({
  taps: ability.cost.some(({ kind }) => kind === "tapSymbol"),
  isSlow: ability.timing === "sorcery" || isLoyaltyAbility(ability),
  need: ability.costChanges ? NO_NEED : needOfCost(ability.cost),
}));

export function mightActivate(game: Game, player: PlayerId, id: ObjectId, ability: ActivatedAbility): boolean {
  const { taps, isSlow, need } = leastOfAbility(ability);
  if (taps && objectOf(game, id).tapped) return false;
  if (isSlow && !isSorceryTime(game, player) && inForce(game, "activateAsThough").length === 0) return false;
  return mightPay(game, player, need) || inForce(game, "abilityCostChange").length > 0;
}
