/** What a told deed needs of the game itself: a third player, or an effect that waives a rule. */

import { contains } from "../../oracle/tree.ts";
import { actorOf, type Clause, entitiesOf, type Referent } from "../meaning.ts";
import { faceOf, isSlow } from "./card-facts.ts";
import { assuming, type Draft, placementOf } from "./draft.ts";
import { byEarlierEffect } from "./past.ts";
import type { Stage } from "./stage.ts";

type Bound = Clause<Referent>;

const THIRD_PLAYER = "Third player";

const hasKeyword = (card: Parameters<typeof faceOf>[0], word: string): boolean =>
  contains(faceOf(card)?.abilities, ({ kind, keyword }) => kind === "keyword" && keyword === word);

/** 702.116a: myriad makes tokens only for the opponents who are not attacked. */
export function withThirdPlayer(draft: Draft, { verb, negated }: Bound): Draft[] {
  const isNeeded =
    verb.name === "create" &&
    !negated &&
    draft.players.length === 2 &&
    draft.placed.some((card) => hasKeyword({ card }, "myriad"));
  return isNeeded
    ? [assuming({ ...draft, players: [...draft.players, THIRD_PLAYER] }, "There is a third player.")]
    : [];
}

function* waiving(
  stage: Stage,
  draft: Draft,
  text: string,
  by: string,
  chose: string[],
  proviso: string,
): Generator<Draft> {
  for (const next of byEarlierEffect(stage, draft, text, by, chose))
    yield { ...next, provisos: [...(next.provisos ?? []), proviso] };
}

/** A creature with defender that is said to be blocked has been allowed to attack. */
export function* withDefenderWaived(stage: Stage, draft: Draft, attackers: Referent | undefined): Generator<Draft> {
  const [own, second] = entitiesOf(attackers).flatMap((entity) => placementOf(draft, entity) ?? []);
  if (!own || second || !stage.maySupplyCause || !hasKeyword({ card: own }, "defender")) return;
  const text = "Target creature can attack this turn as though it didn't have defender.";
  const proviso = `This takes it that an effect lets ${own.name} attack, since it has defender.`;
  yield* waiving(stage, draft, text, own.player, [own.label], proviso);
}

/** A sorcery is said to be cast after another player's, while an effect of that one lasts. */
export function* withTimingWaived(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const [[entity, second], actor] = [entitiesOf(clause.object), actorOf(clause)];
  const face = entity && faceOf(entity);
  const isSoon = clause.times?.length && clause.times.every(({ kind }) => kind === "after");
  if (clause.verb.name !== "cast" || !face || second || !isSlow(face) || face.types.includes("Land") || !isSoon) return;
  const game = stage.maySupplyCause && !clause.intended && !clause.negated ? stage.trace(draft)?.paused : undefined;
  const isOthersTurn = game?.state.players[game.state.turn.active]?.name !== actor;
  if (
    actor === undefined ||
    !isOthersTurn ||
    !game?.state.effects.some(({ duration }) => duration.lasts === "this turn")
  )
    return;
  const proviso = `This takes it that an effect lets ${actor} cast ${face.name} in that same turn, which is not theirs.`;
  yield* waiving(stage, draft, "You may cast spells this turn as though they had flash.", actor, [], proviso);
}
