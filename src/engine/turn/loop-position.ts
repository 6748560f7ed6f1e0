/** What a position in the middle of a loop looks like, whatever ids its objects have by now. */
import type { Game } from "../game.ts";
import { type Id, isPlayer, type ObjectId } from "../state/ids.ts";
import { objectOf, objectsIn, playerOf } from "../state/read.ts";
import { updateObject, updatePlayer } from "../state/write.ts";
import { characteristicsOf, controllerOf } from "../view/view.ts";

/** A number that a loop may run up without coming any nearer to an end. */
export interface Tally {
  readonly id: Id;
  /** `life`, `damage`, or a kind of counter. */
  readonly kind: string;
  readonly value: number;
}

export function tallyKey({ id, kind }: Pick<Tally, "id" | "kind">): string {
  return `${id} ${kind}`;
}

function talliesOn(game: Game, id: Id): Tally[] {
  const own = isPlayer(id)
    ? { life: playerOf(game, id).life, ...playerOf(game, id).counters }
    : { damage: objectOf(game, id).damage, ...objectOf(game, id).counters };
  return Object.entries(own).flatMap(([kind, value]) => (value === 0 && kind !== "life" ? [] : { id, kind, value }));
}

export function talliesOf(game: Game): Map<string, Tally> {
  const ids = [...game.state.players.map(({ id }) => id), ...objectsIn(game, "battlefield")];
  return new Map(ids.flatMap((id) => talliesOn(game, id)).map((tally) => [tallyKey(tally), tally]));
}

export function setTally(game: Game, { id, kind, value }: Tally): void {
  if (isPlayer(id)) {
    const { counters } = playerOf(game, id);
    updatePlayer(game, id, kind === "life" ? { life: value } : { counters: { ...counters, [kind]: value } });
  } else {
    const { counters } = objectOf(game, id);
    updateObject(game, id, kind === "damage" ? { damage: value } : { counters: { ...counters, [kind]: value } });
  }
}

/** It tells only of the top `depth` objects of the stack, and only of the tallies that `counts`. */
export function positionOf(game: Game, depth: number, counts: (tally: Tally) => boolean): string {
  const { zones, players, effects, delayed, random } = game.state;
  const stack = objectsIn(game, "stack");
  const lists = [stack.slice(-depth), ...zones.filter((ids) => ids !== stack)];
  const places = new Map(lists.flat().map((id, place) => [id, place]));
  const placeOf = (id: Id | null | undefined): number | string | undefined =>
    id === null || id === undefined ? undefined : isPlayer(id) ? `player ${id}` : places.get(id);
  const tallies = (id: Id): unknown =>
    talliesOn(game, id)
      .filter(counts)
      .map(({ kind, value }) => [kind, value]);
  const looksOf = (id: ObjectId): unknown => {
    const { zone, nature, base, stack, tapped, phasedOut, attachedTo, marks } = objectOf(game, id);
    if (zone !== "battlefield" && zone !== "stack") return [base.name, placeOf(marks.exiledWith), tallies(id)];
    const remembered = Object.values(stack?.frame.memory ?? {}).map(({ entities, amount }) => [
      entities.map(placeOf),
      amount,
    ]);
    const aims = stack?.parts.map(({ targets }) => targets.flat().map(placeOf));
    const what = [nature, characteristicsOf(game, id).name, stack?.ability?.text, placeOf(stack?.frame.source)];
    return [...what, remembered, aims, controllerOf(game, id), tapped, phasedOut, placeOf(attachedTo), tallies(id)];
  };
  // An effect on objects that have all left does nothing more (400.7).
  const atWork = effects.filter(
    ({ affected }) => affected.length === 0 || affected.some((id) => placeOf(id) !== undefined),
  );
  const standing = players.map(({ id, status, marks }) => [status, marks, tallies(id)]);
  return JSON.stringify([standing, lists.map((ids) => ids.map(looksOf)), atWork.length, delayed.length, random]);
}
