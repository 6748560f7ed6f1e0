import type { Answer, Decision, DecisionKind } from "../engine/decisions/ask.ts";
import type { Action } from "../engine/turn/actions.ts";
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

/** The finalizer of MurmurHash3: each bit of the result depends on every bit of the two numbers. */
function mix(hash: number, value: number): number {
  let bits = hash ^ value;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

function placeInOrder(draw: number, action: Action): number {
  let place = draw;
  for (const field of Object.values(action)) {
    if (typeof field === "number") place = mix(place, field);
    else if (typeof field === "string")
      for (let at = 0; at < field.length; at++) place = mix(place, field.charCodeAt(at));
  }
  return place;
}

/** One of the first few is nearly always legal, so this is quicker than sorting them all. */
function firstLegal(draw: number, candidates: readonly Action[], isLegal: (action: Action) => boolean): Action {
  const places = candidates.map((action) => placeInOrder(draw, action));
  for (let left = places.length; left > 0; left--) {
    let first = 0;
    for (let at = 1; at < places.length; at++) if ((places[at] ?? Infinity) < (places[first] ?? Infinity)) first = at;
    const action = candidates[first];
    if (action && isLegal(action)) return action;
    places[first] = Infinity;
  }
  return PASS;
}

/**
 * The first legal candidate in a random order, which makes each legal action as likely. One draw gives every action
 * its place, so the choice does not depend on which illegal ones are among the candidates.
 */
function propose(sight: Sight, candidates: readonly Action[], isLegal: (action: Action) => boolean): Action {
  const draw = sight.dice.below(2 ** 32);
  if (candidates.length === 1) return PASS;
  const action = firstLegal(draw, candidates, isLegal);
  return action.kind === "activate" && sight.timesActivated(action.object) >= MOST_ACTIVATIONS ? PASS : action;
}

/** Uniform over its actions and answers, but for attacks and blocks (see `sampleAnswer`). It never takes a mulligan. */
export const randomBot: Bot = {
  name: "random",
  passes: (sight) => sight.isInLongCascade,
  act: (sight, actions) => propose(sight, actions, () => true),
  propose,
  decide: <K extends DecisionKind>(sight: Sight, decision: Decision<K>): Answer<K> => {
    const answer: Refusals[K] = REFUSALS[decision.kind];
    return answer?.(sight, decision) ?? (isMulligan(decision) ? decision.assumed : sampleAnswer(decision, sight));
  },
};
