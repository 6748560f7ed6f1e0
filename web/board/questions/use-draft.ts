/** An answer that is being put together, by the form's controls and by clicks on the table alike. */
import { useState } from "preact/hooks";
import { objectsOf } from "../../../src/board/objects.ts";
import { type Pair, pairsOf } from "../../../src/board/pairs.ts";
import type { Answer, Question } from "../../../src/game/asked.ts";
import type { View } from "../../../src/game/seen.ts";
import type { Mark } from "../tile.tsx";

interface Drafted {
  /** Ids, modes, shares or a number. */
  readonly chosen: readonly number[];
  readonly pairs: readonly Pair[];
  /** What the next creature that is picked attacks or blocks. */
  readonly aim?: number;
  /** The object that was picked last, whose text can be read. */
  readonly latest?: number;
}

export interface Draft extends Drafted {
  /** Whether a single pick waits for a button, so that its card can be read first. */
  readonly confirms: boolean;
  set(changes: Partial<Drafted>): void;
  markOf(id: number): Mark;
  /** Picks one more of these, which are alike, or else none of them. False if the question has nothing to do with them. */
  pick(...ids: readonly number[]): boolean;
}

function startOf(question: Question | undefined): Drafted {
  if (!question) return { chosen: [], pairs: [] };
  const { assumed, kind } = question;
  const isFilledIn = kind === "divide" || kind === "order";
  return {
    chosen: kind === "number" ? [Number(assumed)] : isFilledIn && Array.isArray(assumed) ? assumed : [],
    pairs: pairsOf(assumed),
    aim: "creatures" in question ? question.creatures[0]?.against[0]?.id : undefined,
  };
}

/** Options such as replacement effects go by their source's name. It stands for one if nothing else has that name. */
function optionsBySource(question: Question | undefined, view: View): Map<number, number> {
  if (question?.kind !== "option" || question.payment) return new Map();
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

function withPicked(chosen: readonly number[], ids: readonly number[], max: number): number[] {
  const [next, others] = [ids.find((id) => !chosen.includes(id)), chosen.filter((id) => !ids.includes(id))];
  if (next === undefined || (chosen.length >= max && others.length < chosen.length)) return others;
  return max === 1 ? [next] : [...chosen, next];
}

/** Some creatures can block several attackers, and none attacks twice (508.1b). */
function withPaired(pairs: readonly Pair[], ids: readonly number[], aim: number, isAttack: boolean): Pair[] {
  const isFree = (id: number): boolean => !pairs.some(([creature]) => creature === id);
  const others = pairs.filter(([creature, against]) => !ids.includes(creature) || against !== aim);
  const next = ids.find(isFree) ?? (others.length === pairs.length ? ids[0] : undefined);
  if (next === undefined) return others;
  return [...pairs.filter(([creature]) => !isAttack || creature !== next), [next, aim]];
}

export function useDraft(
  question: Question | undefined,
  view: View,
  onAnswer: (answer: Answer) => void,
  { confirms = false }: { readonly confirms?: boolean } = {},
): Draft {
  const [state, setState] = useState({ question, drafted: startOf(question) });
  const drafted = state.question === question ? state.drafted : startOf(question);
  const { chosen, pairs, aim } = drafted;
  const set = (changes: Partial<Drafted>): void => setState({ question, drafted: { ...drafted, ...changes } });
  const list = question?.kind === "target" || question?.kind === "choose" ? question : undefined;
  const creatures = question && "creatures" in question ? question.creatures : [];
  const options = optionsBySource(confirms ? undefined : question, view);
  const isOpen = (id: number): boolean =>
    options.has(id) || (list?.candidates ?? creatures).some((each) => each.id === id);
  const isAim = (id: number): boolean => creatures.some(({ against }) => against.some((each) => each.id === id));
  return {
    ...drafted,
    confirms,
    set,
    markOf(id) {
      if (!isOpen(id)) return undefined;
      return chosen.includes(id) || pairs.some(([creature]) => creature === id) ? "picked" : "open";
    },
    pick(...ids) {
      const [id = -1] = ids;
      const option = options.get(id);
      if (isAim(id)) set({ aim: id, latest: id });
      else if (!isOpen(id)) return false;
      else if (option !== undefined) onAnswer(option);
      else if (list?.max === 1 && !confirms) onAnswer([id]);
      else if (list) set({ chosen: withPicked(chosen, ids, list.max), latest: id });
      else {
        const against = creatures.find((each) => each.id === id)?.against.map((each) => each.id) ?? [];
        const other = against.find((each) => each === aim) ?? against[0] ?? -1;
        set({ pairs: withPaired(pairs, ids, other, question?.kind === "attackers"), latest: id });
      }
      return true;
    },
  };
}
