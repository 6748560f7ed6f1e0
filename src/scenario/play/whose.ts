import { listed, nameOf, plainNameOf } from "../../engine/characteristics/words/names.ts";
import type { Game } from "../../engine/game.ts";
import type { Id } from "../../engine/state/ids.ts";
import { holderOf } from "../../game/describe.ts";

/** The first of each player's, in the same order. */
export function firstOfEachPlayer<T extends Id>(game: Game, ids: readonly T[]): T[] {
  const holders = ids.map((id) => holderOf(game, id));
  return ids.filter((id, at) => holders.indexOf(holderOf(game, id)) === at);
}

/**
 * Which of the objects that would do a name means. One player's are taken in order. Between different players', the first
 * is only assumed.
 */
export function whose<T extends Id>(game: Game, name: string, fitting: readonly T[]): T | undefined {
  const rivals = firstOfEachPlayer(game, fitting);
  const [first] = rivals;
  if (first === undefined || rivals.length === 1) return first;
  const holders = rivals.map((id) => `${nameOf(game, holderOf(game, id))}'s`);
  const index = game.agent.suppose?.<"option">(game, {
    kind: "option",
    purpose: "word",
    player: holderOf(game, first),
    about: () => `“${name}” means`,
    options: holders.map((label) => ({ label })),
    assumed: 0,
    forced: false,
  });
  if (index !== undefined) return rivals[index];
  const others = listed(holders.slice(1), "or");
  game.log?.assumed(`“${name}” means ${holders[0]} ${plainNameOf(game, first).replace(/^a /, "")}, and not ${others}.`);
  return first;
}
