import { holds } from "../../../engine/characteristics/evaluate/amount.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { TURN_MARKS } from "../../../engine/state/parts.ts";
import { isActive } from "../../../engine/state/players.ts";
import { playerOf } from "../../../engine/state/read.ts";
import { markGame } from "../../../engine/state/write.ts";
import "./ir.ts";

declare module "../../../engine/state/state.ts" {
  interface GameMarks {
    /** By team, this turn included. */
    turnsTaken: Readonly<Record<number, number>>;
  }
}

/** A game that is set up in a later turn is taken to have had no extra or skipped ones. */
function inOrderUpTo(game: Game, turns: number): Record<number, number> {
  const teams = [...new Set(game.state.players.map((player) => player.team))];
  return Object.fromEntries(teams.map((team, at) => [team, Math.ceil((turns - at) / teams.length)]));
}

export const ownTurns = {
  conditions: {
    nthOwnTurn: {
      reads: ["anything"],
      holds: ({ game, controller }, { nths }) => {
        const taken = game.state.marks.turnsTaken ?? inOrderUpTo(game, game.state.turn.number);
        return isActive(game, controller) && nths.includes(taken[playerOf(game, controller).team] ?? 0);
      },
      words: (ctx, node) =>
        fact(`this is ${holds(ctx, node) ? "" : "not "}one of those turns of ${nameOf(ctx.game, ctx.controller)}'s`),
    },
  },
  hooks: {
    stepEnds: onlyWhen({ steps: ["cleanup"] }, (game) => {
      if (game.state.marks.turnsTaken) return;
      markGame(game, { turnsTaken: inOrderUpTo(game, game.state.turn.number) });
    }),
    afterChanges: onlyWhen({ events: ["turnBegins"] }, (game, batch) => {
      const taken = game.state.marks.turnsTaken;
      const event = batch?.events[0];
      if (!taken || event?.kind !== "turnBegins") return;
      const { team } = playerOf(game, event.player);
      markGame(game, { turnsTaken: { ...taken, [team]: (taken[team] ?? 0) + 1 } }, TURN_MARKS);
    }),
  },
} satisfies Mechanic;
