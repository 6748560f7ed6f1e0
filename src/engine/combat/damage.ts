/** The combat damage step (510). */

import { hasKeyword } from "../characteristics/abilities.ts";
import { characteristicsOf, controllerOf, hasType } from "../characteristics/view.ts";
import { nameOf, sourceOf } from "../characteristics/words/names.ts";
import { askDivision, askEntities, askYesNo } from "../decisions/ask.ts";
import { lethalTotal } from "../events/damage.ts";
import type { GameEvent } from "../events/event.ts";
import { perform } from "../events/perform.ts";
import type { Game } from "../game.ts";
import { refusal, refuse } from "../illegal.ts";
import { flatMap } from "../lists.ts";
import { type Id, isObject, type ObjectId, type PlayerId } from "../state/ids.ts";
import { counterCount, exists, objectOf, permanents } from "../state/read.ts";
import { type Affecting, affecting } from "./effects.ts";
import { explainStandingBlocks, explainStrikes } from "./reasons.ts";
import { attackingCreatures, attackOf, blockedBy, blockersOf, blockingCreatures, updateCombat } from "./state.ts";

/** The assignments of one step so far. */
interface Assigning {
  readonly game: Game;
  readonly exceptions: Affecting<"assignsDamage">;
  readonly events: GameEvent[];
  /** How much each has been assigned. Any from a source with deathtouch is as good as infinite (702.2c). */
  readonly assigned: Map<Id, number>;
}

export function strikesFirst(game: Game, id: ObjectId): boolean {
  return hasKeyword(game, id, "first strike") || hasKeyword(game, id, "double strike");
}

/** 510.1a */
function damageOf({ game, exceptions }: Assigning, id: ObjectId): number {
  const { power, toughness } = characteristicsOf(game, id);
  const none = exceptions(id).find(({ node }) => node.how === "none");
  const other = none ?? exceptions(id).find(({ node }) => node.how === "by toughness");
  if (!other) return power ?? 0;
  const what = none ? "no combat damage" : "combat damage equal to its toughness";
  game.log?.say(`${nameOf(game, id)} assigns ${what}, because of ${sourceOf(other.ctx)}.`, "510.1a");
  return none ? 0 : (toughness ?? 0);
}

function assign({ game, events, assigned }: Assigning, source: ObjectId, to: Id, amount: number): void {
  if (amount <= 0) return;
  events.push({ kind: "damage", source, to, amount, combat: true });
  const deadly = hasKeyword(game, source, "deathtouch") && hasType(game, to, "Creature");
  assigned.set(to, (assigned.get(to) ?? 0) + (deadly ? Infinity : amount));
}

/** 702.19b, 702.2c */
function lethalDamage({ game, assigned }: Assigning, source: ObjectId, id: ObjectId): number {
  const left = lethalTotal(game, id) - objectOf(game, id).damage - (assigned.get(id) ?? 0);
  return Math.max(0, hasKeyword(game, source, "deathtouch") ? Math.min(1, left) : left);
}

/** Divides damage among creatures and then those `beyond` them, each of which all before it must first have had enough. */
function divide(
  assigning: Assigning,
  source: ObjectId,
  total: number,
  creatures: readonly ObjectId[],
  beyond: readonly Id[],
  player: PlayerId,
): void {
  const { game } = assigning;
  const among = [...creatures, ...beyond];
  if (among.length === 1 && among[0] !== undefined) {
    assign(assigning, source, among[0], total);
    return;
  }
  const needs = among.map((id) =>
    creatures.includes(id)
      ? lethalDamage(assigning, source, id)
      : Math.max(0, counterCount(game, id, "loyalty") - (assigning.assigned.get(id) ?? 0)),
  );
  let left = total;
  const assumed = needs.map((need, at) => {
    const share = at === among.length - 1 ? left : Math.min(left, need);
    left -= share;
    return share;
  });
  const about = (): string => `how ${nameOf(game, source)} assigns its ${total} combat damage`;
  const rule = beyond.length > 0 ? "702.19b" : attackOf(game, source) ? "510.1c" : "510.1d";
  const firstShort = (shares: readonly number[]): number => needs.findIndex((need, at) => (shares[at] ?? 0) < need);
  const reachedTooSoon = (shares: readonly number[]): Id | undefined => {
    const short = firstShort(shares);
    return among.find((_id, at) => short >= 0 && at > short && at >= creatures.length && (shares[at] ?? 0) > 0);
  };
  const viable = (shares: readonly number[]): boolean => reachedTooSoon(shares) === undefined;
  const shares = askDivision(game, { player, about, total, among, atLeast: 0, assumed, viable, rule });
  const passed = reachedTooSoon(shares);
  if (passed !== undefined) {
    const first = nameOf(game, among[firstShort(shares)] ?? source);
    refuse(
      refusal(
        `${nameOf(game, source)} can't assign damage to ${nameOf(game, passed)} until ${first} is assigned lethal damage.`,
        "702.19b",
        "510.1e",
      ),
    );
  }
  if (creatures.length > 0 && shares.slice(creatures.length).some((share) => share > 0)) {
    const deadly = hasKeyword(game, source, "deathtouch");
    game.log?.say(
      `${nameOf(game, source)} has trample, so what is left after lethal damage${deadly ? ", which with deathtouch is 1," : ""} goes past its blockers.`,
      "702.19b",
      deadly ? "702.2c" : undefined,
    );
  }
  for (const [at, id] of among.entries()) assign(assigning, source, id, shares[at] ?? 0);
}

