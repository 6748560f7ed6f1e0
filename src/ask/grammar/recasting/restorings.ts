/** Words that are left out because they have just been said, put back. */

import { isPresentParticiple } from "../../words/inflection.ts";
import { COMMONER } from "../../words/synonyms.ts";
import { added, isPlayer, joined, type Run, type Shape, type Version, wordAt } from "./runs.ts";

const ENDS_VERB = /^(and|but|or|before|after|then|while|when)$/;
const LONGEST_PREDICATE = 6;

const isBreak = (run: Run, at: number): boolean =>
  at === run.length || run[at]?.followsComma === true || ENDS_VERB.test(wordAt(run, at));

/** "After the copy resolves but before the original does", "Ada passes priority and Noor does too". */
function* verbRestored(run: Run): Generator<Version> {
  for (const [at, { word }] of run.entries()) {
    const end =
      at +
      1 +
      (/^(too|so|likewise)$/.test(wordAt(run, at + 1))
        ? 1
        : /^(as well|the same)$/.test(`${wordAt(run, at + 1)} ${wordAt(run, at + 2)}`)
          ? 2
          : 0);
    if (!/^(does|do|did|has|have)$/.test(word) || !isBreak(run, end)) continue;
    const last = run
      .slice(0, at)
      .findLastIndex((_, index) => isBreak(run, index) && !ENDS_VERB.test(wordAt(run, index - 1)));
    for (let from = last - 1; from >= Math.max(1, last - LONGEST_PREDICATE); from--)
      yield [run.toSpliced(at, end - at, ...joined(run.slice(from, last)))];
  }
}

/** "Ada's hand or Noor's". */
function* nounRestored(run: Run): Generator<Version> {
  const at = run.findLastIndex(({ word }) => word === "'s");
  const model = run.slice(0, Math.max(0, at)).findLastIndex(({ word }) => /^('s|their|his|her)$/.test(word));
  for (const length of model < 0 ? [] : [1, 2]) {
    const whole = run.toSpliced(at + 1, 0, ...run.slice(model + 1, model + 1 + length));
    yield [whole];
    if (wordAt(run, at - 2) === "or" && model > 1)
      yield [whole.toSpliced(at - 1, 0, ...run.slice(model - 2, model - 1))];
  }
}

/** "Ada controls a Forest, and Noor an Island". */
function* sharedVerb(run: Run, isAsked: boolean): Generator<Version> {
  const at = run.findLastIndex(({ mention }, index) => mention?.player && wordAt(run, index - 1) === "and");
  if (!isAsked && at > 3 && isPlayer(run[0]) && !isPlayer(run[at - 2]))
    yield [run.slice(0, at - 1), joined(run.slice(at, at + 1), run.slice(1, 2), run.slice(at + 1))];
}

/** "Attacks with it without saddling", "can it copy either?" */
function* objectRestored(run: Run): Generator<Version> {
  const [before, last] = [wordAt(run, run.length - 2), wordAt(run, run.length - 1)];
  if (/^(without|before|after)$/.test(before) && isPresentParticiple(last))
    yield [joined(run, added("it", run.slice(-1)))];
  if (/^(either|neither|any|each)$/.test(last)) yield [joined(run, added("of them", run.slice(-1)))];
}

/** "Picks black" is "chooses black". The word keeps its own ending, which tells its tense. */
function* inCommonerWords(run: Run): Generator<Version> {
  const commoner = run.map((token) => {
    const word = token.mention ? undefined : COMMONER.get(token.name?.word ?? token.word);
    return word === undefined ? token : { ...token, name: { word, length: 1 } };
  });
  if (commoner.some((token, at) => token !== run[at])) yield [commoner];
}

export const RESTORINGS: readonly Shape[] = [verbRestored, nounRestored, sharedVerb, objectRestored, inCommonerWords];
