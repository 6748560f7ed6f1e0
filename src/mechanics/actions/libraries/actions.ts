/** A keyword action is proposed before it is taken, so that it can be replaced, and is on record once complete. */
import { NOT_DONE, type Outcome } from "../../../engine/context.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { commit } from "../../../engine/events/perform.ts";
import { replaced } from "../../../engine/events/replace.ts";
import type { Game } from "../../../engine/game.ts";
import type { ObjectId, PlayerId } from "../../../engine/state/ids.ts";
import type { CardAction } from "./ir.ts";

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    /** `object` is the permanent that does it, and `card` what exploring revealed. */
    cardAction: { action: CardAction; player: PlayerId; object?: ObjectId; card?: ObjectId };
  }
}

export function takeCardAction(
  game: Game,
  action: Omit<GameEvent<"cardAction">, "kind">,
  work: () => Outcome,
): Outcome {
  const event: GameEvent = { kind: "cardAction", ...action };
  const results = replaced(game, event);
  const outcome = results.includes(event) ? work() : NOT_DONE;
  commit(game, results);
  return outcome;
}
