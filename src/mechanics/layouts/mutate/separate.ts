/** 730.3: as a merged or melded permanent leaves the battlefield, each of its components becomes an object. */

import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { type Move, moveEvent } from "../../../engine/events/move.ts";
import { depart } from "../../../engine/events/move-commit.ts";
import { replaced } from "../../../engine/events/replace.ts";
import type { Game } from "../../../engine/game.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { markObject, placeObject, reserveObject, updateObject } from "../../../engine/state/write.ts";
import type { Zone } from "../../../ir/terms.ts";
import type { Component } from "./components.ts";

type Destination = Pick<Move, "to" | "position">;

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    /** 730.3c: the other objects that a merged permanent became as it became this one. */
    otherComponents: readonly ObjectId[];
    /** By their origins, where components go that do not follow the topmost (903.9c). */
    componentsGo: Readonly<Record<ObjectId, Destination>>;
  }
}

function reserveComponent(game: Game, { card, nature, owner, origin, base }: Component, zone: Zone): ObjectId {
  return reserveObject(game, { card, nature, owner, zone, base: card?.whole ?? base }, origin);
}

/** 730.3e: a card under a token is still moved by a replacement effect that applies only to cards. */
function moveOfCardAlone(game: Game, component: Component, { to, position, verb, player }: Move): Move | undefined {
  const alone = reserveComponent(game, component, "battlefield");
  placeObject(game, alone);
  const results = replaced(game, moveEvent(game, alone, to, { position, verb, player }));
  const move = results.find((event) => event.kind === "move");
  depart(game, alone, move?.arriving ?? null);
  if (move) updateObject(game, move.arriving, { counters: move.counters });
  return move;
}

/** The topmost component has moved, and the others follow. Returns their arrivals, which abilities may trigger on. */
export function separate(game: Game, move: Move, components: readonly Component[]): Move[] {
  const top = objectOf(game, move.arriving);
  const { nature, marks } = objectOf(game, move.object);
  const otherComponents = components.slice(1).map((component) => {
    const isCardUnderToken = nature === "token" && component.nature === "card" && move.to === "graveyard";
    const own = isCardUnderToken ? moveOfCardAlone(game, component, move) : undefined;
    const { to, position } = own ?? marks.componentsGo?.[component.origin] ?? move;
    const id = own?.arriving ?? reserveComponent(game, component, to);
    updateObject(game, component.origin, { next: id });
    // 730.3d: whatever was done to the permanent as it left is done to each card.
    if (!own && to === move.to) updateObject(game, id, { marks: top.marks, counters: top.counters });
    placeObject(game, id, position);
    return id;
  });
  markObject(game, move.arriving, { otherComponents });
  game.log?.say(`Each card of ${nameOf(game, move.object)} becomes an object of its own.`, "730.3");
  return otherComponents.map((id) => ({
    ...move,
    object: id,
    arriving: id,
    from: null,
    to: objectOf(game, id).zone,
    isOfComponent: true,
  }));
}
