import { fits, fitsIfGiven } from "../../../engine/characteristics/evaluate/fits.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { commit } from "../../../engine/events/perform.ts";
import type { Game } from "../../../engine/game.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId, PlayerId } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import "./ir.ts";

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    reveal: { player: PlayerId; object: ObjectId };
  }
}

/** 701.20a. The caller tells of it, since each action that reveals has its own words. */
export function reveal(game: Game, player: PlayerId, cards: readonly ObjectId[]): void {
  commit(
    game,
    cards.map((object) => ({ kind: "reveal", player, object })),
  );
}

/** Who revealed what in this event. 708.9: its owner reveals a face-down permanent or spell that leaves, unless it only resolves. */
export function revealedIn(game: Game, event: GameEvent): { player: PlayerId; object: ObjectId } | undefined {
  if (event.kind === "reveal") return { player: event.player, object: event.object };
  if (event.kind !== "move") return undefined;
  const { faceDown, owner } = objectOf(game, event.object);
  const leaves = event.from === "battlefield" || (event.from === "stack" && event.to !== "battlefield");
  return faceDown && leaves ? { player: owner, object: event.arriving } : undefined;
}

export const revealing = {
  events: { reveal: { subject: (event) => event.object, commit: () => undefined, would: null } },
  patterns: {
    reveals: {
      reads: [],
      on: () => ["reveal", "move"],
      fit: (ctx, { player, object }, event) => {
        const shown = revealedIn(ctx.game, event);
        return shown && fitsIfGiven(ctx, player, shown.player) && fits(ctx, object, shown.object) ? shown : undefined;
      },
      words: (ctx, { player, object }) => doing(ctx, player, "reveal", "revealed", object),
    },
  },
} satisfies Mechanic;
