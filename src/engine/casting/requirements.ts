/** The least that casting a card or activating an ability takes, whatever the game. It is worked out once for each. */

import type { Ability, ActivatedAbility } from "../../ir/ability.ts";
import type { Amount } from "../../ir/amount.ts";
import type { Characteristics, CompiledCard } from "../../ir/card.ts";
import type { CostChange } from "../../ir/casting.ts";
import type { Cost, CostPart } from "../../ir/cost.ts";
import type { Filter } from "../../ir/filter.ts";
import type { Instructions, Modal } from "../../ir/instructions.ts";
import { kindsIn } from "../../ir/node.ts";
import type { Static } from "../../ir/static.ts";
import type { Zone } from "../../ir/terms.ts";
import { memoized } from "../../text/memoized.ts";
import { abilitiesOf } from "../characteristics/abilities.ts";
import { ownOf } from "../characteristics/own-effects.ts";
import { needsSorceryTime } from "../costs/activation.ts";
import { standInFor } from "../costs/pay.ts";
import type { Game } from "../game.ts";
import { ASSUMING_AGENT } from "../game.ts";
import { flatMap } from "../lists.ts";
import type { ManaNeed } from "../mana/need.ts";
import { NO_NEED, needOfCost, withoutGeneric } from "../mana/need.ts";
import { isGeneric } from "../mana/owed.ts";
import { dependsOnTargets } from "../stack/targets.ts";
import type { ObjectId } from "../state/ids.ts";
import { addCard, emptyGame } from "../state/setup.ts";
import { bodiesOf, spellContext } from "./cast.ts";
import { dependsOnAnnouncement } from "./dependent-choices.ts";
import { permissionsFor } from "./permissions.ts";
import { withTemporarySpell } from "./proposal.ts";
import { hasInstantTiming } from "./restrictions.ts";
import { additionalCostsOf, baseCost } from "./spell-cost.ts";
import type { Way } from "./ways.ts";
import { waysToCast } from "./ways.ts";

/** There must be so many things that fit, to be targets or to pay a cost. */
interface Needed {
  readonly filter: Filter;
  readonly count: number;
}

export interface Requirements {
  readonly needsSorceryTime: boolean;
  readonly mana: ManaNeed;
  readonly things: readonly Needed[];
}

/** Nothing if the choice depends on another, such as X or an earlier target. */
function needed(filter: Filter, count: Amount): Needed[] {
  const isIndependent = !dependsOnAnnouncement(filter) && !dependsOnTargets(filter) && !kindsIn(filter).has("grantor");
  return typeof count === "number" && count > 0 && isIndependent ? [{ filter, count }] : [];
}

function neededToPay(part: CostPart): Needed[] {
  const effect = part.kind === "action" ? part.effect : undefined;
  const isGivenUp = effect?.kind === "sacrifice" || effect?.kind === "discard" || effect?.kind === "move";
  const given = isGivenUp ? effect.objects : effect?.kind === "tap" ? effect.what : undefined;
  return given?.kind === "choose" ? needed(given.filter, given.min) : [];
}

function neededToTarget(body: Instructions | Modal): Needed[] {
  return "modes" in body
    ? []
    : flatMap(body.targets, ({ filter, min, onlyIf, divide }) =>
        onlyIf || divide !== undefined ? [] : needed(filter, min),
      );
}

function minimumManaOf(game: Game, cost: Cost): ManaNeed {
  return standInFor(game, cost) ? NO_NEED : needOfCost(cost);
}

/** 118.7a */
function mayReduceTypedMana(change: CostChange): boolean {
  return change.change === "less" && (change.manaCostOf !== undefined || !change.mana.every(isGeneric));
}

/** The least that is left of a need, if these changes may apply. */
export function leastAfter(need: ManaNeed, changes: readonly CostChange[]): ManaNeed {
  if (changes.some(mayReduceTypedMana)) return NO_NEED;
  return changes.some(({ change }) => change === "less") ? withoutGeneric(need) : need;
}

