import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import { DONE } from "../../../engine/context.ts";
import { endGame } from "../../../engine/events/ending.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { teamOf } from "../../../engine/state/players.ts";
import { playerPattern } from "../../triggers/simple-events.ts";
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
    winsGame: playerPattern("winGame", "win the game", "won the game"),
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
      words: (ctx, { player, forLackOfLife }) => {
        const why = forLackOfLife ? " for having no life" : "";
        return doing(ctx, player, `lose the game${why}`, `lost the game${why}`);
      },
    },
  },
} satisfies Mechanic;
