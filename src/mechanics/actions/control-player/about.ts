import { type About, when } from "../../../about/about.ts";

export const about = {
  kinds: {
    controlPlayerInCombat: { page: ["723.2", "723.5"], does: ["control"] },
    controlPlayer: { page: ["723.1", "723.5"], does: ({ extraTurn }) => ["control", ...when(extraTurn, "extra-turn")] },
  },
} satisfies About;