/** Who assigns the damage of a creature that faces these. */
function divider({ game, exceptions }: Assigning, source: ObjectId, facing: readonly ObjectId[]): PlayerId {
  const taken = exceptions(source).findLast(({ node }) => node.how === "as the effect's controller chooses");
  if (taken) return taken.ctx.controller;
  const [other] = flatMap(game.rules.hooks.assignsDamageAmong, (hook) => hook(game, facing) ?? []);
  return other ?? controllerOf(game, source);
}

const tramples = (game: Game, id: ObjectId): boolean =>
  hasKeyword(game, id, "trample") || hasKeyword(game, id, "trample over planeswalkers");

/** What it is attacking, and with trample over planeswalkers the player behind that (702.19c, 702.19e). */
function pastBlockers(game: Game, id: ObjectId, defender: Id | null): Id[] {
  const over =
    hasKeyword(game, id, "trample over planeswalkers") &&
    (defender === null || (isObject(defender) && hasType(game, defender, "Planeswalker")));
  return [defender, over ? objectOf(game, id).marks.defendingPlayer : null].filter(
    (each): each is Id => typeof each === "number" && exists(game, each),
  );
}

/** The creature, if any, to which an unblocked attacker assigns its damage in place of what it is attacking. */
function creatureInstead(assigning: Assigning, id: ObjectId): Id | undefined {
  const { game, exceptions } = assigning;
  if (!exceptions(id).some(({ node }) => node.how === "to a creature if unblocked")) return undefined;
  const { defendingPlayer } = objectOf(game, id).marks;
  const candidates = permanents(game).filter(
    (each) => hasType(game, each, "Creature") && controllerOf(game, each) === defendingPlayer,
  );
  const about = (): string => `a creature to which ${nameOf(game, id)} assigns its combat damage`;
  return askEntities(game, {
    purpose: "choose",
    player: divider(assigning, id, []),
    about,
    candidates,
    min: 0,
    max: 1,
    rule: "510.1b",
  })[0];
}

function assignAttacker(assigning: Assigning, id: ObjectId): void {
  const { game, exceptions } = assigning;
  const attack = attackOf(game, id);
  const total = damageOf(assigning, id);
  if (total <= 0) game.log?.didNot(`${nameOf(game, id)} has no combat damage to assign, so it deals none.`, "510.1a");
  if (!attack || total <= 0) return;
  const about = (): string => `whether ${nameOf(game, id)} assigns its combat damage as though it weren't blocked`;
  const victim = attack.blocked ? undefined : creatureInstead(assigning, id);
  if (victim !== undefined) {
    assign(assigning, id, victim, total);
    return;
  }
  const forced = attack.blocked
    ? exceptions(id).find(({ node }) => node.how === "always as though unblocked")
    : undefined;
  if (forced)
    game.log?.say(
      `${nameOf(game, id)} assigns its combat damage as though it weren't blocked, because of ${sourceOf(forced.ctx)}.`,
      "510.1b",
      "609.4",
    );
  const blocked =
    attack.blocked &&
    !forced &&
    !(
      exceptions(id).some(({ node }) => node.how === "as though unblocked") &&
      askYesNo(game, { purpose: "may", player: divider(assigning, id, blockersOf(game, id)), about })
    );
  const blockers = blocked ? blockersOf(game, id) : [];
  const beyond = !blocked || tramples(game, id) ? pastBlockers(game, id, attack.defender) : [];
  if (blockers.length + beyond.length > 0)
    divide(assigning, id, total, blockers, beyond, divider(assigning, id, blockers));
  else if (blocked)
    game.log?.didNot(
      `${nameOf(game, id)} is still blocked, though by nothing, so it assigns no combat damage.`,
      "510.1c",
      "509.1h",
    );
  else
    game.log?.didNot(
      `What ${nameOf(game, id)} attacked is out of combat, so it assigns no combat damage.`,
      "510.1b",
      "506.4c",
    );
}

function assignBlocker(assigning: Assigning, id: ObjectId): void {
  const { game } = assigning;
  const attackers = blockedBy(game, id);
  const total = attackers.length > 0 ? damageOf(assigning, id) : 0;
  if (total > 0) divide(assigning, id, total, attackers, [], divider(assigning, id, attackers));
}

/** 510.1, 510.2, 510.4 */
export function dealCombatDamage(game: Game, step: "first-strike" | "damage"): void {
  const { combat } = game.state.marks;
  if (!combat) return;
  const [attackers, blockers] = [attackingCreatures(game), blockingCreatures(game)];
  const first = new Set(
    step === "damage" ? combat.struckFirst : [...attackers, ...blockers].filter((id) => strikesFirst(game, id)),
  );
  if (step === "first-strike") {
    updateCombat(game, { struckFirst: [...first] });
  }
  if (game.log) explainStrikes(game, step, [...attackers, ...blockers], first);
  const deals = (id: ObjectId): boolean =>
    step === "damage" ? !first.has(id) || hasKeyword(game, id, "double strike") : first.has(id);
  const assigning: Assigning = { game, exceptions: affecting(game, "assignsDamage"), events: [], assigned: new Map() };
  // Those with trample go last, since what the others assign counts toward lethal damage (702.19b).
  const inOrder = attackers.filter(deals).sort((a, b) => Number(tramples(game, a)) - Number(tramples(game, b)));
  if (game.log) explainStandingBlocks(game, blockers);
  for (const id of inOrder) assignAttacker(assigning, id);
  for (const id of blockers.filter(deals)) assignBlocker(assigning, id);
  perform(game, assigning.events);
}
