/** Word orders that any verb can stand in, put back into the one that its template has. */

import { isPastParticiple } from "../../words/inflection.ts";
import { GAP_WORD } from "../gaps.ts";
import {
  added,
  endsAfter,
  hasWord,
  isCard,
  isPlayer,
  joined,
  type Run,
  type Shape,
  type Version,
  wordAt,
} from "./runs.ts";

const BE = /^(is|are|was|were|be|been|being|gets?|got)$/;
const HELPS = /^(do|does|did|will|would|can|could|may|must|is|are|was|were|has|have|had)$/;
const OPENS_CLAUSE = /^(and|but|if|when|after|before|once|as|while|because|since|though|that)$/;
const PREPOSITION = /^(in|on|to|for|from|with|under|into|by|at)$/;
const ASKS = /^(what|which|whose|who|how)$/;
const LONGEST_SUBJECT = 8;

/** The places at which a clause may start. */
const clauseStarts = (run: Run): number[] =>
  [...run.keys()].filter((at) => at === 0 || run[at]?.followsComma || OPENS_CLAUSE.test(wordAt(run, at - 1)));

/** "Is the turn order reversed?" asks whether the turn order is reversed, so whatever can be told can be asked. */
function* uninverted(run: Run, isAsked: boolean): Generator<Version> {
  const at = run.findIndex(({ word }) => HELPS.test(word));
  const [before, [helper, ...rest]] = [run.slice(0, at), run.slice(at)];
  if (!isAsked || !helper || at < 0 || (at > 0 && !hasWord(before.slice(0, 2), ASKS))) return;
  const frame = /^(can|could|may)$/.test(helper.word) ? "is it possible that" : "is it true that";
  if (helper.word === "must") return;
  if (!/^(is|are|was|were|has|have|had)$/.test(helper.word)) return yield [joined(before, added(frame, run), rest)];
  for (let end = 1; end < Math.min(rest.length, LONGEST_SUBJECT); end++)
    yield [joined(before, added(frame, run), rest.slice(0, end), [helper], rest.slice(end))];
}

/** The words after a passive verb, without the "by" that names who does it. */
function* agentsIn(rest: Run): Generator<readonly [agent: Run, rest: Run]> {
  const by = rest.findIndex(({ word }) => word === "by");
  for (let end = by + 2; by >= 0 && end <= Math.min(rest.length, by + LONGEST_SUBJECT); end++)
    yield [rest.slice(by + 1, end), rest.toSpliced(by, end - by)];
  yield [added(GAP_WORD, rest), rest];
}

/** "That mana is spent on it" says that someone spends that mana on it, whatever sort of object the verb takes. */
function* activeVoice(run: Run, isAsked: boolean): Generator<Version> {
  for (const [at, token] of run.entries()) {
    if (!isPastParticiple(token.word) || BE.test(token.word) || token.mention?.isDoubtful === false) continue;
    const verb = added(token.name?.word ?? token.word, [token]);
    // "Has been paid", "will not be paid".
    const helpers =
      run.slice(0, at).findLastIndex(({ word }) => !BE.test(word) && !HELPS.test(word) && word !== "not") + 1;
    const own = run.slice(helpers, at);
    const denial = hasWord(own, /^not$/) ? added("does not", run) : [];
    if (hasWord(own, /^(can|could|may|must)$/) && !isAsked) continue;
    for (const [agent, rest] of agentsIn(run.slice(at + 1))) {
      const active = (subject: Run): Run => joined(agent, denial, verb, subject, rest);
      for (const start of hasWord(own, BE) ? clauseStarts(run.slice(0, helpers)) : []) {
        const subject = run.slice(start, helpers);
        if (!hasWord(subject, ASKS)) yield [[...run.slice(0, start), ...active(subject)]];
        else
          yield [
            joined(
              run.slice(0, start),
              hasWord(own, /^(can|could|may|must)$/) ? own.slice(0, 1) : added("does", run),
              active(subject),
            ),
          ];
      }
      // In a question, the first helping verb stands before the subject.
      const first = run.findIndex(({ word }) => HELPS.test(word));
      const isBe = BE.test(wordAt(run, first));
      if (isAsked && first >= 0 && first < helpers - 1 && (isBe || hasWord(own, BE)))
        yield [
          joined(
            run.slice(0, first),
            isBe ? added("does", run) : run.slice(first, first + 1),
            active(run.slice(first + 1, helpers)),
          ),
        ];
    }
  }
}

/** "What order do they resolve in?", "in whose graveyard does it end up?". */
function* prepositionMoved(run: Run, isAsked: boolean): Generator<Version> {
  if (isAsked && ASKS.test(wordAt(run, 0)) && PREPOSITION.test(wordAt(run, run.length - 1)))
    yield [joined(run.slice(-1), run.slice(0, -1))];
}

/** "Puts back two cards" and "puts two cards back". */
function* particleMoved(run: Run): Generator<Version> {
  for (const [at, token] of run.entries()) {
    if (!/^(back|out|up|down|off)$/.test(token.word)) continue;
    for (const end of endsAfter(run, at))
      yield [joined(run.slice(0, at), run.slice(at + 1, end), [token], run.slice(end))];
  }
}

/** "What are the creatures that they can target?" asks which creatures they can target. */
function* uncleft(run: Run, isAsked: boolean): Generator<Version> {
  if (
    !isAsked ||
    !/^(what|which) (is|are|'s) the$/.test(
      run
        .slice(0, 3)
        .map(({ word }) => word)
        .join(" "),
    )
  )
    return;
  const of = run.findIndex(({ word }, at) => at < 7 && word === "of" && /^(number|amount)$/.test(wordAt(run, at - 1)));
  // Asked with "can", a number is the greatest that there can be.
  const isPlain = run
    .slice(3, Math.max(3, of - 1))
    .every(
      ({ word }) =>
        /^(total|final|exact)$/.test(word) ||
        (/^(maximum|greatest|highest|largest|most)$/.test(word) && hasWord(run, /^(can|could)$/)),
    );
  if (!isPlain) return;
  const asks = added(of < 0 ? "which" : wordAt(run, of - 1) === "number" ? "how many" : "how much", run);
  const rest = run.slice(of < 0 ? 3 : of + 1);
  for (let end = 1; end < Math.min(rest.length, LONGEST_SUBJECT); end++) {
    const [kind, said] = [rest.slice(0, end), rest.slice(end + Number(/^(that|which)$/.test(wordAt(rest, end))))];
    const helper = said.findIndex(({ word }) => /^(can|could|must|will)$/.test(word));
    if (helper > 0) yield [joined(asks, kind, said.slice(helper, helper + 1), said.toSpliced(helper, 1))];
    else if (isPlayer(said[0]) || isCard(said[0])) yield [joined(asks, kind, added("does", said), said)];
    else yield [joined(asks, kind, helper === 0 || BE.test(wordAt(said, 0)) ? [] : added("are", said), said)];
  }
}

export const REORDERINGS: readonly Shape[] = [prepositionMoved, uncleft, uninverted, activeVoice, particleMoved];
