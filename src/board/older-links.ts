/** Links that were made while an unanswered search found nothing. Their later steps may count on that. */
import type { CardSource } from "../cards/printed.ts";
import { UserError } from "../text/user-error.ts";
import { withAnswer } from "./answers.ts";
import { Sitting } from "./sitting.ts";

const MOST_SEARCHES = 50;

/** The sitting with its first unanswered search told to find nothing, if it has one that may. */
function withEmptySearch(sitting: Sitting): Sitting | undefined {
  const number = sitting.transcript.heard.findIndex(({ rule, isAssumed, isForced }, at) => {
    if (rule !== "701.23a" || !isAssumed || isForced) return false;
    let mayFail = false;
    sitting.listen({
      number: at,
      listen: (_game, _names, decision) => {
        mayFail = decision.kind === "entities" && decision.min === 0;
      },
    });
    return mayFail;
  });
  return number < 0 ? undefined : withAnswer(sitting, number, []);
}

/** The link's own text, unless its steps can all be taken only if its searches find nothing. That is then written in. */
export function playableText(text: string, cards: CardSource): string {
  try {
    let sitting = Sitting.of(text, cards);
    if (!sitting.playing.stop) return text;
    for (let count = 0; count < MOST_SEARCHES; count++) {
      const next = withEmptySearch(sitting);
      if (!next) break;
      sitting = next;
    }
    return sitting.playing.stop ? text : sitting.text;
  } catch (error) {
    // The board says what is wrong with the text when it shows it.
    if (error instanceof UserError) return text;
    throw error;
  }
}
