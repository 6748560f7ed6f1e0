/** What the searching bot answers without thinking, where that is not what the quick bot would. */

import type { Answer, Decision, DecisionKind } from "../../engine/decisions/ask.ts";
import { typeName } from "../../engine/mana/pool.ts";
import { type Answerers, answerBy, type Bot } from "../../game/bot.ts";
import { greatest } from "../../game/sample.ts";
import type { Sight } from "../../game/sight.ts";
import { COLORS, type Color } from "../../ir/terms.ts";
import { colorsToPay, manaTypesMade } from "../card-facts.ts";
import { chooseEntities, quickBot } from "../quick/bot.ts";
import { bestFirst, sum } from "../quick/worth.ts";
import { declinesToDiscard, rankChoices } from "./choices.ts";
import { needsOf } from "./deck-needs.ts";
import { mentions } from "./reading.ts";

function needFor(sight: Sight, color: Color): number {
  const wanted = sight
    .objectsIn("hand", sight.player)
    .filter((id) => colorsToPay(sight.characteristics(id)).includes(color));
  const isSource = (id: number): boolean =>
    sight.holder(id) === sight.player &&
    !sight.status(id).tapped &&
    manaTypesMade(sight.characteristics(id)).includes(color);
  return (
    (needsOf(sight.deckList).colors[color] + wanted.length) /
    (1 + sight.objectsIn("battlefield").filter(isSource).length)
  );
}

/** Its options, the best first, if they are colours, mana or creature types. */
export function rankWords(sight: Sight, { options }: Decision<"option">): number[] | undefined {
  const { subtypes } = needsOf(sight.deckList);
  const needs = COLORS.map((color) => ({ color, need: needFor(sight, color) }));
  const gains = options.map(({ label }) => {
    const symbols = label.split("}");
    const ofColors = sum(
      needs,
      ({ color, need }) =>
        need * (Number(label === typeName(color)) + Math.sqrt(symbols.filter((each) => each === `{${color}`).length)),
    );
    return ofColors + (subtypes.includes(label) ? 1 / (1 + subtypes.indexOf(label)) : 0);
  });
  return gains.some((gain) => gain > 0) ? bestFirst([...options.keys()], (at) => gains[at] ?? 0) : undefined;
}

const ANSWERS: Answerers = {
  entities: (sight, decision) => chooseEntities(decision, () => rankChoices(sight, decision)),
  yesNo: (sight, { purpose }) => (purpose === "may" && !sight.hasLoopedEnough ? !declinesToDiscard(sight) : undefined),
  // Such a number is mostly how much to pay for an effect, and a little does some good at little risk.
  number: (_sight, decision) => (decision.purpose === "x" ? undefined : Math.min(greatest(decision), decision.min + 3)),
  option: (sight, decision) => {
    if (decision.purpose === "word") return rankWords(sight, decision)?.[0];
    if (decision.purpose !== "trigger") return undefined;
    // What untaps goes on the stack last, so that there is mana to use before the rest resolves.
    return Math.max(
      0,
      decision.options.findIndex(({ ability }) => !ability || !mentions(ability, "untap")),
    );
  },
};

export function habitualAnswer<K extends DecisionKind>(sight: Sight, decision: Decision<K>): Answer<K> {
  return answerBy(ANSWERS, sight, decision) ?? quickBot.decide(sight, decision);
}

/** An opponent in a copy of the game attacks and blocks, and casts nothing: their hand is only a guess. */
export const IDLE: Bot = { ...quickBot, passes: () => true, decide: habitualAnswer };
