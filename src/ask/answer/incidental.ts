/** Choices that the story leaves open and is not about: a target, the value of X, one unnamed card or another. */

import { plainNameOf } from "../../engine/characteristics/words/names.ts";
import type { Fork } from "../play/chooser.ts";
import { isMet } from "../play/match.ts";
import type { Trace } from "../play/trace.ts";
import { assuming } from "../stage/draft.ts";
import { choiceText } from "./finding.ts";
import { castOf } from "./stretches.ts";

/** The playings that make those choices as the first does, which are then said to be assumed. */
export function withoutIncidentals(traces: readonly Trace[]): Trace[] {
  const [plain] = traces;
  if (!plain) return [];
  const fillers = [...castOf(plain).filler].map((id) => plainNameOf(plain.final, id));
  const ofFillers = new Set(
    traces.flatMap(({ forks }) =>
      forks.flatMap(({ key, answer }) => (fillers.some((name) => answer.includes(name)) ? key : [])),
    ),
  );
  const isOfFiller = ({ key }: Fork): boolean => ofFillers.has(key);
  const isIncidental = (fork: Fork): boolean =>
    !fork.isChance && !fork.isTold && (/^X for |\btargets?\b/.test(fork.about) || isOfFiller(fork));
  // Which pile is taken is no choice to tell of, if the piles are of unnamed cards.
  const first = plain.forks.findIndex(isOfFiller);
  if (first >= 0 && plain.forks.slice(first).some((fork) => !isIncidental(fork) && !fork.isTold && !fork.isObvious))
    return [...traces];
  const aims = plain.draft.expected.filter((each) => each.isOnlyAim && isMet(plain, each));
  const isKept = (trace: Trace): boolean =>
    aims.every((each) => isMet(trace, each)) &&
    trace.forks.every(
      (fork) => !isIncidental(fork) || trace.departures.get(fork.key) === plain.departures.get(fork.key),
    );
  const draft = plain.forks
    .filter((fork) => isIncidental(fork) && !isOfFiller(fork))
    .reduce((sofar, fork) => assuming(sofar, `${choiceText(fork, true)}.`), plain.draft);
  return traces.filter(isKept).map((trace) => ({ ...trace, draft }));
}
