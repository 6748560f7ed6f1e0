import type { Bot } from "../game/bot.ts";
import { isMulligan, PASS } from "../game/questions.ts";
import { sampleAnswer } from "../game/sample.ts";

/** Of one object in a turn. With an ability that costs nothing, an even choice would pile up the stack without end. */
const MOST_ACTIVATIONS = 12;

/** Uniform over its actions and answers, but for attacks and blocks (see `sampleAnswer`). It never takes a mulligan. */
export const randomBot: Bot = {
  name: "random",
  act: (sight, actions) => {
    const action = sight.dice.pick(actions) ?? PASS;
    return action.kind === "activate" && sight.timesActivated(action.object) >= MOST_ACTIVATIONS ? PASS : action;
  },
  decide: (sight, decision) => (isMulligan(decision) ? decision.assumed : sampleAnswer(decision, sight)),
};
