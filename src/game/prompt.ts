/** The engine's questions, put in words as plain data. */
import { activationsOf } from "../engine/casting/offered-actions.ts";
import { listed, nameOf, plainNameOf } from "../engine/characteristics/words/names.ts";
import type { Answer, Decision, DecisionKind } from "../engine/decisions/ask.ts";
import { answerWords, MOST_ANSWERS, otherAnswers } from "../engine/decisions/other-answers.ts";
import type { Game } from "../engine/game.ts";
import type { Id } from "../engine/state/ids.ts";
import { objectOf } from "../engine/state/read.ts";
import type { Action } from "../engine/turn/actions.ts";
import type { Asking, Candidate, Choice, Question } from "./asked.ts";
import type { Pending } from "./position.ts";
import { meaningfulActions, PASS } from "./questions.ts";
import { type Chance, goesThrough, greatest } from "./sample.ts";

export function actionLabel(game: Game, action: Action): string {
  if (action.kind === "pass") return "Pass priority";
  const name = plainNameOf(game, action.object);
  if (action.kind === "cast") return `Cast ${name}`;
  if (action.kind === "play")
    return `Play ${objectOf(game, action.object).card?.faces[action.face ?? 0]?.name ?? name}`;
  const key = JSON.stringify(action);
  const offered = activationsOf(game, action.object);
  const own =
    offered.find((each) => JSON.stringify(each.action) === key) ??
    offered.find((each) => each.action.kind === action.kind);
  return `${name}: ${own?.labels.at(-1) ?? action.kind}`;
}

function named(game: Game, ids: readonly Id[]): Candidate[] {
  return ids.map((id) => ({ id, label: plainNameOf(game, id) }));
}

export function askingOf(game: Game, decision: Decision, chance: Pick<Chance, "knownNames">): Asking {
  const each = (
    ids: readonly Id[],
    others: readonly Id[],
    can: (id: Id, other: Id) => boolean,
  ): (Candidate & { against: Candidate[] })[] =>
    named(game, ids)
      .map((creature) => ({
        ...creature,
        against: named(
          game,
          others.filter((other) => can(creature.id, other)),
        ),
      }))
      .filter(({ against }) => against.length > 0);
  switch (decision.kind) {
    case "yesNo":
      return { kind: "yesNo" };
    case "number":
      return { kind: "number", min: decision.min, max: greatest(decision) };
    case "option":
      return { kind: "option", options: decision.options.map(({ label }) => label) };
    case "payment":
      return { kind: "option", options: decision.ways(), payment: true };
    case "modes": {
      const { texts, legal, min, max, mayRepeat } = decision;
      return { kind: "modes", options: [...texts], legal: [...legal], min, max, mayRepeat };
    }
    case "entities":
      return {
        kind: decision.purpose,
        candidates: named(game, decision.candidates),
        min: decision.min,
        max: decision.max,
      };
    case "divide":
      return { kind: "divide", among: named(game, decision.among), total: decision.total, atLeast: decision.atLeast };
    case "attackers":
      return { kind: "attackers", creatures: each(decision.candidates, decision.defenders, decision.canAttack) };
    case "blockers":
      return { kind: "blockers", creatures: each(decision.candidates, decision.attackers, decision.canBlock) };
    case "cardName":
      return { kind: "cardName", known: chance.knownNames().filter(decision.allows) };
  }
}

export function questionOf(
  game: Game,
  { decider, player, decision }: Omit<Pending, "recent">,
  chance: Chance,
): Question {
  const who = nameOf(game, player);
  if (!decision) {
    const others = meaningfulActions(game, player).filter(({ kind }) => kind !== "pass");
    const actions = [PASS, ...others].map((answer) => ({ label: actionLabel(game, answer), answer }));
    return { kind: "priority", player: decider, prompt: `${who} has priority.`, rule: "117.1", assumed: PASS, actions };
  }
  const { rule, assumed } = decision;
  const prompt = `${who} chooses ${decision.about()}.`;
  return { ...askingOf(game, decision, chance), player: decider, prompt, ...(rule && { rule }), assumed };
}

type Pairing = readonly (readonly [Candidate, Candidate])[];

/** Nobody, everybody, and then the declarations of one creature, of two and so on. */
function pairings(creatures: Extract<Asking, { creatures: unknown }>["creatures"]): Pairing[] {
  const all: Pairing[] = [[]];
  for (let at = 0; at < all.length && all.length < MOST_ANSWERS; at++) {
    const pairs = all[at] ?? [];
    const last = creatures.findIndex(({ id }) => id === pairs.at(-1)?.[0].id);
    for (const creature of creatures.slice(last + 1))
      for (const other of creature.against) all.push([...pairs, [creature, other]]);
  }
  const everybody = creatures.flatMap((creature) =>
    creature.against.slice(0, 1).map((other) => [creature, other] as const),
  );
  const few = all.slice(0, MOST_ANSWERS);
  return few.some((pairs) => pairs.length === creatures.length) ? few : [...few, everybody];
}

function answersTo<K extends DecisionKind>(game: Game, decision: Decision<K>): Choice[] {
  const answers: Answer<K>[] = [decision.assumed, ...otherAnswers(game, decision).others];
  return answers
    .filter((answer, at) => at === 0 || goesThrough(decision, answer))
    .map((answer) => ({ label: answerWords(game, decision, answer), answer }));
}

/** Legal answers that differ in what they do: all of them, up to about `MOST_ANSWERS`. */
export function choicesOf(game: Game, { decision }: Pending, question: Question): Choice[] {
  const words = (pairs: Pairing, verb: string): string =>
    pairs.length === 0
      ? `No ${question.kind}`
      : listed(pairs.map(([one, other]) => `${one.label} ${verb} ${other.label}`));
  if (question.kind === "priority") return [...question.actions];
  if (question.kind === "attackers")
    return pairings(question.creatures).map((pairs) => ({
      label: words(pairs, "attacks"),
      answer: { attacks: pairs.map(([one, other]) => ({ attacker: one.id, defender: other.id })), orLegalPart: true },
    }));
  if (question.kind === "blockers")
    return pairings(question.creatures).map((pairs) => ({
      label: words(pairs, "blocks"),
      answer: { blocks: pairs.map(([one, other]) => ({ blocker: one.id, attacker: other.id })), orLegalPart: true },
    }));
  if (question.kind === "option" && question.payment)
    return question.options.map((label, answer) => ({ label, answer }));
  if (question.kind === "cardName")
    return [...new Set([...question.known, `${question.assumed}`])].map((name) => ({ label: name, answer: name }));
  return decision ? answersTo(game, decision) : [];
}
