import { namesOf } from "../characteristics/words/names.ts";
import type { Game } from "../game.ts";
import type { Mechanic } from "../rulebook.ts";
import { isIn, objectOf } from "../state/read.ts";
import { setTapped } from "../state/write.ts";
import type { GameEvent } from "./event.ts";

function commitTaps(game: Game, events: readonly GameEvent<"tap" | "untap">[], tapped: boolean): void {
  const ids = events.map((event) => event.object);
  game.log?.say(
    `${namesOf(game, ids)} ${ids.length > 1 ? "become" : "becomes"} ${tapped ? "tapped" : "untapped"}.`,
    tapped ? "701.26a" : game.state.turn.step === "untap" ? "502.3" : "701.26b",
  );
  for (const id of ids) setTapped(game, id, tapped);
}

export const tapping = {
  events: {
    tap: {
      isRoutine: true,
      subject: (event) => event.object,
      occurs: (game, { object }) => isIn(game, object, "battlefield") && !objectOf(game, object).tapped,
      would: () => "become tapped",
      commit: (game, events) => commitTaps(game, events, true),
    },
    untap: {
      isRoutine: true,
      subject: (event) => event.object,
      occurs: (game, { object }) => isIn(game, object, "battlefield") && objectOf(game, object).tapped,
      would: () => "untap",
      commit: (game, events) => commitTaps(game, events, false),
    },
  },
} satisfies Mechanic;
