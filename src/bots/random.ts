import type { Bot } from "../game/bot.ts";
import { isMulligan, PASS } from "../game/questions.ts";
import { sampleAnswer } from "../game/sample.ts";

/** Uniform over its actions and answers, but for attacks and blocks (see `sampleAnswer`). It never takes a mulligan. */
export const randomBot: Bot = {
  name: "random",
  act: (sight, actions) => sight.dice.pick(actions) ?? PASS,
  decide: (sight, decision) => (isMulligan(decision) ? decision.assumed : sampleAnswer(decision, sight)),
};
