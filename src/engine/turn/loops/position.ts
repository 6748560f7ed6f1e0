/** What a position in the middle of a loop looks like, whatever ids its objects have by now. */
import type { Characteristics } from "../../../ir/card.ts";
import { memoized } from "../../../text/memoized.ts";
import { characteristicsOf, controllerOf } from "../../characteristics/view.ts";
import type { Game } from "../../game.ts";
import { poolOf } from "../../mana/pool.ts";
import { type Id, isPlayer, type ObjectId } from "../../state/ids.ts";
import { objectOf, objectsIn } from "../../state/read.ts";
import { sortAbilities } from "../../state/sorted-abilities.ts";
import type { ContinuousEffect } from "../../state/state.ts";
import { type Tally, talliesOn } from "./tallies.ts";

/** Whether a tally is part of the position. */
export type TallyFilter = (tally: Tally) => boolean;
/** How one object's description refers to another. */
type ReferenceText = (id: Id) => string | number | false | undefined;

/** How much of the stack counts in comparing positions. Deeper objects may pile up without ever resolving. */
const STACK_DEPTH = 8;

function talliesText(game: Game, id: Id, counts: TallyFilter): string {
  let text = "";
  for (const tally of talliesOn(game, id)) if (counts(tally)) text += `${tally.kind} ${tally.value} `;
  return text;
}

const qualitiesOf = memoized(({ name, types, subtypes, colors, abilities }: Characteristics): string =>
  [name, types, subtypes, colors, [...new Set(sortAbilities(abilities).keywords)]].join("|"),
);

function describeObject(game: Game, id: ObjectId, counts: TallyFilter, refer: ReferenceText): string {
  const { zone, owner, nature, base, stack, tapped, phasedOut, attachedTo, marks } = objectOf(game, id);
  const tallies = talliesText(game, id, counts);
  if (zone !== "battlefield" && zone !== "stack")
    return `${zone}|${owner}|${base.name}|${marks.exiledWith && refer(marks.exiledWith)}|${tallies}`;
  const status = `${controllerOf(game, id)}|${tapped}|${phasedOut}|${attachedTo !== null && refer(attachedTo)}`;
  const looks = `${zone}|${nature}|${qualitiesOf(characteristicsOf(game, id))}|${status}|${Object.keys(marks)}|${tallies}`;
  if (!stack) return looks;
  // An amount that is remembered may grow, and is looked at when it is used.
  const remembered = Object.values(stack.frame.memory).map(({ entities }) => [...new Set(entities.map(refer))]);
  const aims = stack.parts.map(({ targets }) => targets.flat().map(refer));
  return JSON.stringify([looks, stack.ability?.text, refer(stack.frame.source), remembered, aims]);
}

/** What an effect makes of objects shows in their descriptions. Any other is told in full, since a shield wears down. */
function effectText({ node }: ContinuousEffect): string {
  return node.kind === "modify" ? node.kind : JSON.stringify(node);
}

/** The effects, delayed abilities and floating mana, which a loop can pile up as it can objects. */
function describeLasting(game: Game): string[] {
  const { players, effects, delayed } = game.state;
  // An effect on objects that have all left does nothing more (400.7).
  const isAtWork = ({ affected }: ContinuousEffect): boolean =>
    affected.length === 0 || affected.some((id) => isPlayer(id) || objectOf(game, id).presence === "present");
  return [
    ...effects.filter(isAtWork).map(effectText),
    ...delayed.map(({ ability }) => ability.text),
    ...players.flatMap(({ id }) => poolOf(game, id).map(({ type }) => `mana ${id} ${type}`)),
  ];
}

/** All of a position but its objects. */
function describeRest(game: Game, counts: TallyFilter): unknown {
  const { players, random } = game.state;
  return [
    players.map(({ id, status, marks }) => [status, { ...marks, pool: null }, talliesText(game, id, counts)]),
    random,
  ];
}

/** Every object in its place. */
export function exactPosition(game: Game, counts: TallyFilter): string {
  const places = new Map(game.state.zones.flat().map((id, place) => [id, place]));
  const refer: ReferenceText = (id) => (isPlayer(id) ? `player ${id}` : places.get(id));
  const zones = game.state.zones.map((ids) => ids.map((id) => describeObject(game, id, counts, refer)));
  return JSON.stringify([describeRest(game, counts), zones, describeLasting(game)]);
}

/** The same, but for which cards are where among hands and libraries. */
export function visiblePosition(game: Game): string {
  const isHidden = (id: ObjectId): boolean => ["hand", "library"].includes(objectOf(game, id).zone);
  const looks = (id: ObjectId): string => (isHidden(id) ? "" : describeObject(game, id, () => true, String));
  const players = game.state.players.map(({ id }) => talliesText(game, id, () => true));
  return JSON.stringify([players, game.state.zones.map((ids) => ids.map(looks)), describeLasting(game)]);
}

export interface Outline {
  /** The top of the stack, and which sorts of things there are. It is the same however many there are of each. */
  readonly text: string;
  /** How many there are of each sort, and on the stack. */
  readonly sizes: ReadonlyMap<string, number>;
}

export function outlineOf(game: Game, counts: TallyFilter): Outline {
  const refer: ReferenceText = (id) => {
    if (isPlayer(id)) return id;
    const { presence, zone } = objectOf(game, id);
    return presence === "present" && `${zone} ${controllerOf(game, id)} ${characteristicsOf(game, id).name}`;
  };
  const looks = (id: ObjectId): string => describeObject(game, id, counts, refer);
  const stack = objectsIn(game, "stack");
  const objects = game.state.zones.flatMap((ids) =>
    ids === stack ? [] : ids.filter((id) => objectOf(game, id).zone !== "library"),
  );
  // To skip ahead may add the first effect that changes objects, which must make no new outline.
  const sizes = new Map([
    ["stack", stack.length],
    ["modify", 0],
  ]);
  for (const sort of [...objects.map(looks), ...describeLasting(game)]) sizes.set(sort, (sizes.get(sort) ?? 0) + 1);
  const libraries = objectsIn(game, "library").map((id) => objectOf(game, id).base.name);
  const top = stack.slice(-STACK_DEPTH).map(looks);
  return { text: JSON.stringify([describeRest(game, counts), libraries, top, [...sizes.keys()].sort()]), sizes };
}
