import type { RuleNumber } from "../../rules/numbers.ts";
import type { Game } from "../game.ts";
import type { ObjectId } from "../state/ids.ts";
import type { GameEvent } from "./event.ts";
import { moveEvent } from "./move.ts";

/** A permanent is put into a graveyard by a state-based action. */
export function toGraveyard(game: Game, id: ObjectId, reason: string, rule: RuleNumber): GameEvent {
  return moveEvent(game, id, "graveyard", { because: { reason, rule } });
}
