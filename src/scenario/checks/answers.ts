/** Whether an answer would be legal for the next question of its kind. */

import { nameOf } from "../../engine/characteristics/words/names.ts";
import { contextOf, copyContext } from "../../engine/context.ts";
import { type Answer, type Decision, type DecisionKind, deciderFor } from "../../engine/decisions/ask.ts";
import { forkGame, type Game } from "../../engine/game.ts";
import { type Refusal, refusal } from "../../engine/illegal.ts";
import { whyNotTarget } from "../../engine/stack/targets.ts";
import type { Id } from "../../engine/state/ids.ts";
import { objectOf, objectsIn } from "../../engine/state/read.ts";
import { AnswerSheet, answerFromChoices } from "../play/choices.ts";
import { type Names, Picker } from "../play/names.ts";
import type { Table } from "../play/table.ts";
import { isKeyword } from "../prepare/qualities.ts";
import { listed } from "../problem.ts";
import type { AnswerCheck } from "../read/check.ts";
import { type Choice, choiceText } from "../read/player.ts";
import { possibility } from "./actions.ts";
import type { Verdict } from "./objects.ts";

/** Whether the question is one that such an answer is for, be it legal or not. */
function isOfKind(game: Game, names: Names, choice: Choice, decision: Decision): boolean {
  const purpose = decision.kind === "option" ? decision.purpose : undefined;
  if (choice.kind === "divide") return decision.kind === "divide";
  if (choice.kind === "trigger") return purpose === "trigger" && !decision.forced;
  const word = choice.word.toLowerCase();
  if (word === "yes" || word === "no") return decision.kind === "yesNo";
  if (/^(x *= *)?-?\d+$/.test(word)) return decision.kind === "number";
  if (/^mode *\d+$/.test(word)) return decision.kind === "modes";
  const isPresent = word === "done" || names.everywhere(game, word).length > 0;
  if (decision.kind === "cardName") return names.cardName(word) !== undefined;
  if (decision.kind === "entities") return isPresent && !(decision.purpose === "order" && decision.forced);
  if (decision.kind === "yesNo") return isPresent && (decision.leadsTo?.().length ?? 0) > 0;
  if (purpose === "word") return !isPresent;
  if (purpose === "way") return ["normal", "free", "alternative"].includes(word) || isKeyword(word);
  return isPresent && (purpose === "replacement" || purpose === "permission") && !decision.forced;
}

/** What the question itself does not test of the answers that fit it. */
function breaksTerms<K extends DecisionKind>(decision: Decision<K>, answer: Answer<K>): boolean {
  const tests: { [P in DecisionKind]?: (asked: Decision<P>, given: Answer<P>) => boolean } = {
    entities: ({ allows }, ids) => ids.length > 0 && allows?.(ids) === false,
    divide: ({ atLeast }, shares) => shares.some((share) => share < atLeast),
  };
  const test: (typeof tests)[K] = tests[decision.kind];
  return (test?.(decision, answer) ?? false) || decision.viable?.(answer) === false;
}

/** For a target, what stands in the way. Its spell or ability is on top of the stack by now. */
function whyNotAimedAt(game: Game, decision: Decision, id: Id | undefined): Refusal | undefined {
  const aim = decision.kind === "entities" ? decision.aim : undefined;
  const slot = aim?.instructions.targets[aim.earlier.length];
  const top = objectsIn(game, "stack").at(-1);
  const frame = top === undefined ? undefined : objectOf(game, top).stack?.frame;
  if (!slot || !frame || frame.source !== aim?.source || id === undefined) return undefined;
  return whyNotTarget(copyContext(contextOf(game, frame), { targets: aim.earlier }), slot, id);
}

/** Null if the answers are legal, and undefined if the question is not for them. */
function whyNotAnswer(
  game: Game,
  names: Names,
  answers: readonly Choice[],
  decision: Decision,
): Refusal | null | undefined {
  const decider = deciderFor(game, decision.player);
  const sheet = new AnswerSheet(game.state.players.map(({ id }) => (id === decider ? answers : [])));
  // On a copy, so that nothing is told of it.
  const answer = answerFromChoices<DecisionKind>(forkGame(game), names, sheet, decision);
  const left = sheet.unused(decider);
  // A name that only leads to a later choice is not used up.
  const isLeadingOn = left.length === answers.length;
  const isLegal =
    answer !== undefined && (left.length === 0 || isLeadingOn) && !breaksTerms<DecisionKind>(decision, answer);
  if (isLegal && (!isLeadingOn || decision.kind === "yesNo")) return null;
  const [first] = answers;
  if (!first || !isOfKind(game, names, first, decision)) return undefined;
  const cause = whyNotAimedAt(
    game,
    decision,
    left[0]?.word ? new Picker(game, names).illegal(left[0].word) : undefined,
  );
  const reason = `${nameOf(game, decision.player)} chooses ${decision.about()}, and that is not a legal answer.`;
  return refusal(cause ? `${reason} ${cause.reason}` : reason, ...(cause?.rules ?? []), decision.rule ?? "608.2d");
}

/** The verdict is known only once the question has come. */
export function checkAnswer({ game, names, agent }: Table, { answers, by, possible }: AnswerCheck): () => Verdict {
  const player = names.player(game, by);
  const words = (can: boolean): string =>
    `${listed(answers.map(choiceText), "and")} is ${can ? "" : "not "}a legal answer${by ? ` for ${by}` : ""}`;
  const result = agent.witness.awaitQuestion((now, decision) =>
    player === undefined || [decision.player, deciderFor(now, decision.player)].includes(player)
      ? whyNotAnswer(now, names, answers, decision)
      : undefined,
  );
  return () => {
    const refused = result();
    if (refused !== undefined) return possibility(possible, refused ?? undefined, words);
    return { held: false, expected: words(possible), actual: "no question of that kind came after the check" };
  };
}
