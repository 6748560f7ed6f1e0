import { foresee } from "../characteristics/layers/foresee.ts";
import type { Game } from "../game.ts";
import type { ObjectId } from "../state/ids.ts";
import { NO_COUNTERS } from "../state/object.ts";
import { objectOf, objectsIn, zoneIndex } from "../state/read.ts";
import { sortAbilities } from "../state/sorted-abilities.ts";
import { placeObject, updateObject } from "../state/write.ts";
import { applicableReplacements, applyReplacement } from "./applicable.ts";
import { countersOnArrival } from "./entering-counters.ts";
import type { Move } from "./move.ts";

/** Applies only an arriving permanent's own replacement effects, and returns the counters that it would enter with. */
function applyOwnReplacements(game: Game, id: ObjectId): Readonly<Record<string, number>> {
  const player = objectOf(game, id).defaultController;
  const common = { object: id, arriving: id, from: null, to: "battlefield", verb: "put", player, cause: null } as const;
  let move: Move = { kind: "move", ...common, position: 0, counters: NO_COUNTERS };
  const applied: string[] = [];
  for (;;) {
    foresee(game, id);
    const next = applicableReplacements(game, move, applied).find((each) => each.ctx.source === id);
    if (!next) return countersOnArrival(game, move);
    applied.push(next.effect.key);
    const results = applyReplacement(game, move, next);
    move = results.find((event): event is Move => event.kind === "move" && event.arriving === id) ?? move;
  }
}

/** Whether its text or its types may change how it enters. */
function mayChangeHowItEnters(game: Game, id: ObjectId): boolean {
  const { base, faceDown } = objectOf(game, id);
  const replaces = sortAbilities(base.abilities).static.some(({ effects }) =>
    effects.some(({ kind }) => kind === "replace"),
  );
  return (
    !faceDown && (replaces || base.types.some((type) => type !== "Land" && type !== "Creature" && type !== "Artifact"))
  );
}

/**
 * For a permanent that a game starts with, once all are in place: makes its "as this enters" choices as if it were the
 * last to arrive, and returns the counters that it would enter with. It keeps its place and its timestamp.
 */
export function replayEntering(game: Game, id: ObjectId): Readonly<Record<string, number>> {
  if (!mayChangeHowItEnters(game, id)) return NO_COUNTERS;
  const { timestamp, owner } = objectOf(game, id);
  const above = objectsIn(game, "battlefield").toReversed().indexOf(id);
  game.state.zones[zoneIndex("battlefield", owner)] = objectsIn(game, "battlefield").filter((other) => other !== id);
  updateObject(game, id, { presence: "arriving" });
  const counters = applyOwnReplacements(game, id);
  placeObject(game, id, above);
  updateObject(game, id, { timestamp });
  return counters;
}
