/** Random results, for which a scenario may want to try the alternatives. Each is drawn first, so the generator runs the same. */

import type { Game } from "../game.ts";
import type { Id, ObjectId, PlayerId } from "../state/ids.ts";
import { shuffled } from "../state/random.ts";
import { objectOf } from "../state/read.ts";
import type { Answer, Decision, DecisionKind } from "./ask.ts";

/** The drawn result, which is the decision's `assumed`, unless the agent supposes another. */
export function byChance<K extends DecisionKind>(game: Game, decision: Decision<K>): Answer<K> {
  return (decision.forced ? undefined : game.agent.suppose?.(game, decision)) ?? decision.assumed;
}

export function numberByChance(
  game: Game,
  player: PlayerId,
  about: () => string,
  [min, max]: readonly [number, number],
  assumed: number,
): number {
  return byChance<"number">(game, {
    kind: "number",
    purpose: "number",
    player,
    about,
    min,
    max,
    assumed,
    forced: min === max,
  });
}

export function pickAtRandom(
  game: Game,
  player: PlayerId,
  about: () => string,
  candidates: readonly Id[],
  count: number,
): readonly Id[] {
  const assumed = shuffled(game.state, candidates).slice(0, count);
  const { length } = assumed;
  const forced = length === 0 || length === candidates.length;
  return byChance<"entities">(game, {
    kind: "entities",
    purpose: "choose",
    player,
    about,
    candidates,
    min: length,
    max: length,
    assumed,
    forced,
  });
}

export function shuffledCards(game: Game, cards: readonly ObjectId[]): ObjectId[] {
  if (game.log) game.log.hasShuffled ||= new Set(cards.map((id) => objectOf(game, id).base.name)).size > 1;
  return shuffled(game.state, cards);
}
