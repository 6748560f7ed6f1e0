/**
 * Quick proofs that a card can't be cast or an ability activated (for the time, the mana, or want of a choice), and that
 * a plain card can. Whatever they leave open gets the full test. Of the turn they read nothing but whether it is the time
 * for a sorcery.
 */

import type { ActivatedAbility, StaticAbility } from "../../ir/ability.ts";
import type { Amount } from "../../ir/amount.ts";
import type { Characteristics, CompiledCard } from "../../ir/card.ts";
import type { Manner } from "../../ir/casting.ts";
import type { Cost } from "../../ir/cost.ts";
import type { Filter } from "../../ir/filter.ts";
import type { Instructions, Modal } from "../../ir/instructions.ts";
import type { Selector } from "../../ir/selector.ts";
import type { Modification, StaticKinds } from "../../ir/static.ts";
import type { Zone } from "../../ir/terms.ts";
import { PERMANENT_TYPES } from "../../ir/terms.ts";
import { memoized } from "../../text/memoized.ts";
import type { Context } from "../context.ts";
import { contextFor } from "../context.ts";
import { firstThatFits } from "../evaluate/fits.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import { mightPay, surelyPays } from "../mana/bound.ts";
import type { ManaNeed } from "../mana/need.ts";
import { NO_NEED, needOf, needOfCost } from "../mana/need.ts";
import { CARDS, COMBAT, TAPPED } from "../state/aspects.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { NO_MARKS } from "../state/object.ts";
import { objectOf } from "../state/read.ts";
import { functions, hasKeyword, isAboutCastingIt, sortAbilities } from "../view/abilities.ts";
import { trait } from "../view/makeup.ts";
import { readsOfPart } from "../view/reads.ts";
import { characteristicsOf, hasType, indexOf, possiblyInForce, viewOf } from "../view/view.ts";
import { isLoyaltyAbility } from "./abilities.ts";
import { castingMayBeEased } from "./proposal.ts";
import { mindsAnnouncement } from "./targeted-costs.ts";

import { isSorceryTime } from "./timing.ts";

/** So many things must fit, as targets or to pay a cost. */
interface Choice {
  readonly filter: Filter;
  readonly count: number;
}

function choiceOf(filter: Filter, count: Amount): Choice[] {
  return typeof count === "number" &&
    count > 0 &&
    !mindsAnnouncement(filter) &&
    (readsOfPart(filter) & ~(CARDS | TAPPED | COMBAT)) === 0
    ? [{ filter, count }]
    : [];
}

function choicesOfCost(cost: Cost): Choice[] {
  return flatMap(cost, (part) => {
    const effect = part.kind === "action" ? part.effect : undefined;
    const given =
      effect?.kind === "sacrifice" || effect?.kind === "discard" || effect?.kind === "move"
        ? effect.objects
        : effect?.kind === "tap"
          ? effect.what
          : undefined;
    return given?.kind === "choose" ? choiceOf(given.filter, given.min) : [];
  });
}

function choicesOfBody(body: Instructions | Modal): Choice[] {
  return "modes" in body
    ? []
    : flatMap(body.targets, ({ filter, min, onlyIf }) => (onlyIf ? [] : choiceOf(filter, min)));
}

function canAllBeMade(game: Game, player: PlayerId, source: ObjectId, choices: readonly Choice[]): boolean {
  if (choices.length === 0) return true;
  const ctx = contextFor(game, source, player, null);
  return choices.every(({ filter, count }) => {
    let left = count;
    return firstThatFits(ctx, filter, () => --left === 0) !== undefined;
  });
}

/** The least that one way to cast a card takes. */
interface Least {
  readonly isInstant: boolean;
  readonly need: ManaNeed;
  readonly choices: readonly Choice[];
  /** Where the card's own permission lets it be cast from. Without it, this way needs another permission. */
  readonly from: readonly Zone[] | undefined;
  /** This is all that it takes from a hand, so long as no effect has a say. */
  readonly isAll: boolean;
}

/** A card's own effects of these kinds can make it cost less, or let other things pay. */
export const EASES_COST: readonly (keyof StaticKinds)[] = ["ownCostChange", "helpsPay", "assisted", "spendsAsThough"];

function changesSpell({ as, changes, face, faceDown, flash }: Manner): boolean {
  return [as, changes, face, faceDown, flash].some((part) => part !== undefined);
}

