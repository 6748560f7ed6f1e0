/** How a zone change is seen in a playing, for the verbs that tell of one. */

import { controllerOf } from "../../engine/characteristics/view.ts";
import type { GameEvent } from "../../engine/events/event.ts";
import type { Game } from "../../engine/game.ts";
import { objectOf } from "../../engine/state/read.ts";
import type { MoveVerb } from "../../ir/pattern.ts";
import type { Clause } from "../meaning.ts";
import type { EventVerb, Sighting } from "../verb.ts";
import { on } from "./core.ts";

type Move = GameEvent<"move">;

export function sighting({ object, arriving, player, cause, from, to }: Move, game: Game): Sighting {
  const other = to === "battlefield" ? controllerOf(game, arriving) : objectOf(game, arriving).owner;
  return {
    object,
    result: arriving,
    // 903.9b: it is a commander's owner who puts it there instead.
    player: to === "command" ? other : player,
    other,
    from: from ?? undefined,
    words: [to],
    amount: 1,
    ...(cause === null ? {} : { source: cause }),
  };
}

export const moves = (is: (move: Move) => boolean): EventVerb["seenIn"] =>
  on("move", (move, game) => is(move) && sighting(move, game));
export const movedBy = (verb: MoveVerb): EventVerb["seenIn"] => moves((move) => move.verb === verb);

export const withDetail = (said: Clause, detail: Clause): Clause => ({
  ...said,
  details: [...(said.details ?? []), detail],
});
