import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    flipCoins: { page: [["705.1", "705.2"], /\bflips?\b/i], does: ["flip-coin"] },
    rollDice: {
      page({ keep, plus }, at) {
        at.clause("706.1", /\brolls?\b/i);
        if (plus !== undefined) at.clause("706.2", /\brolls?\b/i);
        if (keep === "highest") at.clause("706.6", /\bignore\b/);
        at.words("706.3a", /^\d+(?:[—-]\d+|\+)?(?= \|)/m);
      },
      does: ["roll-dice"],
    },
    winsFirstFlips: { page: ["705.3", /\bcome up heads\b/], does: [] },
    secondChance: {
      page({ of }, at) {
        at.clause(of === "dice" ? "706.6" : "705.1", /\bignore\b/);
      },
      does: [],
    },
    extraDie: { page: ["706.6", /\bignore\b/], does: [] },
    adjustsRoll: { page: [["706.2", "706.2a"], /\bincrease or decrease\b/], does: [] },
    flipsCoin: { page: ["705.2", /\bflip\b/], events: ["flip-coin"] },
    rollsDie: { page: ["706.2", /\broll\b/], events: ["roll-dice"] },
  },
  withoutFacts: ["flips", "otherResult", "results", "ownCoin", "rolledHighest"],
  unreadWords: [
    [/\bflips? a coin\b/i, "705.1"],
    [/\brolls? (?:a|two) (?:d\d+|six-sided di[ec]e?)\b/i, "706.1"],
  ],
  terms: {
    does: { "flip-coin": "flips a coin", "roll-dice": "rolls dice" },
    events: { "flip-coin": "a coin is flipped", "roll-dice": "dice are rolled" },
  },
} satisfies About;
