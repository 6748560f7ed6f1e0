import type { ObjectView, View } from "../../game/seen.ts";

const namesOf = (objects: readonly ObjectView[]): string[] =>
  objects.map(({ name, controller, tapped }) => [controller, name, tapped].join()).sort();

/** What a player would know a position by. It holds no ids and no sentences, which may change while the game does not. */
export function positionKey({ turn, step, players, battlefield, stack, exile }: View): string {
  const held = players.map(({ life, librarySize, hand, graveyard }) => [
    life,
    librarySize,
    namesOf(hand),
    namesOf(graveyard),
  ]);
  return JSON.stringify([turn, step, held, [battlefield, stack, exile].map(namesOf)]);
}
