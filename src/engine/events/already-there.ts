import type { Game } from "../game.ts";
import type { ObjectId } from "../state/ids.ts";
import { NO_COUNTERS } from "../state/object.ts";
import { objectOf } from "../state/read.ts";
import { foresee } from "../view/foresee.ts";
import type { Move } from "./move.ts";
import { countersOnArrival } from "./move-commit.ts";
import { applicableReplacements, applyReplacement } from "./replace.ts";

/**
 * For a reserved permanent that a game starts with: applies only its own replacement effects, so that its "as this
 * enters" choices are made, and returns the counters that it would enter with.
 */
export function applyOwnEntry(game: Game, id: ObjectId): Readonly<Record<string, number>> {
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
