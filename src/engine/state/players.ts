import type { Game } from "../game.ts";
import type { PlayerId } from "./ids.ts";
import { playerOf } from "./read.ts";
import type { Lasting } from "./state.ts";

/** The players still in the game, in turn order from `first`. */
export function playersFrom(game: Game, first: PlayerId): PlayerId[] {
  const { players } = game.state;
  const order: PlayerId[] = [];
  for (let offset = 0; offset < players.length; offset++) {
    const id = (first + offset) % players.length;
    if (playerOf(game, id).status !== "lost") order.push(id);
  }
  return order;
}

/** 101.4: the active player, then the others in turn order. */
export function apnapOrder(game: Game): PlayerId[] {
  return playersFrom(game, game.state.turn.active);
}

/** 102.3 */
export function areOpponents(game: Game, one: PlayerId, other: PlayerId): boolean {
  return playerOf(game, one).team !== playerOf(game, other).team;
}

/** In turn order, from the player's left. */
export function opponentsOf(game: Game, player: PlayerId): PlayerId[] {
  return playersFrom(game, player).filter((other) => areOpponents(game, player, other));
}

/** The player and their teammates. */
export function teamOf(game: Game, player: PlayerId): PlayerId[] {
  const team: PlayerId[] = [];
  for (const { id } of game.state.players) if (!areOpponents(game, player, id)) team.push(id);
  return team;
}

/** With shared team turns, each player of the team is an active player (805.4a). */
export function isActive(game: Game, player: PlayerId): boolean {
  return !areOpponents(game, player, game.state.turn.active);
}

export function activePlayers(game: Game): PlayerId[] {
  return apnapOrder(game).filter((player) => isActive(game, player));
}

/** The first player in turn order from `first` who is still in the game. */
export function firstPlayerFrom(game: Game, first: PlayerId): PlayerId | null {
  const { length } = game.state.players;
  for (let offset = 0; offset < length; offset++) {
    const id = (first + offset) % length;
    if (playerOf(game, id).status !== "lost") return id;
  }
  return null;
}

export function playersLeft(game: Game): number {
  let count = 0;
  for (const { status } of game.state.players) if (status !== "lost") count++;
  return count;
}

export function isTheirNextTurn(game: Game, each: Lasting): boolean {
  return game.state.turn.number > each.createdOnTurn && each.turnOf.some((player) => isActive(game, player));
}

export function hasBegun(game: Game, each: Lasting): boolean {
  return each.duration.lasts !== "during next turn" || isTheirNextTurn(game, each);
}
