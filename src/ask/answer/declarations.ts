/** Answers what can and must attack or block, from all the declarations that are legal (508.1, 509.1). */

import { counted, listed, nameOf } from "../../engine/characteristics/words/names.ts";
import type { Reason } from "../../scenario/result.ts";
import { type Clause, entitiesOf, type Mood, type Referent } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { denotes } from "../play/denote.ts";
import { eventMatches, isTrue, type Match } from "../play/match.ts";
import type { Trace } from "../play/trace.ts";
import { atTimes } from "../stage/clock.ts";
import type { Declaration } from "../stage/combat.ts";
import type { Draft } from "../stage/draft.ts";
import { expecting } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import { attempted, supposed } from "./can.ts";
import { askedRole, focusOf, isNumberAsked } from "./facts.ts";
import { type Conclusion, type Finding, settledBy } from "./finding.ts";
import { isDecisive } from "./obstacles/refusals.ts";
import { first } from "./playings.ts";
import { sentence } from "./say.ts";

type Bound = Clause<Referent>;

interface Legal extends Declaration {
  readonly trace: Trace;
  readonly matches: readonly Match[];
}

/** A declaration is not made legal by having the players choose against what they were said to do before it. */
function withAimsKept(stage: Stage, draft: Draft): Draft {
  const plain = draft.expected.some(({ isOnlyAim }) => isOnlyAim) ? stage.trace(draft) : undefined;
  const expected = draft.expected.map((each) => {
    const isDone =
      plain &&
      eventMatches(plain, each.clause, each.span).some(({ scene }) => scene && scene.step < draft.steps.length - 1);
    return isDone ? { ...each, isOnlyAim: false } : each;
  });
  return plain ? { ...draft, expected } : draft;
}

function tried(
  stage: Stage,
  clause: Bound,
  all: Iterable<Declaration>,
): { legal: Legal[]; refusals: { of: Declaration; why: Reason }[] } {
  const legal: Legal[] = [];
  const refusals: { of: Declaration; why: Reason }[] = [];
  for (const each of all) {
    // Where another player chooses the creatures, their controller may decline to pay for them (508.1h).
    const declared = each.pairs.length > 0 ? [{ verb: clause.verb, repeats: each.pairs.length }] : [];
    const [done] = stage.check(expecting(withAimsKept(stage, each.draft), declared, each.draft.episode));
    const trace = done && stage.trace(done);
    const why = stage.failures.at(-1)?.refusal;
    if (trace) legal.push({ ...each, trace, matches: eventMatches(trace, clause, each.draft.episode) });
    else if (why) refusals.push({ of: each, why });
    else throw new NotUnderstood("The story does not play out with every declaration.");
  }
  return { legal, refusals };
}

function wordsFor({ pairs, game }: Declaration, { verb }: Bound): string {
  const each = pairs.map(([creature, target]) => `${nameOf(game, creature)} ${verb.name}s ${nameOf(game, target)}`);
  return each.length > 0 ? listed(each) : `nothing ${verb.name}s`;
}

export function declarationAnswer(
  stage: Stage,
  draft: Draft,
  asked: Bound,
  mood: Mood,
  declarations: (then: Draft) => Iterable<Declaration>,
): Conclusion | undefined {
  if (mood === "whether") return undefined;
  const [then, clause] = supposed(stage, draft, asked);
  const role = askedRole(clause);
  if (clause.details || clause.purposes || clause.sequels || clause.means) {
    if (mood === "can") return undefined;
    throw new NotUnderstood("The question asks for several things in one clause.");
  }
  const isPlain = mood === "can" && !role && !clause.wordIsAsked && !clause.negated && clause.object !== undefined;
  if (isPlain && attempted(stage, then, clause).done) return undefined;
  const ready = first(atTimes(stage, then, clause.times), "The moment that is asked about does not come.");
  const { legal, refusals } = tried(stage, clause, declarations(ready));
  const [plainest] = legal;
  if (isPlain && (!plainest || legal.length + refusals.length < 2)) return undefined;
  if (!plainest || legal.length + refusals.length < 2)
    throw new NotUnderstood(`There is nothing to ${clause.verb.name} with.`);
  const involves = ({ of: { pairs, game, draft: its } }: { of: Declaration }): boolean => {
    const is = (referent: Referent | undefined, id: number): boolean =>
      !referent || denotes({ game, names: plainest.trace.names, draft: its }, referent, id);
    return pairs.some(([creature, target]) => is(clause.object, creature) && is(clause.other, target));
  };
  if (![...legal.map((of) => ({ of })), ...refusals].some(involves) && askedRole(clause) !== "doer") {
    if (isPlain) return undefined;
    throw new NotUnderstood("It is not clear which creatures are meant.");
  }
  const against =
    mood === "can" && !clause.negated && !clause.wordIsAsked
      ? refusals.filter(involves)
      : refusals.filter((each) => clause.wordIsAsked || !involves(each));
  const reasons = against.map(({ why }) => why).slice(0, 2);
  const finding = ({ trace, matches }: Legal, more: Partial<Finding> & Pick<Finding, "key">): Conclusion =>
    settledBy({
      trace,
      focus: focusOf(trace, clause),
      scenes: matches.flatMap(({ scene }) => scene ?? []),
      reasons,
      rules: clause.verb.rule && [clause.verb.rule],
      ...more,
    });
  const saying = (shown: Legal, words: string): Conclusion => finding(shown, { key: words, text: sentence(words) });
  if (clause.wordIsAsked)
    return saying(
      plainest,
      `what is legal: ${[...new Set(legal.map((each) => wordsFor(each, clause)))].join("; or ")}`,
    );
  if (role === "object" || role === "other") {
    const namesIn = ({ matches }: Legal): string[] =>
      matches.flatMap((match) => (match[role] === undefined ? [] : nameOf(match.position.game, match[role])));
    if (isNumberAsked(clause)) {
      const sizes = legal.map(({ matches }) => new Set(matches.map((match) => match[role])).size);
      const value = mood === "must" ? Math.min(...sizes) : Math.max(...sizes);
      return finding(legal[sizes.indexOf(value)] ?? plainest, {
        key: `${value}`,
        value,
        text: `At ${mood === "must" ? "least" : "most"} ${counted(value, "creature")}.`,
      });
    }
    const all = [...new Set(legal.flatMap(namesIn))];
    const names = mood === "must" ? all.filter((name) => legal.every((each) => namesIn(each).includes(name))) : all;
    if (mood === "must" && names.length === 0 && plainest.pairs.length > 0)
      return declarationAnswer(stage, draft, { ...asked, wordIsAsked: true }, "can", declarations);
    return saying(
      legal.at(-1) ?? plainest,
      names.length > 0 ? `${mood === "can" ? "only " : ""}${listed(names)}` : "none",
    );
  }
  if (role) throw new NotUnderstood("Which ways there are is not understood.");
  const [holding, failing] = [true, false].map((wanted) =>
    legal.find(({ matches }) => isTrue(matches, clause) === wanted),
  );
  if (mood === "must")
    return finding(failing ?? plainest, { key: `${!failing}`, verdict: !failing, reasons: failing ? [] : reasons });
  if (holding && isPlain && entitiesOf(clause.object).length > 0)
    return saying(holding, `not by itself, but this is legal: ${wordsFor(holding, clause)}`);
  if (holding) return finding(holding, { key: "true", verdict: true, reasons: [] });
  // With no creature that could have, it is the question that left one out.
  if (isPlain || !reasons.some(isDecisive)) return undefined;
  return finding(plainest, { key: "false", verdict: false });
}