/** Whether the spell may be one that can be cast at any time, though its card is not. */
function mayQuicken({ as, changes = [], face, flash }: Manner): boolean {
  const isHarmless = (change: Modification): boolean =>
    change.kind === "gainAbilities"
      ? !sortAbilities(change.abilities).keywords.includes("flash")
      : change.kind === "loseTypes" || (change.kind === "addTypes" && !change.types?.includes("Instant"));
  return (
    flash !== undefined ||
    face !== undefined ||
    as?.types !== undefined ||
    as?.abilities !== undefined ||
    !changes.every(isHarmless)
  );
}

function easesCost({ discount, anyMana, cost }: Manner): boolean {
  return (
    discount !== undefined || anyMana !== undefined || (cost?.some((part) => part.kind === "itsManaCost") ?? false)
  );
}

/** Whether its `Choice` is all that there is to choosing its targets. */
function isPlainBody(body: Instructions | Modal): boolean {
  if ("modes" in body || body.targets.length > 1) return false;
  return body.targets.every(
    ({ filter, min, max, onlyIf, together, divide }) =>
      max === 1 && !onlyIf && !together && divide === undefined && (min === 0 || choiceOf(filter, min).length === 1),
  );
}

/** Whether a static ability of a spell leaves its cost and its legality as they are printed. */
function leavesCastPlain({ effects }: StaticAbility): boolean {
  return effects.every(
    (node) =>
      node.kind === "ownWay" ||
      (node.kind === "ownAdditionalCost" && node.optional !== undefined && !node.announces && !node.discount) ||
      !(isAboutCastingIt(node) || node.kind === "onlyMana" || node.kind === "enchant"),
  );
}

function isPlainSpell(face: Characteristics): boolean {
  const { spell, static: statics } = sortAbilities(face.abilities);
  // 205.4e
  const needsLegend =
    face.supertypes.includes("Legendary") && !face.types.some((type) => PERMANENT_TYPES.includes(type));
  return (
    face.manaCost !== null &&
    !needsLegend &&
    statics.every(leavesCastPlain) &&
    spell.every(({ body }) => isPlainBody(body))
  );
}

function leastOfFace(face: Characteristics): Least[] {
  const { keywords, spell, static: statics } = sortAbilities(face.abilities);
  const nodes = flatMap(statics, ({ effects }) => effects);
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
  const extra = flatMap(statics, ({ effects, condition }) =>
    flatMap(effects, (node) =>
      node.kind === "ownAdditionalCost" && !condition && !node.optional && node.options.length === 1
        ? choicesOfCost(node.options[0]?.cost ?? [])
        : [],
    ),
  );
  const choices = isChanged ? [] : [...extra, ...flatMap(spell, ({ body }) => choicesOfBody(body))];
  const ways = flatMap(nodes, (node): Least | [] => {
    if (node.kind !== "ownWay") return [];
    const { manner, from } = node;
    const isOpen = isEased || easesCost(manner) || (changesSpell(manner) && !manner.cost);
    return {
      isInstant: isInstant || mayQuicken(manner),
      need: isOpen ? NO_NEED : manner.cost ? needOfCost(manner.cost) : need,
      choices: [...choicesOfCost(manner.cost ?? []), ...(changesSpell(manner) || manner.eachForTarget ? [] : choices)],
      from,
      isAll: false,
    };
  });
  // A permission and an alternative cost can be used together, so each may have what the other allows.
  const combined = ways.some(({ from }) => from) && ways.some(({ from }) => !from);
  const open = combined
    ? ways.map(({ from }) => ({ isInstant: true, need: NO_NEED, choices: [], from, isAll: false }))
    : ways;
  return face.types.includes("Land")
    ? open
    : [{ isInstant, need, choices, from: undefined, isAll: !isEased && isPlainSpell(face) }, ...open];
}

const leastOf = memoized((card: CompiledCard): readonly Least[] => flatMap(card.faces, leastOfFace));

export const CASTS_FROM_ELSEWHERE = trait((_characteristics, abilities) =>
  abilities.static.some(({ effects }) => effects.some((node) => node.kind === "ownWay" && node.from)),
);

