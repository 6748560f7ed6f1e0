/** Shows on forks of the game that a loop has no end, if nobody takes an action. When in doubt it says no. */
import type { Agent, Answer, Decision, DecisionKind } from "../decisions.ts";
import { forkGame, type Game } from "../game.ts";
import { attempt } from "../illegal.ts";
import { otherAnswers } from "../other-answers.ts";
import { type Script, scripted } from "../rehearsal.ts";
import { objectsIn } from "../state/read.ts";
import { positionOf, setTally, type Tally, talliesOf, tallyKey } from "./loop-position.ts";

/** Resolves the top of the stack, and puts on it what that triggers. */
export type Resolver = (game: Game) => void;

/** More than any ability counts its own resolutions to. */
export const REPETITIONS = 12;
/** The most resolutions in one round of a loop. */
const LONGEST_ROUND = 40;
/** With this many more objects than it began with, the loop is one that grows. */
const MOST_GROWTH = 20;
/** What lies deeper in the stack may pile up without ever resolving. */
const STACK_DEPTH = 8;
/** A tally is run up by this much, to see whether anything comes of its size. */
const FAR = 1_000_000;
/** The most resolutions that are tried with other answers. */
const MOST_TRIALS = 600;

const LISTABLE: ReadonlySet<DecisionKind> = new Set(["yesNo", "number", "option", "modes", "entities", "divide"]);

/** 732.6: nobody can be made to pay to break a loop. */
function isChoice<K extends DecisionKind>(decision: Decision<K>): boolean {
  return !decision.forced && !("purpose" in decision && decision.purpose === "pay");
}

type Listener = <K extends DecisionKind>(game: Game, decision: Decision<K>, earlier: Script) => void;

/** Gives the script's answers and then the assumed ones, and tells `hear` of each choice beyond the script. */
function following(script: Script, hear: Listener): Agent {
  let given: Script = [];
  return {
    findsItsOwnWay: true,
    decide<K extends DecisionKind>(game: Game, decision: Decision<K>): Answer<K> | undefined {
      if (!isChoice(decision)) return undefined;
      const answer = scripted<K>(script, given.length);
      if (answer === undefined) hear(game, decision, given);
      given = [...given, answer ?? decision.assumed];
      return answer;
    },
  };
}

/** Whether there is still something to resolve afterwards. */
function goesOn(game: Game, resolve: Resolver): boolean {
  if (attempt(game, () => resolve(game))) return false;
  const { over, turn } = game.state;
  return !over && turn.stage === "priority" && objectsIn(game, "stack").length > 0;
}

function objectCount(game: Game): number {
  return game.state.zones.reduce((sum, ids) => sum + ids.length, 0) - objectsIn(game, "stack").length;
}

/** The tallies that moved the same way at each visit, each with 1 or -1 for its direction. */
type Drift = ReadonlyMap<string, number>;

function driftOf(visits: readonly ReadonlyMap<string, Tally>[]): Drift {
  const drift = new Map<string, number>();
  for (const key of visits[0]?.keys() ?? []) {
    const values = visits.map((tallies) => tallies.get(key)?.value ?? Number.NaN);
    const [direction, ...others] = new Set(values.slice(1).map((value, at) => Math.sign(value - (values[at] ?? 0))));
    if (direction && others.length === 0) drift.set(key, direction);
  }
  return drift;
}

/** Plays on until one position has come back often enough. Undefined if none does, or the stack is running down. */
function roundsOf(game: Game, resolve: Resolver, counts: (tally: Tally) => boolean): Drift | undefined {
  const seen = new Map<string, { height: number; tallies: Map<string, Tally> }[]>();
  const most = objectCount(game) + MOST_GROWTH;
  while (seen.size < 2 * LONGEST_ROUND && objectCount(game) <= most && goesOn(game, resolve)) {
    const position = positionOf(game, STACK_DEPTH, counts);
    const visits = seen.get(position) ?? [];
    const height = objectsIn(game, "stack").length;
    if (height < (visits.at(-1)?.height ?? 0)) return undefined;
    seen.set(position, [...visits, { height, tallies: talliesOf(game) }]);
    if (visits.length === REPETITIONS) return driftOf(visits.map(({ tallies }) => tallies));
  }
  return undefined;
}

/** Whether every answer to every choice leads back to a position that was seen, with no tally going against its drift. */
function hasNoWayOut(start: Game, resolve: Resolver, drift: Drift): boolean {
  const seen = new Set<string>();
  const trials: { from: Game; script: Script }[] = [{ from: start, script: [] }];
  let isComplete = true;
  for (const { from, script } of trials) {
    const agent = following(script, (game, decision, earlier) => {
      const { others, complete } = otherAnswers(game, decision);
      isComplete &&= complete && LISTABLE.has(decision.kind);
      for (const other of others) trials.push({ from, script: [...earlier, other] });
    });
    const game = forkGame(from, agent);
    if (!goesOn(game, resolve) || !isComplete || trials.length > MOST_TRIALS) return false;
    const [before, after] = [talliesOf(from), talliesOf(game)];
    for (const [key, direction] of drift) {
      const change = (after.get(key)?.value ?? Number.NaN) - (before.get(key)?.value ?? Number.NaN);
      if (!(change * direction >= 0)) return false;
    }
    const position = positionOf(game, Infinity, (tally) => !drift.has(tallyKey(tally)));
    if (!seen.has(position)) trials.push({ from: game, script: [] });
    seen.add(position);
  }
  return true;
}

export interface Loop {
  /** Some life total, damage or number of counters keeps changing. */
  readonly drifts: boolean;
  /** There are choices in it, none of which ends it. */
  readonly hasChoices: boolean;
}

export function endlessLoop(real: Game, resolve: Resolver): Loop | undefined {
  let hasChoices = false;
  const agent: Agent = {
    findsItsOwnWay: true,
    decide(_game, decision) {
      hasChoices ||= isChoice(decision);
      return undefined;
    },
  };
  const game = { ...forkGame(real, agent), eventLimit: Infinity };
  const drift = roundsOf(game, resolve, () => false);
  if (!drift) return undefined;
  // The rounds must go the same way with each drifting tally far along: a player at 4,000 life does lose in the end.
  const round = positionOf(game, STACK_DEPTH, () => false);
  for (const [key, tally] of talliesOf(game)) {
    const direction = drift.get(key) ?? 0;
    if (direction < 0 && tally.kind !== "life") return undefined;
    if (direction !== 0) setTally(game, { ...tally, value: tally.value + direction * FAR });
  }
  const later = roundsOf(game, resolve, (tally) => !drift.has(tallyKey(tally)));
  if (!later || [...drift].some(([key, direction]) => later.get(key) !== direction)) return undefined;
  for (let left = LONGEST_ROUND; positionOf(game, STACK_DEPTH, () => false) !== round; left--)
    if (left === 0 || !goesOn(game, resolve)) return undefined;
  // Where triggers pile up there is no end of positions to which choices could lead.
  const pilesUp = objectsIn(game, "stack").length > objectsIn(real, "stack").length + REPETITIONS;
  if (hasChoices && (pilesUp || !hasNoWayOut(game, resolve, drift))) return undefined;
  return { drifts: drift.size > 0, hasChoices };
}
