/** Links that were made while an unanswered search found nothing. Their later steps may count on that. */
import type { CardSource } from "../cards/printed.ts";
import { UserError } from "../text/user-error.ts";
import { withAnswer } from "./answers.ts";
import { PlayedScenario } from "./played-scenario.ts";

const MOST_SEARCHES = 50;

/** The scenario with its first unanswered search told to find nothing, if it has one that may. */
function withEmptySearch(played: PlayedScenario): PlayedScenario | undefined {
  const number = played.transcript.heard.findIndex(({ rule, isAssumed, isForced }, at) => {
    if (rule !== "701.23a" || !isAssumed || isForced) return false;
    let mayFail = false;
    played.listen({
      number: at,
      listen: (_game, _names, decision) => {
        mayFail = decision.kind === "entities" && decision.min === 0;
      },
    });
    return mayFail;
  });
  return number < 0 ? undefined : withAnswer(played, number, []);
}

/** The link's own text, unless its steps can all be taken only if its searches find nothing. That is then written in. */
export function playableText(text: string, cards: CardSource): string {
  try {
    let played = PlayedScenario.of(text, cards);
    if (!played.playing.stop) return text;
    for (let count = 0; count < MOST_SEARCHES; count++) {
      const next = withEmptySearch(played);
      if (!next) break;
      played = next;
    }
    return played.playing.stop ? text : played.text;
  } catch (error) {
    // The board says what is wrong with the text when it shows it.
    if (error instanceof UserError) return text;
    throw error;
  }
}
