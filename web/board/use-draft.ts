/** An answer that is being put together, by the form's controls and by clicks on the table alike. */
import { useState } from "preact/hooks";
import { objectsOf } from "../../src/board/objects.ts";
import { type Pair, pairsOf } from "../../src/board/pairs.ts";
import type { Answer, Question } from "../../src/game/asked.ts";
import type { View } from "../../src/game/seen.ts";
import type { Mark } from "./tile.tsx";

export interface Draft {
  /** Ids, modes or shares. */
  readonly chosen: readonly number[];
  readonly pairs: readonly Pair[];
  setChosen(chosen: readonly number[]): void;
  setPairs(pairs: readonly Pair[]): void;
  markOf(id: number): Mark;
  /** False if the question has nothing to do with that player or object. */
  pick(id: number): boolean;
}

function startOf(question: Question | undefined): Pick<Draft, "chosen" | "pairs"> {
  if (!question) return { chosen: [], pairs: [] };
  const { assumed, kind } = question;
  const isFilledIn = kind === "divide" || kind === "order";
  return { chosen: isFilledIn && Array.isArray(assumed) ? assumed : [], pairs: pairsOf(assumed) };
}

/** Options such as replacement effects go by their source's name. It stands for one if nothing else has that name. */
function optionsBySource(question: Question | undefined, view: View): Map<number, number> {
  if (question?.kind !== "option") return new Map();
  const [objects, { options }] = [objectsOf(view), question];
  return new Map(
    options.flatMap((label, index) => {
      const [source, other] = objects.filter(({ name }) => name === label);
      return source && !other && options.indexOf(label) === options.lastIndexOf(label)
        ? [[source.id, index] as const]
        : [];
    }),
  );
}

export function useDraft(question: Question | undefined, view: View, onAnswer: (answer: Answer) => void): Draft {
  const [state, setState] = useState({ question, ...startOf(question) });
  const { chosen, pairs } = state.question === question ? state : startOf(question);
  const setChosen = (next: readonly number[]): void => setState({ question, chosen: next, pairs });
  const setPairs = (next: readonly Pair[]): void => setState({ question, chosen, pairs: next });
  const list = question?.kind === "target" || question?.kind === "choose" ? question : undefined;
  const creatures = question && "creatures" in question ? question.creatures : [];
  const options = optionsBySource(question, view);
  const isOpen = (id: number): boolean =>
    options.has(id) || (list?.candidates ?? creatures).some((each) => each.id === id);
  return {
    chosen,
    pairs,
    setChosen,
    setPairs,
    markOf(id) {
      if (!isOpen(id)) return undefined;
      return chosen.includes(id) || pairs.some(([creature]) => creature === id) ? "picked" : "open";
    },
    pick(id) {
      if (!isOpen(id)) return false;
      const option = options.get(id);
      if (option !== undefined) onAnswer(option);
      else if (list?.max === 1) onAnswer([id]);
      else if (list) setChosen(chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id]);
      else {
        // Each click goes on to the next thing that it could attack or block, and then to none.
        const against = creatures.find((each) => each.id === id)?.against ?? [];
        const now = pairs.find(([creature]) => creature === id)?.[1];
        const next = against[against.findIndex((each) => each.id === now) + 1];
        setPairs([...pairs.filter(([creature]) => creature !== id), ...(next ? [[id, next.id] as const] : [])]);
      }
      return true;
    },
  };
}
