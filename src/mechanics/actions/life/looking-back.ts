import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { eventsThisTurn } from "../../../engine/characteristics/evaluate/history.ts";
import type { Game } from "../../../engine/game.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { PlayerId } from "../../../engine/state/ids.ts";
import { isPlayer } from "../../../engine/state/ids.ts";
import { playerOf } from "../../../engine/state/read.ts";
import "./ir.ts";

/** 810.9: a team's life total is changed by what happens to either player. */
function lifeAsTurnBegan(game: Game, player: PlayerId): number {
  const { team, life } = playerOf(game, player);
  const total = (kind: "gainLife" | "loseLife"): number =>
    eventsThisTurn(game.state.history, kind).reduce(
      (sum, event) => sum + (playerOf(game, event.player).team === team ? event.amount : 0),
      0,
    );
  return life - total("gainLife") + total("loseLife");
}

export const lifeChanges = {
  measures: {
    lifeAsTurnBegan: {
      reads: ["life", "history"],
      value: ({ game }, _node, id) => (isPlayer(id) ? lifeAsTurnBegan(game, id) : null),
      words: (_node, value) => `had ${value} life as the turn began`,
    },
  },
  conditions: {
    causedBy: {
      reads: ["anything"],
      holds: (ctx, { source, rule }) => {
        const { causer } = ctx.game;
        if (!causer || (rule && causer.ability?.rule !== rule)) return false;
        return !source || (causer.stackObject !== null && fits(ctx, source, causer.stackObject));
      },
      words: null,
    },
  },
} satisfies Mechanic;
