/** Who is in the game, and in what order. */
import { LIMITS } from "../../scenario/limits.ts";
import { NotUnderstood } from "../not-understood.ts";

/** What "I" and "my opponent" are called. */
export const ME = "Player";
export const OPPONENT = "Opponent";

/** Named players sit in alphabetical order, as judges write them, until the story shows whose turn it is. */
export function seated(named: ReadonlySet<string>): string[] {
  const others = [...named].filter((name) => name !== ME).sort();
  const players = named.has(ME) || others.length === 0 ? [ME, ...others] : others;
  if (players.length > LIMITS.players) throw new NotUnderstood(`A game has at most ${LIMITS.players} players.`);
  return players.length === 1 ? [...players, OPPONENT] : players;
}

/** Unless a team is told, names with one initial are teammates, as judges write them. */
export function teamOf(players: readonly string[], name: string, told: readonly string[]): string[] {
  return players.filter((each) =>
    told.length > 0 ? told.includes(each) === told.includes(name) : each[0] === name[0],
  );
}

export function nextAfter(players: readonly string[], name: string): string {
  return players[(players.indexOf(name) + 1) % players.length] ?? name;
}
