/** An action or an answer, in a form that means the same in a game and in its copies, whose hidden cards lie differently. */

import type { Answer, Decision, DecisionKind } from "../../engine/decisions/ask.ts";
import { type Id, isPlayer } from "../../engine/state/ids.ts";
import { checkedAnswer, unlessIllegal } from "../../game/check-answer.ts";
import { widened } from "../../game/questions.ts";
import { goesThrough } from "../../game/sample.ts";
import type { Sight } from "../../game/sight.ts";
import { COMBAT_STEPS } from "../../ir/terms.ts";

export type Move =
  | { readonly action: string }
  /** Players and objects, by `labelOf`. */
  | { readonly labels: readonly string[] }
  | { readonly answer: Answer };

/** The same for those between which there is nothing to choose. */
export function labelOf(sight: Sight, id: Id): string {
  if (isPlayer(id)) return `${id}`;
  const { zone, tapped, damage, summoningSick, attachedTo } = sight.status(id);
  const { name, power, toughness, abilities } = sight.characteristics(id);
  if (zone !== "battlefield" && zone !== "stack") return `${zone} ${sight.holder(id)} ${name}`;
  if (zone === "stack" || attachedTo !== null || sight.attack(id) || sight.isHost(id)) return `${id}`;
  return `${sight.holder(id)} ${name} ${power}/${toughness} ${abilities.length} ${tapped} ${damage} ${summoningSick}`;
}

export function moveOf(sight: Sight, decision: Decision, answer: Answer): Move {
  return decision.kind === "entities" && Array.isArray(answer)
    ? { labels: answer.map((id) => labelOf(sight, id)) }
    : { answer };
}

function idsOf(sight: Sight, { candidates }: Decision<"entities">, labels: readonly string[]): Id[] | undefined {
  const left = candidates.map((id) => labelOf(sight, id));
  const ids = labels.flatMap((label) => {
    const at = left.indexOf(label);
    if (at >= 0) left[at] = "";
    return candidates[at] ?? [];
  });
  return ids.length === labels.length ? ids : undefined;
}

/** Undefined if it is no legal answer here. */
export function answerOf<K extends DecisionKind>(
  sight: Sight,
  decision: Decision<K>,
  move: Move,
): Answer<K> | undefined {
  const question = widened(decision);
  const given =
    "answer" in move
      ? move.answer
      : "labels" in move && question.kind === "entities"
        ? idsOf(sight, question, move.labels)
        : undefined;
  const answer = given === undefined ? undefined : unlessIllegal(() => checkedAnswer(decision, given));
  return answer !== undefined && goesThrough(decision, answer) ? answer : undefined;
}

/** All that a player knows which could make a plan out of date. */
export function situationOf(sight: Sight, decision: Decision | null): string {
  const { turn, players, player } = sight;
  const names = (ids: readonly Id[]): string =>
    ids.map((id) => (isPlayer(id) ? id : sight.characteristics(id).name)).join();
  const permanents = sight.objectsIn("battlefield");
  const blockers = COMBAT_STEPS.includes(turn.step) ? permanents.map((id) => sight.attack(id)?.blockers) : "";
  const question =
    decision?.kind === "entities"
      ? names(decision.candidates).split(",").sort()
      : decision?.kind === "option"
        ? decision.options.length
        : "";
  return [
    `${turn.number} ${turn.step} ${decision?.kind} ${question} ${players.map(({ life }) => life)}`,
    `${sight.objectsIn("stack")} ${permanents} ${names(permanents.slice(-2))} ${blockers}`,
    names([
      ...sight.objectsIn("hand", player),
      ...sight.objectsIn("exile", player).slice(-3),
      ...sight.objectsIn("graveyard", player).slice(-3),
    ]),
  ].join(";");
}
