import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    flipCoins: { page: ["705.1", "705.2"], does: ["flip-coin"] },
    rollDice: {
      page({ keep, plus }, at) {
        at.cite("706.1");
        if (plus !== undefined) at.cite("706.2");
        if (keep === "highest") at.cite("706.6");
      },
      does: ["roll-dice"],
    },
    winsFirstFlips: { page: "705.3", does: [] },
    secondChance: { page: ({ of }, at) => at.cite(of === "dice" ? "706.6" : "705.1"), does: [] },
    extraDie: { page: "706.6", does: [] },
    adjustsRoll: { page: ["706.2", "706.2a"], does: [] },
    flipsCoin: { page: "705.2", events: ["flip-coin"] },
    rollsDie: { page: "706.2", events: ["roll-dice"] },
  },
  withoutFacts: ["flips", "otherResult", "results", "ownCoin", "rolledHighest"],
  terms: {
    does: { "flip-coin": "flips a coin", "roll-dice": "rolls dice" },
    events: { "flip-coin": "a coin is flipped", "roll-dice": "dice are rolled" },
  },
} satisfies About;
