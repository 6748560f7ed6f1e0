import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { DONE } from "../../../engine/context.ts";
import { endGame } from "../../../engine/events/ending.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { teamOf } from "../../../engine/state/players.ts";
import "./ir.ts";

export const winning = {
  effects: {
    winGame: {
      causes: "winGame",
      run: (ctx) => ({ events: [{ kind: "winGame", player: ctx.actor }], mustHappen: true }),
      phrase: () => "win the game",
    },
    loseGame: {
      causes: "loseGame",
      run: (ctx) => ({ events: [{ kind: "loseGame", player: ctx.actor }], mustHappen: true }),
      phrase: () => "lose the game",
    },
    drawGame: {
      run: ({ game }) => {
        game.log?.say("The game is a draw.", "104.4c");
        endGame(game, []);
        return DONE;
      },
      phrase: null,
    },
  },
  patterns: {
    winsGame: {
      reads: [],
      on: () => ["winGame"],
      fit: (ctx, node, event) =>
        event.kind === "winGame" && fits(ctx, node.player, event.player) ? { player: event.player } : undefined,
      words: null,
    },
    losesGame: {
      reads: [],
      on: () => ["loseGame"],
      // 603.10f
      looksBack: () => true,
      fit: (ctx, node, event) => {
        if (event.kind !== "loseGame") return undefined;
        // 810.8a: where one player of a team loses, each does.
        const player = teamOf(ctx.game, event.player).find((each) => fits(ctx, node.player, each));
        if (player === undefined) return undefined;

        const rule = event.because?.rule;
        return !node.forLackOfLife || rule === "704.5a" || rule === "704.6a" ? { player } : undefined;
      },
      words: null,
    },
  },
} satisfies Mechanic;
