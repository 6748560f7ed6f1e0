/** Whether any answers to the choices in a loop would end it. */

import { nameOf } from "../../characteristics/words/names.ts";
import type { Agent, Answer, Decision, DecisionKind } from "../../decisions/ask.ts";
import { answerWords, otherAnswers } from "../../decisions/other-answers.ts";
import { type Script, scripted } from "../../decisions/rehearsal.ts";
import { forkGame, type Game } from "../../game.ts";
import type { Id } from "../../state/ids.ts";
import { exactPosition } from "./position.ts";
import { goesOn, type Resolver, type Rounds } from "./rounds.ts";
import { allTallies, byKey, tallyKey } from "./tallies.ts";

/** The most resolutions that are tried with other answers. */
const MOST_TRIALS = 600;
/** The most ways of answering that are played through, which is enough for every order of four triggers. */
const MOST_POLICIES = 24;

const LISTABLE: ReadonlySet<DecisionKind> = new Set(["yesNo", "number", "option", "modes", "entities", "divide"]);

/** 732.6: nobody can be made to pay to break a loop. */
export function isChoice<K extends DecisionKind>(decision: Decision<K>): boolean {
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

/** Whether every answer to every choice leads back to a position that was seen, with no tally going against its drift. */
export function everyAnswerLeadsBack({ game: start, drift }: Rounds, resolve: Resolver): boolean {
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
    const [before, after] = [byKey(allTallies(from)), byKey(allTallies(game))];
    for (const [key, direction] of drift) {
      const change = (after.get(key)?.value ?? Number.NaN) - (before.get(key)?.value ?? Number.NaN);
      if (!(change * direction >= 0)) return false;
    }
    const position = exactPosition(game, (tally) => !drift.has(tallyKey(tally)));
    if (!seen.has(position)) trials.push({ from: game, script: [] });
    seen.add(position);
  }
  return true;
}

/** For each question that keeps coming up, the words of the answer that is always given. Any other gets the assumed one. */
type Policy = ReadonlyMap<string, string>;

type Candidates = { readonly [K in DecisionKind]?: (decision: Decision<K>) => readonly Id[] };
const CANDIDATES: Candidates = { entities: ({ candidates }) => candidates, divide: ({ among }) => among };

/** Each answer by its words. Undefined if they can't be listed, or the words would not tell one object from another. */
function wordedAnswers<K extends DecisionKind>(game: Game, decision: Decision<K>): Map<string, Answer<K>> | undefined {
  const { others, complete } = otherAnswers(game, decision);
  const candidatesOf: Candidates[K] = CANDIDATES[decision.kind];
  const names = (candidatesOf?.(decision) ?? []).map((id) => nameOf(game, id));
  if (!complete || !LISTABLE.has(decision.kind) || new Set(names).size < names.length) return undefined;
  const worded = new Map<string, Answer<K>>();
  for (const answer of [decision.assumed, ...others]) {
    const words = answerWords(game, decision, answer);
    if (!worded.has(words)) worded.set(words, answer);
  }
  return worded;
}

/** A loop that grows never comes back to a position, so each standing way to answer its questions is played through. */
export function everyPolicyIsEndless(isEndless: (agent: Agent) => boolean): boolean {
  const policies: Policy[] = [new Map()];
  for (const given of policies) {
    const policy = new Map(given);
    let isComplete = true;
    const agent: Agent = {
      findsItsOwnWay: true,
      decide<K extends DecisionKind>(game: Game, decision: Decision<K>): Answer<K> | undefined {
        if (!isChoice(decision) || !isComplete) return undefined;
        const answers = wordedAnswers(game, decision);
        const [assumed, ...others] = answers?.keys() ?? [];
        isComplete = assumed !== undefined;
        if (assumed === undefined) return undefined;
        const question = JSON.stringify([decision.player, decision.about(), [assumed, ...others].sort()]);
        if (!policy.has(question)) {
          for (const other of others) policies.push(new Map(policy).set(question, other));
          policy.set(question, assumed);
        }
        return answers?.get(policy.get(question) ?? assumed);
      },
    };
    if (!isEndless(agent) || !isComplete || policies.length > MOST_POLICIES) return false;
  }
  return true;
}
