/** "It depends": plays the scenario again with the other answers to what it leaves open. */

import { nameOf } from "../engine/characteristics/words/names.ts";
import type { Agent, Answer, Decision, DecisionKind } from "../engine/decisions/ask.ts";
import type { Game } from "../engine/game.ts";
import { boardOf } from "../game/board.ts";
import { answerWords, otherAnswers } from "./play/other-answers.ts";
import { playWithForesight } from "./play/payments.ts";
import type { Playing } from "./play/play.ts";
import { search } from "./play/search.ts";
import type { Prepared } from "./prepare/prepare.ts";
import { pileText } from "./report/answer.ts";
import type { Board, Exploration, Outcome } from "./result.ts";

/** How many events all the playings may come to, so that a long scenario is played fewer times. */
const MOST_EVENTS = 2_000_000;

interface Fork {
  readonly branches: number;
  readonly complete: boolean;
  /** Who chose what. */
  readonly choice: string;
  readonly isAssumed: boolean;
}

/** What is varied: only what `choices` can answer, or random results and the meaning of names too. */
export type Scope = "choices" | "everything";

/** Answers the open questions of one playing by following a path. */
export class Explorer implements Agent {
  forks: readonly Fork[] = [];
  readonly #path: readonly number[];
  readonly #scope: Scope;

  constructor(path: readonly number[], scope: Scope = "everything") {
    this.#path = path;
    this.#scope = scope;
  }

  decide<K extends DecisionKind>(game: Game, decision: Decision<K>): Answer<K> | undefined {
    return this.#fork(game, decision, () => `${nameOf(game, decision.player)} chooses ${decision.about()}`);
  }

  suppose<K extends DecisionKind>(game: Game, decision: Decision<K>): Answer<K> | undefined {
    return this.#scope === "everything" ? this.#fork(game, decision, decision.about) : undefined;
  }

  #fork<K extends DecisionKind>(game: Game, decision: Decision<K>, subject: () => string): Answer<K> | undefined {
    const { others, complete } = otherAnswers(game, decision);
    if (others.length === 0) return undefined;
    const answer = others[(this.#path[this.forks.length] ?? 0) - 1];
    const words = answerWords(game, decision, answer ?? decision.assumed);
    const choice = `${subject()}: ${words}`;
    this.forks = [...this.forks, { branches: others.length + 1, complete, choice, isAssumed: answer === undefined }];
    return answer;
  }

  checkpoint(): () => void {
    const { forks } = this;
    return () => {
      this.forks = forks;
    };
  }
}

/** A board as a set of statements, in which the order of a zone plays no part. */
function facts({ turn, step, timeOfDay, players, stack }: Board): string[] {
  return [
    `it is turn ${turn}, ${step}`,
    ...(timeOfDay ? [`it is ${timeOfDay}`] : []),
    ...stack.map((pile) => `${pileText(pile)} is on the stack`),
    ...players.flatMap(({ name, life, details, zones, library }) => [
      `${name} has ${life} life`,
      ...details.map((detail) => `${name}: ${detail}`),
      `${name}'s library has ${library} cards`,
      ...Object.entries(zones).flatMap(([zone, piles]) =>
        piles.map((pile) => `${name}'s ${zone} has ${pileText(pile)}`),
      ),
    ]),
  ];
}

interface Found extends Omit<Outcome, "differences" | "choices" | "isAssumed"> {
  readonly forks: readonly Fork[];
  readonly facts: readonly string[];
  readonly path: readonly number[];
}

function foundIn({ table, stop, checks }: Playing, forks: readonly Fork[], path: readonly number[]): Found {
  const board = stop ? undefined : boardOf(table.game, table.names);
  return {
    forks,
    path,
    facts: board ? facts(board) : [],
    stopped: stop && `Line ${stop.line}: ${stop.message}`,
    checksHold: checks.length > 0 && !stop ? checks.every(({ held }) => held) : undefined,
    ways: 1,
    board,
  };
}

/** Plays at most `bound` times. Each outcome comes with the fewest departures from the assumed answers that give it. */
export function explore(prepared: Prepared, bound: number): Exploration {
  return exploreWithPaths(prepared, bound).exploration;
}

/** An `Explorer` that follows one of `paths` plays the outcome at the same index. */
export function exploreWithPaths(
  prepared: Prepared,
  bound: number,
  scope?: Scope,
): { exploration: Exploration; paths: (readonly number[])[] } {
  const found = new Map<string, Found>();
  let playings = 0;
  let events = 0;
  let complete = true;
  let hasShuffled = false;
  const result = search(bound, (attempt) => {
    if (events > MOST_EVENTS) return true;
    const explorers = new Map<Agent, Explorer>();
    const playing = playWithForesight(prepared, () => {
      const explorer = new Explorer(attempt.path, scope);
      explorers.set(explorer, explorer);
      return explorer;
    });
    const forks = (playing.plan.open && explorers.get(playing.plan.open)?.forks) ?? [];
    playings += 1;
    hasShuffled ||= playing.table.game.log?.hasShuffled === true;
    events += playing.table.game.state.eventCount;
    for (const { branches } of forks) attempt.branch((index) => index < branches);
    complete &&= forks.every((fork) => fork.complete) && !playing.stop?.undecided;
    // An illegal answer is no outcome. One that made its own action illegal was taken back with it.
    if (forks.length < attempt.path.length || (attempt.path.length > 0 && playing.stop?.isIllegalAnswer)) return false;
    const next = foundIn(playing, forks, attempt.path);
    const key = next.stopped ?? next.facts.toSorted().join("\n");
    const known = found.get(key);
    found.set(key, known ? { ...known, ways: known.ways + 1 } : next);
    return false;
  });
  const finished = [...found.values()].filter(({ stopped }) => stopped === undefined);
  const isCommon = (fact: string): boolean => finished.every((other) => other.facts.includes(fact));
  // An assumed answer is worth naming only where some outcome turns on another.
  const turningPoints = new Set([...found.values()].map(({ forks }) => forks.findIndex((fork) => !fork.isAssumed)));
  const outcomes = [...found.values()].map(({ facts, forks, path: _, ...outcome }) => ({
    ...outcome,
    choices: forks.filter((fork, at) => !fork.isAssumed || turningPoints.has(at)).map(({ choice }) => choice),
    isAssumed: forks.every((fork) => fork.isAssumed),
    differences: facts.filter((fact) => !isCommon(fact)),
  }));
  const exploration: Exploration = {
    outcomes,
    playings,
    bound,
    complete: complete && result === "none",
    ...(hasShuffled ? { shuffled: true } : {}),
  };
  return { exploration, paths: [...found.values()].map(({ path }) => path) };
}
