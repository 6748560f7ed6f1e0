import { type About, onTrigger } from "../../../about/about.ts";

export const about = {
  kinds: {
    drawGame: { page: ["104.4c", /\bis a draw\b/], does: [] },
    loseGame: { page: ["104.3e", /\bloses? the game\b/], does: ["lose-game"] },
    winGame: { page: ["104.2b", /\bwins? the game\b/], does: ["win-game"] },
    losesGame: { page: onTrigger(["603.9", "603.10f"], /\bloses? the game\b/), events: ["lose-game"] },
    winsGame: { events: ["win-game"] },
  },
  terms: {
    does: { "lose-game": "makes a player lose the game", "win-game": ["makes a player win the game", "win"] },
    events: { "lose-game": "a player loses the game", "win-game": "a player wins the game" },
  },
} satisfies About;
