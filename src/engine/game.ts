import type { NewSubtype } from "../ir/subtypes.ts";
import type { Index } from "./characteristics/view.ts";
import type { Context } from "./context.ts";
import type { Agent } from "./decisions/ask.ts";
import type { Batch } from "./events/perform.ts";
import type { Explanation } from "./explanation.ts";
import type { Rulebook } from "./rulebook.ts";
import type { View } from "./state/cached-view.ts";
import { forkView } from "./state/cached-view.ts";
import { forkState, type State } from "./state/state.ts";

/** What rules code works on: the state, and the things around it that are not part of it. */
export interface Game {
  state: State;
  readonly rules: Rulebook;
  /** The subtypes that its cards or their data bring, beyond those that the engine knows. */
  readonly newSubtypes: readonly NewSubtype[];
  agent: Agent;
  /** Null when explanations are off. Write `game.log?.say(…)`, so that the sentence is not even built then. */
  log: Explanation | null;
  /** The cached view, or null after a write to something that it read. */
  view: View | null;
  /** The index that was built last, most of which the next one can keep. */
  lastIndex: Index | null;
  /** The simultaneous events that are being carried out. */
  batch: Batch | null;
  /** The replacement effects whose instructions are being followed, and which do not apply again (614.5). */
  replacing: readonly string[];
  /** The spell or ability whose instructions or costs are being carried out, and which causes what happens now. */
  causer: Context | null;
  /** How many events a game may have before it is stopped. */
  readonly eventLimit: number;
  /**
   * The one switch for every cache and short cut. Off, each result is worked out in full each time that it is needed.
   * The game is the same either way, which the tests check by playing both.
   */
  readonly usesCaches: boolean;
}

/** An independent copy, without explanations, to try something out on. */
export function forkGame(game: Game, agent: Agent = game.agent): Game {
  const { state, rules, newSubtypes, view, lastIndex, replacing, eventLimit, usesCaches } = game;
  return {
    state: forkState(state),
    rules,
    newSubtypes,
    agent,
    log: null,
    view: forkView(view),
    lastIndex,
    batch: null,
    replacing,
    causer: game.causer,
    eventLimit,
    usesCaches,
  };
}

/** Takes every assumed answer. */
export const ASSUMING_AGENT: Agent = { decide: () => undefined };

/** For work that holds on to the game itself: the copy is put in its place for the time being. */
export function onCopy<T>(game: Game, copy: Game, work: () => T): T {
  const present = { ...game };
  Object.assign(game, copy);
  try {
    return work();
  } finally {
    Object.assign(game, present);
  }
}

/** Keeps a result for each node of IR. It may depend on the game's rulebook, and on nothing else of the game. */
export function perNode<N extends object, V extends object | number>(
  work: (game: Game, node: N) => V,
): (game: Game, node: N) => V {
  const known = new WeakMap<N, V>();
  return (game, node) => {
    let value = known.get(node);
    if (value === undefined) {
      value = work(game, node);
      known.set(node, value);
    }
    return value;
  };
}

/** Does the work and takes it all back. It is quicker than work on a fork, which has to build an index of its own. */
export function onTrial<T>(game: Game, agent: Agent, work: () => T): T {
  const copy = forkGame(game, agent);
  if (copy.view) copy.view.index = game.view?.index ?? null;
  return onCopy(game, copy, work);
}
