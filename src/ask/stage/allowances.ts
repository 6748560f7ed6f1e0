/** What a told deed needs of the game itself: a state to undo, tokens, a target, a third player, a rule waived. */

import { contains } from "../../oracle/tree.ts";
import { actorOf, type Clause, entitiesIn, entitiesOf, type Referent } from "../meaning.ts";
import { entriesIn } from "../play/trace.ts";
import { IS_PHASED_OUT } from "../verbs/made-so.ts";
import { faceOf, hasPrinted, isSlow } from "./card-facts.ts";
import { assuming, type Draft, placementOf, unnamed, withEntry } from "./draft.ts";
import { byEarlierEffect, recalling } from "./past.ts";
import { placed, provide } from "./provide.ts";
import type { Stage } from "./stage.ts";

type Bound = Clause<Referent>;

const THIRD_PLAYER = "Third player";

const hasKeyword = (card: Parameters<typeof faceOf>[0], word: string): boolean =>
  contains(faceOf(card)?.abilities, ({ kind, keyword }) => kind === "keyword" && keyword === word);

/** 702.116a: myriad makes tokens only for the opponents who are not attacked. */
function withThirdPlayer(draft: Draft, { verb, negated }: Bound): Draft[] {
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
function* withTimingWaived(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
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

/** What phases in has phased out, and what untaps is tapped. */
function* withStateToUndo(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const { verb, object } = clause;
  const [entity, second] = entitiesOf(object);
  if (!entity || second || placementOf(draft, entity)) return;
  if (verb.name === "phase in") yield* stage.tell(draft, { verb: IS_PHASED_OUT, object });
  for (const ready of verb.name === "untap" ? provide(stage, draft, clause) : [])
    yield assuming(withEntry(ready, entity, { tapped: true }), `${placementOf(ready, entity)?.name} is tapped.`);
}

/** "The Cat tokens" are those that a permanent of the story has created before it. */
function* withTokensMade(draft: Draft, clause: Bound): Generator<Draft> {
  const isToken = entitiesIn(clause).some(
    (each) => each.isGiven && !placementOf(draft, each) && each.qualities.some(({ kind }) => kind === "token"),
  );
  const [maker, second] = draft.placed.filter((card) => card.zone === "battlefield" && hasPrinted(card, "create"));
  if (!isToken || !maker || second || draft.steps.length > 0 || clause.verb.name === "create") return;
  for (const recalled of recalling(draft, maker))
    yield assuming(recalled.draft, `${maker.name} has created its tokens, once.`);
}

/** A spell that the story has cast in the course of something else had nothing to target. */
function withSomethingToTarget(stage: Stage, draft: Draft, { verb }: Bound): Draft[] {
  const trace = verb.name === "cast" && draft.steps.length > 0 ? stage.trace(draft) : undefined;
  const hasCreature = draft.placed.some(
    ({ zone, printed }) => zone === "battlefield" && printed.type_line?.includes("Creature"),
  );
  if (!trace || hasCreature || !entriesIn(trace, draft.episode).some(({ tone }) => tone === "did-not")) return [];
  const [player = ""] = draft.players;
  return [
    assuming(
      placed(stage, draft, unnamed(draft), { zone: "battlefield", player }),
      `${player} has a creature to target.`,
    ),
  ];
}

/** Each is only a guess, which the caller checks by playing it. */
export function* withAllowances(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  if (!stage.maySupplyCause || clause.negated) return;
  yield* withStateToUndo(stage, draft, clause);
  yield* withTokensMade(draft, clause);
  yield* withSomethingToTarget(stage, draft, clause);
  yield* withThirdPlayer(draft, clause);
  yield* withTimingWaived(stage, draft, clause);
}
