/** Questions, with "who", "how much" and the like in the place of what they ask for. `parse.ts` moves them there. */

import { list, many, oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { category, rule, t } from "../../oracle/rule.ts";
import type { Clause, Mood, Noun, Question, Sentence, Time } from "../meaning.ts";
import type { Aspect } from "../verb.ts";
import { CHARACTERISTICS, LIFE_TOTAL } from "../verbs/aspects.ts";
import { adjunct, aspect, clause, noun, question, sentence, statements, time, whose } from "./categories.ts";
import { afterBe, finite, timed, withSubject } from "./clauses.ts";
import { asksSomething, isAskedFor } from "./wanted.ts";

export const asking = (kind: Mood, subject: Noun, said: Clause): Question | undefined => {
  // "Must they tap it?" asks whether it becomes tapped, and not whether its ability is used.
  if (kind === "must" && said.object?.kind === "ability" && said.object.which.word === "{t}") return undefined;
  const whole = withSubject(subject, said);
  return whole && { kind: kind === "whether" && said.isForced ? "must" : kind, clause: whole };
};

const when = many(time);
const aspects = list(aspect);
const copular = category<Clause>("after be");
const EVERYONE: Noun = { kind: "everyone" };
const both = (...of: readonly Noun[]): Noun => ({ kind: "list", join: "and", of });

export const subjectAspects = oneOf(
  phrase(t`their ${words({ "life totals": LIFE_TOTAL })}`, (asked) => ({ of: EVERYONE, aspects: [asked] })),
  phrase(t`${whose} ${aspects}`, (of, asked) => ({ of, aspects: asked })),
  phrase(t`the ${aspects} of ${noun}`, (asked, of) => ({ of, aspects: asked })),
  phrase(t`${whose} and ${whose} ${aspects}`, (first, second, asked) => ({ of: both(first, second), aspects: asked })),
  phrase(t`the ${aspects}`, (asked) =>
    asked.every(({ isOfPlayers }) => isOfPlayers) ? { of: EVERYONE, aspects: asked } : undefined,
  ),
);
export const describing = (of: Noun, asked: readonly Aspect[], times: readonly Time[]): Question => ({
  kind: "aspects",
  of,
  aspects: asked,
  times,
});

export function withTimes(asked: NonNullable<Sentence["question"]>, times: readonly Time[]): Sentence["question"] {
  if (times.length === 0) return asked;
  // In "when it dies in their upkeep, does …", the step is that of the dying.
  if (times.some((time, at) => time.kind === "as" && /^(step|before)$/.test(times[at + 1]?.kind ?? "")))
    return undefined;
  if ("clause" in asked) return { ...asked, clause: timed(asked.clause, times) };
  if ("clauses" in asked) return { ...asked, clauses: asked.clauses.map((each) => timed(each, times)) };
  return "times" in asked ? { ...asked, times: [...times, ...asked.times] } : undefined;
}

export const questions: Text = [
  rule(
    question,
    t`${words<Mood>({ "do|will|would|shall|should": "whether", "can|could|may": "can", must: "must" })} ${noun} [each|both|all|even|ever] ${finite}`,
    asking,
  ),
  rule(copular, t`${afterBe}`, (said) => said),
  rule(copular, t`${copular} ${adjunct}`, (said, add) => add(said)),
  rule(question, t`be ${noun} [both|each|all|ever|then] ${copular} ${when}`, (subject, said, times) =>
    asking("whether", subject, timed(said, times)),
  ),
  rule(question, t`${clause}`, (said) =>
    (said.subject ? isAskedFor(said.subject) : said.amount === "asked") ? { kind: "whether", clause: said } : undefined,
  ),
  rule(question, t`${question} or not`, (asked) => asked),

  rule(
    question,
    t`what [will|would] happen [next|then|from here|as a result] ${opt(t`to|with ${noun}`)} ${when}`,
    (of, times) => ({
      kind: "outcome",
      of: of ?? undefined,
      times,
    }),
  ),
  rule(question, t`what be ${subjectAspects} ${when}`, (asked, times) => describing(asked.of, asked.aspects, times)),
  rule(
    question,
    t`what do|will|would ${subjectAspects} (be|become|end up being|end up as|end up at) ${when}`,
    (asked, times) => describing(asked.of, asked.aspects, times),
  ),
  rule(
    question,
    t`what|which ${aspects} do|will|would ${noun} (have|be|become|end up with|end up at|end up being|enter with|gain|get|keep|retain|lose) ${when}`,
    (asked, of, times) => describing(of, asked, times),
  ),
  rule(question, t`what ${aspects} be ${noun} ${when}`, (asked, of, times) => describing(of, asked, times)),
  rule(
    question,
    t`what do|will|would ${noun} (look like|become|enter as|enter the battlefield as|end up as|end up looking like|turn into) ${when}`,
    (of, times) => describing(of, [CHARACTERISTICS], times),
  ),
  rule(question, t`what (be|will be|would be) the [end|final] (result|outcome) ${when}`, (times) => ({
    kind: "outcome",
    times,
  })),
  rule(question, t`how big|large be ${noun} ${when}`, (of, times) => describing(of, [CHARACTERISTICS], times)),
  rule(question, t`what be it`, () => describing({ kind: "pronoun", word: "it" }, [CHARACTERISTICS], [])),

  rule(sentence, t`${statements}`, (told) => (asksSomething(told) ? undefined : { statements: told })),
  rule(
    sentence,
    t`[and|so|but] ${opt(words({ "(if so|if yes|if it does|if they do|if they do so|if they can|if it is|if it can|if it will|if they will|if they are|in that case)": true, "(if not|if no|or|otherwise|if it does not|if they do not|if they can not)": false }))} ${when} [then] ${question}`,
    (onlyIf, times, asked) => {
      const whole = withTimes(
        asked,
        times.map((each) => ("clause" in each ? { ...each, leads: true } : each)),
      );
      return whole && { statements: [], question: whole, onlyIf: onlyIf ?? undefined };
    },
  ),
  rule(
    sentence,
    t`[and] ${question} ${words({ "(if so|if they can|if they do)": true, "if not": false })}`,
    (asked, onlyIf) => ({
      statements: [],
      question: asked,
      onlyIf,
    }),
  ),
  rule(
    sentence,
    t`[and|so|but] (if|assuming|assuming that|given that|when|after) ${statements} ${when} [then] ${question}`,
    (told, times, asked) => {
      const whole = told.length > 1 ? withTimes(asked, times) : undefined;
      return whole && { statements: told, question: whole };
    },
  ),
];
