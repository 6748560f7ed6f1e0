/** The button that gives an answer which has been put together. */
import { answerOf } from "../../../src/board/pairs.ts";
import type { Answer, Question } from "../../../src/game/asked.ts";
import type { Draft } from "./use-draft.ts";

/** Past this many options, they are a list to pick from and not a row of buttons. */
export const MOST_BUTTONS = 12;

export interface Confirmation {
  readonly label: string;
  /** Absent until enough has been chosen. */
  readonly answer?: Answer;
}

function ofSeveral(chosen: readonly number[], min: number, max: number, most: number): Confirmation {
  const answer = chosen.length >= min && chosen.length <= max ? chosen : undefined;
  if (max === 1) return { label: chosen.length === 0 && min === 0 ? "None" : "Confirm", answer };
  const wanted = min === max ? min : `${min > 0 ? min : "up"} to ${Math.min(max, most)}`;
  return { label: `Done (${chosen.length} of ${wanted})`, answer };
}

/** Undefined where a single click answers. */
export function confirmationOf(question: Question, { chosen, pairs, confirms }: Draft): Confirmation | undefined {
  switch (question.kind) {
    case "number":
      return question.max - question.min < MOST_BUTTONS
        ? undefined
        : { label: `Choose ${chosen[0]}`, answer: chosen[0] };
    case "option":
      return new Set(question.options).size > MOST_BUTTONS ? { label: "Choose", answer: chosen[0] ?? 0 } : undefined;
    case "modes": {
      const { min, max, mayRepeat, legal } = question;
      return max > 1 || min === 0 ? ofSeveral(chosen, min, max, mayRepeat ? max : legal.length) : undefined;
    }
    case "target":
    case "choose": {
      const { min, max, candidates } = question;
      return max > 1 || min === 0 || confirms ? ofSeveral(chosen, min, max, candidates.length) : undefined;
    }
    case "order":
      return { label: "In this order", answer: chosen };
    case "divide": {
      const sum = chosen.reduce((all, share) => all + share, 0);
      return { label: `Done (${sum} of ${question.total})`, answer: sum === question.total ? chosen : undefined };
    }
    case "attackers":
    case "blockers": {
      const { kind } = question;
      const count = new Set(pairs.map(([creature]) => creature)).size;
      const label = count === 0 ? `No ${kind}` : `${kind === "attackers" ? "Attack" : "Block"} with ${count}`;
      return { label, answer: answerOf(kind, pairs) };
    }
    default:
      return undefined;
  }
}
