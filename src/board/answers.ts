/**
 * Writes answers into a scenario. An answer under `choices` goes to the first question that it fits, which need not be
 * the one that was meant. So each way to write them is played, and the plainest that gives those very answers is kept.
 */
import type { Answer } from "../game/asked.ts";
import { type Phrase, phraseOf } from "../scenario/write/phrases.ts";
import { isWritten, listIn, mapIn, readWritten, type Value, type Written } from "../scenario/write/written.ts";
import { UserError } from "../text/user-error.ts";
import type { PlayedScenario } from "./played-scenario.ts";
import type { Heard } from "./transcript.ts";

const KEYS = ["targets", "x", "modes", "using"] as const;

/** Which answers are written: those that were given, also those that were assumed, or also those with no alternative. */
const EXTENTS: readonly ((heard: Heard) => boolean)[] = [
  ({ isAssumed, isForced }) => !isAssumed && !isForced,
  ({ isForced }) => !isForced,
  () => true,
];

interface Wanted {
  /** The answers that must come out so, from the first question on. */
  readonly fixed: readonly Heard[];
  /** Those of later steps, which are kept where they still fit. */
  readonly later: readonly Heard[];
}

function written(
  base: Written,
  played: PlayedScenario,
  wanted: Wanted,
  extent: (heard: Heard) => boolean,
  inKeys: boolean,
): Written {
  const next = structuredClone(base);
  const steps = Array.isArray(next.steps) ? next.steps : [next.steps];
  const stack = Array.isArray(next.stack) ? next.stack : [next.stack];
  /** The step, or the item of the stack, in which the question comes up, if it has keys that can answer. */
  const actionOf = ({ step, stackItem }: Heard): Written | undefined => {
    const action = stackItem === undefined ? played.steps[step]?.kind === "act" && steps[step] : stack[stackItem];
    return isWritten(action) ? action : undefined;
  };
  const lists: Value[][] = played.prepared.scenario.players.map(() => []);
  const last = wanted.fixed.at(-1);
  const step = last && actionOf(last);
  for (const heard of [...wanted.fixed, ...wanted.later]) {
    const { phrase, player, isAnnounced } = heard;
    const action = actionOf(heard);
    const key = isAnnounced && action ? phrase.key : undefined;
    // Only the step whose answer changes has its keys written again. The others' keys go on answering.
    if (key && action !== step && action?.[key.name] !== undefined) continue;
    if (key && action === step && inKeys) continue;
    if (wanted.later.includes(heard) ? !heard.isAssumed && !heard.isForced : extent(heard))
      lists[player]?.push(...phrase.choices);
  }
  if (step) {
    const keyed = wanted.fixed.filter((heard) => actionOf(heard) === step && heard.isAnnounced);
    // Where the answer that changes comes after the action, its keys are all there to be written again.
    for (const name of KEYS) {
      const own = inKeys ? keyed.filter(({ phrase }) => phrase.key?.name === name) : [];
      const values = own.map(({ phrase }) => phrase.key?.value);
      const isNeeded = own.some((heard) => !heard.isForced) || (own.length > 0 && step[name] !== undefined);
      step[name] = isNeeded ? (name === "targets" ? values.flat() : values[0]) : undefined;
    }
  }
  for (const [player, { name }] of played.prepared.scenario.players.entries()) {
    const choices = lists[player] ?? [];
    const players = mapIn(next, "players");
    if (choices.length > 0 || isWritten(players[name]))
      mapIn(players, name).choices = choices.length > 0 ? choices : undefined;
  }
  return next;
}

function givesAll({ transcript }: PlayedScenario, fixed: readonly Heard[]): boolean {
  return fixed.every(({ answer, isAssumed, isForced }, number) => {
    const heard = transcript.heard[number];
    return JSON.stringify(heard?.answer) === JSON.stringify(answer) && (isAssumed || isForced || !heard?.isAssumed);
  });
}

/** `base` is the scenario that is to get the answers. Up to the last fixed one, it has the steps of `played`. */
export function withAnswers(played: PlayedScenario, base: Written, wanted: Wanted): PlayedScenario {
  let refusal: string | undefined;
  for (const inKeys of [true, false]) {
    for (const extent of EXTENTS) {
      const next = played.rewritten(written(base, played, wanted, extent, inKeys));
      const isTaken = !next.playing.stop || next.reach > (wanted.fixed.at(-1)?.step ?? -1);
      if (givesAll(next, wanted.fixed) && isTaken) return next;
      if (!isTaken) refusal ??= next.playing.stop?.message;
      // What stops a step after its questions are answered, such as a limit, is told on the board.
      if (givesAll(next, wanted.fixed) && !next.playing.stop?.isIllegalAnswer) return next;
    }
  }
  throw new UserError(refusal ?? "The board can't tell this answer from the others, so it was not taken.");
}

/** The questions that follow in the same step depend on it, and so are open again. */
export function withAnswer(played: PlayedScenario, number: number, answer: Answer): PlayedScenario {
  const { heard } = played.transcript;
  const old = heard[number];
  let phrase: Phrase | undefined;
  played.listen({
    number,
    listen: (game, names, decision) => {
      phrase = phraseOf(game, names, decision, answer);
    },
  });
  if (!old || !phrase) throw new UserError("That question no longer comes up.");
  const fixed = [...heard.slice(0, number), { ...old, answer, phrase, isAssumed: false }];
  const isSame = JSON.stringify(old.answer) === JSON.stringify(answer);
  const rest = heard.slice(number + 1);
  const given = rest.findLastIndex(({ step, isAssumed, isForced }) => step === old.step && !isAssumed && !isForced);
  const wanted = {
    fixed: isSame ? [...fixed, ...rest.slice(0, given + 1)] : fixed,
    later: rest.filter(({ step }) => step > old.step),
  };
  return withAnswers(played, readWritten(played.text), wanted);
}

/** The scenario's first `at` steps, and no answers that were given for the steps that are dropped. */
export function cutAt(played: PlayedScenario, at: number): Written {
  const base = readWritten(played.text);
  const steps = listIn(base, "steps").slice(0, at);
  base.steps = steps.length > 0 ? steps : undefined;
  const { heard } = played.transcript;
  // An answer to what the last step left on the stack is kept for when that resolves.
  const isDropped = ({ step }: Heard): boolean => step >= at && at < played.steps.length;
  if (!heard.some((each) => isDropped(each) && !each.isAssumed && !each.isForced)) return base;
  const kept = withAnswers(played, base, { fixed: heard.filter((each) => !isDropped(each)), later: [] });
  return readWritten(kept.text);
}
