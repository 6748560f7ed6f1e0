/** What to sacrifice, tap or exile for the mana abilities of a payment, where the first that offers itself won't do. */

import { nameOf, namesOf, shownTo } from "../characteristics/words/names.ts";
import { CouldNotTell } from "../could-not-tell.ts";
import type { Agent, Answer, Decision, DecisionKind } from "../decisions/ask.ts";
import type { Game } from "../game.ts";
import { flat, flatMap } from "../lists.ts";
import { type Id, isObject } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";

/** The answers to a payment's choices of objects, in the order in which they come up. */
export type Picks = readonly (readonly Id[])[];
type Choice = Decision<"entities">;

const MOST_TRIALS = 500;

/** Has these picks assumed. What `agent` answers itself still comes first. Each choice is added to `asked`. */
export function suggesting(agent: Agent, picks: Picks, asked: Choice[] = []): Agent {
  const answering: { [K in DecisionKind]?: (game: Game, decision: Decision<K>) => Answer<K> | undefined } = {
    entities: (game, choice) => {
      const pick = picks[asked.length];
      asked.push(choice);
      if (!pick?.every((id) => choice.candidates.includes(id))) return agent.decide<"entities">(game, choice);
      const own = agent.decide<"entities">(game, { ...choice, assumed: pick });
      if (!own && !choice.forced)
        game.log?.assumed(
          `${nameOf(game, choice.player)} chooses ${choice.about()}: ${namesOf(game, pick)}.`,
          choice.rule,
        );
      return own ?? pick;
    },
  };
  return {
    decide: <K extends DecisionKind>(game: Game, decision: Decision<K>) => {
      const own: (typeof answering)[K] = answering[decision.kind];
      return own ? own(game, decision) : agent.decide(game, decision);
    },
    checkpoint: () => agent.checkpoint?.() ?? (() => undefined),
  };
}

/** Each way to take `size` of these, but for swapping those of one sort. */
function* selections(ids: readonly Id[], size: number, sortOf: (id: Id) => string): Generator<Id[]> {
  if (size === 0) return yield [];
  const sorted = ids.toSorted((a, b) => sortOf(a).localeCompare(sortOf(b)));
  const seen = new Set<string>();
  for (const [at, id] of sorted.entries()) {
    if (seen.has(sortOf(id)) || sorted.length - at < size) continue;
    seen.add(sortOf(id));
    for (const rest of selections(sorted.slice(at + 1), size - 1, sortOf)) yield [id, ...rest];
  }
}

/** Picks with which `trial` succeeds, the assumed ones if they do. `special` are the objects that it has other uses for. */
export function workablePicks(game: Game, special: readonly Id[], trial: (agent: Agent) => boolean): Picks | undefined {
  const known = new Set(flat(game.state.zones));
  const sortOf = (id: Id): string => {
    if (!isObject(id) || !known.has(id) || special.includes(id)) return `${id}`;
    const { tapped, counters, summoningSick } = objectOf(game, id);
    return `${shownTo(game, "all", () => nameOf(game, id))} ${tapped} ${summoningSick} ${JSON.stringify(counters)}`;
  };
  const keyOf = (picks: Picks, subjects: readonly string[]): string =>
    flatMap(picks, (pick, at) => pick.map((id) => `${subjects[at]} ${sortOf(id)}`))
      .sort()
      .join("|");
  const queue: Picks[] = [[]];
  const tried = new Set<string>();
  for (const [count, picks] of queue.entries()) {
    if (count >= MOST_TRIALS)
      throw new CouldNotTell({ search: "payment", limit: MOST_TRIALS, unit: "trials of what to give up for mana" });
    const asked: Choice[] = [];
    // The words of a question may name objects that are gone once the trial is over.
    const subjects: string[] = [];
    const noting: Agent = { decide: (_game, { kind, about }) => void (kind === "entities" && subjects.push(about())) };
    if (trial(suggesting(noting, picks, asked))) return picks;
    const taken = asked.map((choice, at) => picks[at] ?? choice.assumed);
    for (const [at, choice] of asked.entries()) {
      if (at < picks.length) continue;
      tried.add(keyOf(taken.slice(0, at + 1), subjects));
      for (const pick of selections(choice.candidates, choice.assumed.length, sortOf)) {
        if (queue.length > MOST_TRIALS) break;
        const other = [...taken.slice(0, at), pick];
        if (!tried.has(keyOf(other, subjects))) queue.push(other);
        tried.add(keyOf(other, subjects));
      }
    }
  }
  return undefined;
}
