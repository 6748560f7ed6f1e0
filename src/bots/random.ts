import type { Answer, Decision, DecisionKind } from "../engine/decisions/ask.ts";
import type { Bot } from "../game/bot.ts";
import { isMulligan, PASS } from "../game/questions.ts";
import { sampleAnswer } from "../game/sample.ts";
import type { Sight } from "../game/sight.ts";

/** Of one object in a turn. With an ability that costs nothing, an even choice would pile up the stack without end. */
const MOST_ACTIVATIONS = 12;

type Refusals = { readonly [K in DecisionKind]?: (sight: Sight, decision: Decision<K>) => Answer<K> | undefined };
const REFUSALS: Refusals = {
  yesNo: (sight, { purpose }) => (purpose === "may" && sight.hasLoopedEnough ? false : undefined),
};

/** Uniform over its actions and answers, but for attacks and blocks (see `sampleAnswer`). It never takes a mulligan. */
export const randomBot: Bot = {
  name: "random",
  passes: (sight) => sight.isInLongCascade,
  act: (sight, actions) => {
    const action = sight.dice.pick(actions) ?? PASS;
    return action.kind === "activate" && sight.timesActivated(action.object) >= MOST_ACTIVATIONS ? PASS : action;
  },
  decide: <K extends DecisionKind>(sight: Sight, decision: Decision<K>): Answer<K> => {
    const answer: Refusals[K] = REFUSALS[decision.kind];
    return answer?.(sight, decision) ?? (isMulligan(decision) ? decision.assumed : sampleAnswer(decision, sight));
  },
};
