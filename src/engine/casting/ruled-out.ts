/**
 * Early exits that spare most cards and abilities the full test: it is not the time, or there is not the mana. They only
 * ever rule out what the full test would. With caches off they rule out nothing.
 */

import type { ActivatedAbility } from "../../ir/ability.ts";
import type { CompiledCard } from "../../ir/card.ts";
import type { Cost } from "../../ir/cost.ts";
import type { Static } from "../../ir/static.ts";
import type { Zone } from "../../ir/terms.ts";
import { memoized } from "../../text/memoized.ts";
import { abilitiesOf } from "../characteristics/abilities.ts";
import { includes } from "../characteristics/evaluate/fits.ts";
import { isSorceryTime } from "../characteristics/sorcery-timing.ts";
import { isSummoningSick } from "../characteristics/summoning-sickness.ts";
import type { InForce } from "../characteristics/view.ts";
import { characteristicsOf, possiblyInForce, viewOf } from "../characteristics/view.ts";
import { needsSorceryTime } from "../costs/activation.ts";
import { standInFor } from "../costs/pay.ts";
import type { Game } from "../game.ts";
import { ASSUMING_AGENT } from "../game.ts";
import { flatMap } from "../lists.ts";
import { mightPay } from "../mana/available.ts";
import type { ManaNeed } from "../mana/need.ts";
import { NO_NEED, needOfCost } from "../mana/need.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { partOfZone } from "../state/parts.ts";
import { objectOf } from "../state/read.ts";
import { addCard, emptyGame } from "../state/setup.ts";
import { functions, sortAbilities } from "../state/sorted-abilities.ts";
import { spellContext } from "./cast.ts";
import { boardDependsOnHands } from "./departure.ts";
import { grantedPermissions, permissionsFor } from "./permissions.ts";
import { castingMayBeEased, supposing } from "./proposal.ts";
import { hasInstantTiming } from "./restrictions.ts";
import { baseCost } from "./spell-cost.ts";
import type { Way } from "./ways.ts";
import { waysToCast } from "./ways.ts";

/** What one way to cast a card takes. */
interface Requirements {
  readonly hasInstantTiming: boolean;
  readonly mana: ManaNeed;
}

const ANYTHING: readonly Requirements[] = [{ hasInstantTiming: true, mana: NO_NEED }];

/** Whether the ways to cast it, or their timing, depend on the state of the game. */
function hasConditionalWays({ faces }: CompiledCard): boolean {
  return flatMap(faces, ({ abilities }) => sortAbilities(abilities).static).some((ability) =>
    ability.effects.some((node) =>
      node.kind === "ownWay"
        ? ability.condition || node.spell
        : ability.condition && (node.kind === "ownFlash" || (node.kind === "modify" && functions(ability, "stack"))),
    ),
  );
}

/** Whether something of the spell's own may make it cost less, or let other things pay. */
function mayTakeLessMana(game: Game, { manner }: Way, spell: ObjectId): boolean {
  const eases = (node: Static): boolean =>
    node.kind === "ownAdditionalCost"
      ? node.discount !== undefined
      : node.kind === "ownCostChange" || node.kind === "helpsPay" || node.kind === "spendsAsThough";
  return (
    manner.discount !== undefined ||
    manner.anyMana !== undefined ||
    (manner.cost?.some((part) => part.kind === "itsManaCost" && part.less) ?? false) ||
    abilitiesOf(game, spell).static.some(({ effects }) => effects.some(eases))
  );
}

/** Asks the rules of casting about the card, in a game in which there is nothing else. */
function requirementsAlone({ rules, newSubtypes }: Game, card: CompiledCard, zone: Zone): readonly Requirements[] {
  if (hasConditionalWays(card)) return ANYTHING;
  const players = ["A", "B"];
  const game = emptyGame(rules, {
    format: "duel",
    players,
    seed: 0,
    agent: ASSUMING_AGENT,
    explain: false,
    newSubtypes,
  });
  const id = addCard(game, card, 0, zone);
  return waysToCast(game, 0, id, permissionsFor(game, 0, id, "spells")).map((way) =>
    supposing(game, way, (spell) => ({
      hasInstantTiming: way.manner.flash ?? hasInstantTiming(game, 0, spell),
      mana: mayTakeLessMana(game, way, spell)
        ? NO_NEED
        : leastManaOf(game, baseCost(spellContext(game, way, spell), way)),
    })),
  );
}

const requirementsByZone = memoized((_card: CompiledCard): Partial<Record<Zone, readonly Requirements[]>> => ({}));

function requirementsOf(game: Game, card: CompiledCard, zone: Zone): readonly Requirements[] {
  const known = requirementsByZone(card);
  known[zone] ??= requirementsAlone(game, card, zone);
  return known[zone];
}

function leastManaOf(game: Game, cost: Cost): ManaNeed {
  return standInFor(game, cost) ? NO_NEED : needOfCost(cost);
}

/** Keeps those of the cards that the player might be able to cast now. */
export function mightBeCast(game: Game, player: PlayerId, cards: readonly ObjectId[]): readonly ObjectId[] {
  const isFor = ({ ctx, node }: InForce<"alternativeCost"> | InForce<"asThoughFlash">): boolean =>
    includes(ctx, node.player, player);
  if (!game.usesCaches || castingMayBeEased(game) || possiblyInForce(game, "alternativeCost").some(isFor)) return cards;
  const isAnyTime = isSorceryTime(game, player) || possiblyInForce(game, "asThoughFlash").some(isFor);
  const mayCostLess = possiblyInForce(game, "spellCostChange").some(({ node }) => node.change.change === "less");
  const areMet = ({ hasInstantTiming, mana }: Requirements): boolean =>
    (isAnyTime || hasInstantTiming) && (mayCostLess || mightPay(game, player, mana) || boardDependsOnHands(game));
  return cards.filter((id) => {
    const { card, zone, owner, baseline } = objectOf(game, id);
    if (!card || characteristicsOf(game, id).abilities !== baseline.characteristics.abilities) return true;
    // An effect may give one face an ability that the card as a whole lacks (601.3e).
    if (zone === "graveyard" && card.faces.length > 1 && viewOf(game).reads & partOfZone(zone)) return true;
    if (owner === player && requirementsOf(game, card, zone).some(areMet)) return true;
    return grantedPermissions(game, player, id, "spells").some(
      ({ manner }) => Object.keys(manner).length > 0 || requirementsOf(game, card, "hand").some(areMet),
    );
  });
}

const manaForAbility = new WeakMap<ActivatedAbility, ManaNeed>();

export function mightBeActivated(game: Game, player: PlayerId, id: ObjectId, ability: ActivatedAbility): boolean {
  if (!game.usesCaches) return true;
  const taps = ability.cost.some(({ kind }) => kind === "tapSymbol");
  if (taps && objectOf(game, id).tapped) return false;
  const isTooSoon = (taps && isSummoningSick(game, id)) || (needsSorceryTime(ability) && !isSorceryTime(game, player));
  if (isTooSoon && possiblyInForce(game, "activateAsThough").length === 0) return false;
  if (ability.costChanges || possiblyInForce(game, "abilityCostChange").length > 0) return true;
  let mana = manaForAbility.get(ability);
  if (!mana) {
    mana = leastManaOf(game, ability.cost);
    manaForAbility.set(ability, mana);
  }
  return mightPay(game, player, mana);
}
