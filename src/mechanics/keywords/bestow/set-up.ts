import { beginChanges } from "../../../engine/casting/proposal.ts";
import { ownIn } from "../../../engine/characteristics/own-effects.ts";
import type { Game } from "../../../engine/game.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { updateObject, updateState } from "../../../engine/state/write.ts";

/** Makes a permanent what it would be had it been cast bestowed (702.103b). False if it has no bestow. */
export function setBestowed(game: Game, id: ObjectId): boolean {
  const { base, defaultController: by, timestamp } = objectOf(game, id);
  const way = ownIn(base.abilities, "ownWay").find(({ node }) => node.manner.word === "bestow");
  const changes = way?.node.manner.changes;
  if (!changes) return false;
  updateObject(game, id, {
    cast: { by, from: "hand", x: 0, paid: { bestow: 1 }, manner: { word: "bestow", changes } },
  });
  beginChanges(game, id, by, changes);
  // The effect is as old as the permanent.
  const effects = game.state.effects.map((each) => (each.frame.source === id ? { ...each, timestamp } : each));
  updateState(game, { effects });
  return true;
}
