/** The legal answers to a question besides the assumed one, for searches. */

import { characteristicsOf } from "../characteristics/view.ts";
import { fullNameOf, listed, nameOf, namesOf } from "../characteristics/words/names.ts";
import type { SearchBound } from "../could-not-tell.ts";
import type { Game } from "../game.ts";
import { type Id, isPlayer } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";
import { subsets } from "../subsets.ts";
import type { Answer, Decision, DecisionKind } from "./ask.ts";

/** The most answers that are listed for one question. */
export const MOST_ANSWERS = 60;
/** The most that are looked at to find them. */
const MOST_EXAMINED = 2000;
/** What a search has run into if it found nothing among answers that were not `complete`. */
export const LISTED_ANSWERS: SearchBound = { search: "answers", limit: MOST_ANSWERS, unit: "answers to one question" };

function* orders<T>(items: readonly T[]): Generator<T[]> {
  if (items.length === 0) yield [];
  for (const [at, item] of items.entries()) for (const rest of orders(items.toSpliced(at, 1))) yield [item, ...rest];
}

function* shares(total: number, count: number, atLeast: number): Generator<number[]> {
  if (count === 1) yield [total];
  for (let first = total - (count - 1) * atLeast; count > 1 && first >= atLeast; first--) {
    for (const rest of shares(total - first, count - 1, atLeast)) yield [first, ...rest];
  }
}

/** A key that is equal for objects that are interchangeable. */
function likeness(game: Game, id: Id): string {
  if (isPlayer(id)) return `${id}`;
  const { zone, nature, tapped, damage, counters, attachedTo, summoningSick, marks } = objectOf(game, id);
  const isHost = zone === "battlefield" && game.state.objects.some((other) => other.attachedTo === id);
  if (zone === "stack" || isHost) return `${id}`;
  const { power, toughness, abilities, types } = characteristicsOf(game, id);
  const facts = [zone, nature, tapped, damage, counters, attachedTo, summoningSick, Object.keys(marks)];
  return JSON.stringify([fullNameOf(game, id), ...facts, power, toughness, abilities.length, types]);
}

interface Answers<K extends DecisionKind> {
  all(decision: Decision<K>): Iterable<Answer<K>>;
  words(game: Game, decision: Decision<K>, answer: Answer<K>): string;
  allows?(decision: Decision<K>, answer: Answer<K>): boolean;
  /** Equal for answers that have the same result. By default, the answer as JSON. */
  key?(game: Game, decision: Decision<K>): (answer: Answer<K>) => string;
}

const ANSWERS: { readonly [K in DecisionKind]?: Answers<K> } = {
  yesNo: { all: () => [true, false], words: (_game, _decision, yes) => (yes ? "yes" : "no") },
  number: {
    *all({ min, max, most }) {
      for (let value = min, last = most?.() ?? max; value <= last; value++) yield value;
    },
    words: (_game, _decision, value) => `${value}`,
  },
  option: {
    all: ({ options }) => options.keys(),
    words: (_game, { options }, index) => options[index]?.label ?? "",
    key: (game, { options }) => {
      return (index) => {
        const { label, source, ability, outcome } = options[index] ?? { label: "" };
        return outcome ?? `${label} ${ability?.text} ${source === undefined ? index : likeness(game, source)}`;
      };
    },
  },
  modes: {
    *all({ legal, min, max, mayRepeat, allows }) {
      for (let size = min; size <= Math.min(max, MOST_ANSWERS); size++)
        for (const modes of subsets(legal, size, mayRepeat)) if (allows?.(modes) !== false) yield modes;
    },
    words: (_game, _decision, modes) => listed(modes.map((mode) => `mode ${mode + 1}`)),
  },
  entities: {
    *all({ purpose, candidates, min, max }) {
      if (purpose === "order") return yield* orders(candidates);
      const most = Math.min(max, candidates.length);
      // The first ones of each number come early, since with many candidates the list is cut short.
      for (let size = min; size <= most; size++) yield candidates.slice(0, size);
      for (let size = min; size <= most; size++) yield* subsets(candidates, size);
    },
    words: (game, { purpose }, ids) =>
      purpose === "order" ? listed(ids.map((id) => nameOf(game, id))) : namesOf(game, ids),
    allows: ({ allows }, ids) => ids.length === 0 || (allows?.(ids) ?? true),
    key: (game, { purpose, candidates }) => {
      const keys = new Map(candidates.map((id) => [id, likeness(game, id)]));
      return (ids) =>
        (purpose === "order" ? ids : ids.toSorted((a, b) => `${keys.get(a)}`.localeCompare(`${keys.get(b)}`)))
          .map((id) => keys.get(id))
          .join();
    },
  },
  divide: {
    all: ({ total, among, atLeast }) => shares(total, among.length, atLeast),
    words: (game, { among }, answer) => listed(among.map((id, at) => `${answer[at]} to ${nameOf(game, id)}`)),
  },
};

export function answerWords<K extends DecisionKind>(game: Game, decision: Decision<K>, answer: Answer<K>): string {
  const answers: Answers<K> | undefined = ANSWERS[decision.kind];
  return answers?.words(game, decision, answer) ?? "";
}

/** `complete` is false if there were too many to list. */
export function otherAnswers<K extends DecisionKind>(
  game: Game,
  decision: Decision<K>,
): { others: Answer<K>[]; complete: boolean } {
  const answers: Answers<K> | undefined = ANSWERS[decision.kind];
  const others: Answer<K>[] = [];
  if (!answers || decision.forced) return { others, complete: true };
  const keyOf = answers.key?.(game, decision) ?? ((answer: Answer<K>): string => JSON.stringify(answer));
  const seen = new Set([keyOf(decision.assumed)]);
  let examined = 0;
  for (const answer of answers.all(decision)) {
    if (others.length >= MOST_ANSWERS || ++examined > MOST_EXAMINED) return { others, complete: false };
    if (answers.allows?.(decision, answer) === false) continue;
    const key = keyOf(answer);
    if (!seen.has(key)) others.push(answer);
    seen.add(key);
  }
  return { others, complete: !("isPartial" in decision && decision.isPartial) };
}

/** Marks in the explanation an answer that the file did not give, where the engine did not take its own. */
export function sayAssumed<K extends DecisionKind>(game: Game, decision: Decision<K>, answer: Answer<K>): Answer<K> {
  const chooser = nameOf(game, decision.player);
  game.log?.assumed(`${chooser} chooses ${decision.about()}: ${answerWords(game, decision, answer)}.`, decision.rule);
  return answer;
}
