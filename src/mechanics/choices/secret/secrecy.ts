/** Keeping a choice from the other players. */

import type { Outcome } from "../../../engine/context.ts";
import { deciderFor } from "../../../engine/decisions/ask.ts";
import type { Game } from "../../../engine/game.ts";
import type { PlayerId } from "../../../engine/state/ids.ts";
import { shuffled } from "../../../engine/state/random.ts";
import { objectOf, objectsIn } from "../../../engine/state/read.ts";
import { markGame, markObject } from "../../../engine/state/write.ts";

declare module "../../../engine/state/state.ts" {
  interface GameMarks {
    /** Players are making choices that the others may not know yet. */
    choosingSecretly: boolean;
  }
}
declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    /** A choice that was made for it in secret, with all that it could have been. */
    secret: {
      readonly by: PlayerId;
      readonly choice: Outcome;
      readonly among: readonly Outcome[];
      readonly isRevealed: boolean;
    };
  }
}

/** Does the work of one player's choice. An explanation that is told to another player says nothing of it. */
export function inSecret<T>(game: Game, player: PlayerId, work: () => T): T {
  const { log } = game;
  const told = log?.entries.length ?? 0;
  markGame(game, { choosingSecretly: true });
  const result = work();
  markGame(game, { choosingSecretly: false });
  if (log && log.reader !== null && log.reader !== deciderFor(game, player)) log.entries.splice(told);
  return result;
}

/** For a game that a player imagines: each secret that another player keeps for a permanent becomes any that it could be. */
export function guessSecrets(game: Game, player: PlayerId): void {
  for (const id of objectsIn(game, "battlefield")) {
    const { secret, chosen = {} } = objectOf(game, id).marks;
    if (!secret || secret.by === player || secret.isRevealed) continue;
    const [choice = secret.choice] = shuffled(game.state, secret.among);
    const kept = Object.entries(chosen).map(([key, made]) => [key, made === secret.choice ? choice : made]);
    markObject(game, id, { secret: { ...secret, choice }, chosen: Object.fromEntries(kept) });
  }
}
