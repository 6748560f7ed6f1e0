/** Players and objects share one range of ids, so that "any target" is one list. Players come first. */
export type Id = number;
export type PlayerId = Id;
export type ObjectId = Id;

export const MAX_PLAYERS = 6;

export function isPlayer(id: Id): boolean {
  return id < MAX_PLAYERS;
}

export function isObject(id: Id): boolean {
  return id >= MAX_PLAYERS;
}