/** What the effects in force may allow a player beyond the rules. */
export interface Leeway {
  readonly ofTime: boolean;
  /** It may cost anything, or be another spell. */
  readonly ofCost: boolean;
  /** Otherwise, the most generic mana that may be taken off. */
  readonly discount: number;
  readonly ofZone: boolean;
  /** No effect can raise the cost of a spell or forbid it. */
  readonly isUnhindered: boolean;
  readonly mayTargetAnything: boolean;
}

function mayMean(ctx: Context, players: Selector, player: PlayerId): boolean {
  return players.kind !== "you" || ctx.controller === player;
}

function isOnlyYours(spells: Selector): boolean {
  if (spells.kind !== "each" || spells.filter.kind !== "and") return false;
  return spells.filter.of.some((part) => part.kind === "controlledBy" && part.player.kind === "you");
}

function workOutLeeway(game: Game, player: PlayerId): Leeway {
  let ofTime = castingMayBeEased(game);
  let ofCost = ofTime;
  let ofZone = false;
  let discount = 0;
  if (indexOf(game).statics) {
    for (const { ctx, node } of [...possiblyInForce(game, "mayPlay"), ...possiblyInForce(game, "alternativeCost")]) {
      if (!mayMean(ctx, node.player, player)) continue;
      const { manner = {} } = node;
      ofZone ||= node.kind === "mayPlay";
      ofTime ||= mayQuicken(manner);
      ofCost ||= changesSpell(manner) || easesCost(manner) || manner.cost !== undefined;
    }
    ofTime ||= possiblyInForce(game, "asThoughFlash").some(({ ctx, node }) => mayMean(ctx, node.player, player));
    for (const {
      ctx,
      node: { change, affected },
    } of possiblyInForce(game, "spellCostChange")) {
      if (change.change !== "less" || (ctx.controller !== player && isOnlyYours(affected))) continue;
      const isGeneric = !change.manaCostOf && change.mana.every(({ symbol }) => symbol === "generic");
      ofCost ||= !isGeneric;
      discount += change.times === undefined ? needOf(change.mana).amount : Infinity;
    }
  }
  const { prohibitions } = indexOf(game);
  const isRaised = possiblyInForce(game, "spellCostChange").some(({ node }) => node.change.change !== "less");
  const isUnhindered = !isRaised && !prohibitions.has("cast") && !castingMayBeEased(game);
  return { ofTime, ofCost, discount, ofZone, isUnhindered, mayTargetAnything: !prohibitions.has("target") };
}

export function leewayOf(game: Game, player: PlayerId): Leeway {
  const view = viewOf(game);
  view.leeways ??= game.state.players.map(() => undefined);
  view.leeways[player] ??= workOutLeeway(game, player);
  return view.leeways[player];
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
  const { card, zone, marks, makeup } = object;
  if (!card || characteristicsOf(game, id).abilities !== makeup.characteristics.abilities) return undefined;
  const isAtHand = zone === "hand" || zone === "command";
  // The rules' own permissions, other than a commander's, are for cards that are marked.
  if (
    !isAtHand &&
    marks !== NO_MARKS &&
    game.rules.hooks.permissions.some((hook) => hook(game, player, id, "spells").length > 0)
  )
    return undefined;
  for (const { isInstant, need, choices, from, isAll } of leastOf(card)) {
    if (!(from ? from.includes(zone) : isAtHand || leeway.ofZone)) continue;
    const isTime = isInstant || isSorceryTime;
    if (!isTime && !leeway.ofTime) continue;
    const isMet = mightPay(game, player, need, leeway.discount) && canAllBeMade(game, player, id, choices);
    if (!isMet && !leeway.ofCost) continue;
    const isPlain =
      isAll && card.faces.length === 1 && zone === "hand" && object.owner === player && object.nature === "card";
    const isFree = leeway.isUnhindered && (leeway.mayTargetAnything || choices.length === 0);
    return isMet && isTime && isPlain && isFree && surelyPays(game, player, need) ? true : undefined;
  }
  return false;
}

const leastOfAbility = memoized((ability: ActivatedAbility) => ({
  taps: ability.cost.some(({ kind }) => kind === "tapSymbol"),
  isSlow: ability.timing === "sorcery" || isLoyaltyAbility(ability),
  need: ability.costChanges ? NO_NEED : needOfCost(ability.cost),
  choices: [...choicesOfCost(ability.cost), ...choicesOfBody(ability.body)],
}));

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