/** Whether something of the spell's own, other than a plain reduction, may make it cost less or let other things pay. */
function mayTakeLessMana(game: Game, { manner }: Way, spell: ObjectId): boolean {
  const eases = (node: Static): boolean =>
    node.kind === "ownAdditionalCost"
      ? node.discount !== undefined
      : node.kind === "helpsPay" || node.kind === "spendsAsThough";
  return (
    manner.discount !== undefined ||
    manner.anyMana !== undefined ||
    (manner.cost?.some((part) => part.kind === "itsManaCost" && part.less) ?? false) ||
    abilitiesOf(game, spell).static.some(({ effects }) => effects.some(eases))
  );
}

function requirementsOfWay(game: Game, way: Way, spell: ObjectId): Requirements {
  const ctx = spellContext(game, way, spell);
  const cost = baseCost(ctx, way);
  const mandatory = flatMap(additionalCostsOf(ctx), ({ node: { optional, options }, ability }) =>
    optional || ability.condition || options.length > 1 ? [] : (options[0]?.cost ?? []),
  );
  const things = [
    ...flatMap([...cost, ...mandatory], neededToPay),
    ...flatMap(bodiesOf(game, way, spell), neededToTarget),
  ];
  const changes = ownOf(game, spell, "ownCostChange").map(({ node }) => node.change);
  return {
    needsSorceryTime: !way.manner.flash && !hasInstantTiming(game, way.player, spell),
    mana: mayTakeLessMana(game, way, spell) ? NO_NEED : leastAfter(minimumManaOf(game, cost), changes),
    // They are looked for on behalf of the card, which is not yet the spell that they may speak of.
    things: things.filter(({ filter }) => !kindsIn(filter).has("self")),
  };
}

/** The ability as if every condition of a way to cast its card were met. */
function unconditional(ability: Ability): Ability {
  if (ability.kind === "keyword") return { ...ability, abilities: ability.abilities.map(unconditional) };
  if (ability.kind !== "static" || ability.effects.some(({ kind }) => kind === "ownAdditionalCost")) return ability;
  const effects = ability.effects.map((node) => (node.kind === "ownWay" ? { ...node, spell: undefined } : node));
  return { ...ability, effects, condition: undefined };
}

/** Asks the rules of casting about the card, in a game in which there is nothing else. */
function requirementsAlone({ rules, newSubtypes }: Game, card: CompiledCard, zone: Zone): readonly Requirements[] {
  const relaxed = (face: Characteristics): Characteristics => ({
    ...face,
    abilities: face.abilities.map(unconditional),
  });
  const [front, ...others] = card.faces;
  const faces = [relaxed(front), ...others.map(relaxed)] as const;
  const players = ["A", "B"];
  const game = emptyGame(rules, {
    format: "duel",
    players,
    seed: 0,
    agent: ASSUMING_AGENT,
    explain: false,
    newSubtypes,
  });
  const id = addCard(game, { ...card, faces, whole: card.whole === front ? faces[0] : relaxed(card.whole) }, 0, zone);
  const ways = waysToCast(game, 0, id, permissionsFor(game, 0, id, "spells"));
  return ways.map((way) => withTemporarySpell(game, way, (spell) => requirementsOfWay(game, way, spell)));
}

const requirementsByZone = memoized((_card: CompiledCard): Partial<Record<Zone, readonly Requirements[]>> => ({}));

/** Those of each way in which its owner could cast it from there, if no other object had a say. */
export function requirementsToCast(game: Game, card: CompiledCard, zone: Zone): readonly Requirements[] {
  const known = requirementsByZone(card);
  known[zone] ??= requirementsAlone(game, card, zone);
  return known[zone];
}

const requirementsByAbility = new WeakMap<ActivatedAbility, Requirements>();

export function requirementsToActivate(game: Game, ability: ActivatedAbility): Requirements {
  const { cost, costChanges, body } = ability;
  let known = requirementsByAbility.get(ability);
  if (!known) {
    const things = [...flatMap(cost, neededToPay), ...neededToTarget(body)];
    known = {
      needsSorceryTime: needsSorceryTime(ability),
      mana: leastAfter(minimumManaOf(game, cost), costChanges ?? []),
      things,
    };
    requirementsByAbility.set(ability, known);
  }
  return known;
}
