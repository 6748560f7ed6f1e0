import { COMBAT_STEPS } from "../../ir/terms.ts";
import { permanentsWith } from "../characteristics/by-trait.ts";
import { characteristicsOf, controllerOf, hasType } from "../characteristics/view.ts";
import type { Game } from "../game.ts";
import { type Id, isObject, isPlayer, type ObjectId, type PlayerId } from "../state/ids.ts";
import { NO_MARKS } from "../state/object.ts";
import { COMBAT } from "../state/parts.ts";
import { areOpponents, opponentsOf } from "../state/players.ts";
import { exists, isIn, objectOf, permanents } from "../state/read.ts";
import { trait } from "../state/traits.ts";
import { markGame } from "../state/write.ts";

export interface Attacking {
  readonly controller: PlayerId;
  /** Null once that planeswalker or battle has been removed from combat (506.4c). */
  readonly defender: Id | null;
  /** Null until blockers are declared (509.1h). */
  readonly blocked: boolean | null;
  /** In the order declared. Some may have left the battlefield. */
  readonly blockers: readonly ObjectId[];
}

export interface Blocking {
  readonly controller: PlayerId;
  readonly attackers: readonly ObjectId[];
}

export interface Combat {
  /** Tells this combat from every other. */
  readonly timestamp: number;
  /** A creature was declared as an attacker or entered attacking (508.8). */
  readonly joined: boolean;
  /** The creatures chosen to attack, until they become attacking creatures (508.1k). */
  readonly declaring: readonly ObjectId[];
  readonly blockersDeclared: boolean;
  /** Those that had first strike or double strike as the first combat damage step began (510.4). */
  readonly struckFirst: readonly ObjectId[];
}

// A creature's part in combat is noted on it, so that it is last known information once it leaves.
declare module "../state/object.ts" {
  interface ObjectMarks {
    attack: Attacking | null;
    block: Blocking | null;
    /** The defending player of its latest attack, who stays so after it is removed from combat (508.5). */
    defendingPlayer: PlayerId;
    /** The turn in which it was last an attacking creature. */
    attackingOnTurn: number;
    /** 310.9 */
    protector: PlayerId;
  }
}

declare module "../state/state.ts" {
  interface GameMarks {
    combat: Combat | null;
  }
}

export function updateCombat(game: Game, patch: Partial<Combat>): void {
  const old = game.state.marks.combat;
  if (!old) return;
  const {
    joined = old.joined,
    declaring = old.declaring,
    blockersDeclared = old.blockersDeclared,
    struckFirst = old.struckFirst,
  } = patch;
  markGame(game, { combat: { timestamp: old.timestamp, joined, declaring, blockersDeclared, struckFirst } }, COMBAT);
}

export function attackOf(game: Game, id: Id): Attacking | undefined {
  const marks = isObject(id) ? objectOf(game, id).marks : NO_MARKS;
  return marks === NO_MARKS ? undefined : (marks.attack ?? undefined);
}

export function blockOf(game: Game, id: Id): Blocking | undefined {
  const marks = isObject(id) ? objectOf(game, id).marks : NO_MARKS;
  return marks === NO_MARKS ? undefined : (marks.block ?? undefined);
}

export const isAttacking = (game: Game, id: Id): boolean => attackOf(game, id) !== undefined;
export const isBlocking = (game: Game, id: Id): boolean => blockOf(game, id) !== undefined;

export function attackingCreatures(game: Game): ObjectId[] {
  return permanents(game).filter((id) => isAttacking(game, id));
}

export function blockingCreatures(game: Game): ObjectId[] {
  return permanents(game).filter((id) => isBlocking(game, id));
}

export function blockersOf(game: Game, attacker: ObjectId): ObjectId[] {
  return attackOf(game, attacker)?.blockers.filter((id) => exists(game, id)) ?? [];
}

export function blockedBy(game: Game, blocker: ObjectId): ObjectId[] {
  return blockOf(game, blocker)?.attackers.filter((id) => exists(game, id)) ?? [];
}

export function isCombatPhase(game: Game): boolean {
  return COMBAT_STEPS.includes(game.state.turn.step);
}

/** 506.2, 802.2, 805.10a: from the active player's left. */
export function defendingPlayers(game: Game): PlayerId[] {
  return isCombatPhase(game) ? opponentsOf(game, game.state.turn.active) : [];
}

/** 508.5, 310.9d: who defends it. Undefined for what can't be attacked (506.3). */
export function defendingPlayerFor(game: Game, defender: Id): PlayerId | undefined {
  if (isPlayer(defender)) return exists(game, defender) ? defender : undefined;
  if (!isIn(game, defender, "battlefield")) return undefined;
  if (hasType(game, defender, "Battle")) return objectOf(game, defender).marks.protector;
  return hasType(game, defender, "Planeswalker") ? controllerOf(game, defender) : undefined;
}

export function canBeAttacked(game: Game, defender: Id): boolean {
  const player = defendingPlayerFor(game, defender);
  return player !== undefined && exists(game, player) && areOpponents(game, player, game.state.turn.active);
}

const ATTACKABLE = trait(({ types }) => types.includes("Planeswalker") || types.includes("Battle"));

/** 508.1b: the players, then the planeswalkers and battles. */
export function defenders(game: Game): Id[] {
  const ids: Id[] = defendingPlayers(game);
  for (const id of permanentsWith(game, ATTACKABLE)) if (canBeAttacked(game, id)) ids.push(id);
  return ids;
}

/** 506.3, 506.3f */
export function canBeInCombat(game: Game, id: Id): boolean {
  const { types } = characteristicsOf(game, id);
  return types.includes("Creature") && !types.includes("Battle") && isIn(game, id, "battlefield");
}
