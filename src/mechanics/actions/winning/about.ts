import { type About, onTrigger } from "../../../about/about.ts";

export const about = {
  kinds: {
    drawGame: { page: "104.4c", does: [] },
    loseGame: { page: "104.3e", does: ["lose-game"] },
    winGame: { page: "104.2b", does: ["win-game"] },
    losesGame: { page: onTrigger(["603.9", "603.10f"]), events: ["lose-game"] },
    winsGame: { events: ["win-game"] },
  },
  terms: {
    does: { "lose-game": "makes a player lose the game", "win-game": ["makes a player win the game", "win"] },
    events: { "lose-game": "a player loses the game", "win-game": "a player wins the game" },
  },
} satisfies About;
