import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { eventsThisTurn } from "../../../engine/characteristics/evaluate/history.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import type { Game } from "../../../engine/game.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { Id, ObjectId } from "../../../engine/state/ids.ts";
import { isIn, objectOf } from "../../../engine/state/read.ts";
import "./ir.ts";

const timesKicked = (game: Game, spell: ObjectId): number => objectOf(game, spell).cast?.paid?.kicker ?? 0;

export const isBeingCast = (game: Game, id: Id): boolean =>
  isIn(game, id, "stack") &&
  (objectOf(game, id).cast?.by ?? null) !== null &&
  !eventsThisTurn(game.state.history, "cast").some(({ spell }) => spell === id);

export const castingUnderWay = {
  filters: {
    beingCast: {
      reads: ["anything"],
      test: ({ game }, _node, id) => isBeingCast(game, id),
      words: () => ["is", "being cast"],
    },
  },
  selectors: {
    discardedAsCast: {
      reads: ["anything"],
      select: ({ game, source }) => {
        const spell = objectOf(game, source).cast?.spell;
        return eventsThisTurn(game.state.history, "move")
          .filter(({ verb, cause }) => verb === "discard" && cause === spell)
          .map(({ object }) => object);
      },
    },
  },
  patterns: {
    kicks: {
      reads: ["anything"],
      on: () => ["cast"],
      fit: (ctx, node, event) =>
        event.kind === "cast" &&
        timesKicked(ctx.game, event.spell) > 0 &&
        fits(ctx, node.player, event.player) &&
        fits(ctx, node.spell, event.spell)
          ? { player: event.player, object: event.spell }
          : undefined,
      words: (ctx, { player, spell }) => doing(ctx, player, "kick", "kicked", spell),
    },
  },
  hooks: {
    timesTriggered: (game, { ability }, [event], times) =>
      ability.event.kind === "kicks" && event?.kind === "cast" ? times * timesKicked(game, event.spell) : times,
  },
} satisfies Mechanic;
