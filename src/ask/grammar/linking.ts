/** Clauses that hang on others: "instead of", "causing X to", "which triggers", "there is". */

import { located, many, oneOf, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { definite } from "../chat/retell/nouns-in.ts";
import { type Clause, type Noun, type Question, SUBJECT, THAT } from "../meaning.ts";
import { isState } from "../verb.ts";
import { IS } from "../verbs/core.ts";
import { PUT_COUNTERS, REMOVE_COUNTERS } from "../verbs/life.ts";
import { CONTROL, IS_IN } from "../verbs/states.ts";
import { TRIGGER } from "../verbs/triggers.ts";
import { withDetail } from "../verbs/zone-changes.ts";
import { isPastParticiple } from "../words/inflection.ts";
import {
  active,
  adjunct,
  bareNoun,
  clause,
  gapped,
  noun,
  predicate,
  question,
  relative,
  simple,
  someone,
  statements,
  time,
  whose,
  zone,
} from "./categories.ts";
import { delegated, finite, gerund, infinitive, participle, timed } from "./clauses.ts";
import { asking } from "./questions.ts";
import { abilityName } from "./references.ts";

const present = located(finite, (said, { first }) =>
  isState(said.verb) || isPastParticiple(first) || first === "has" || (first === "is" && said.verb.name === "attach")
    ? undefined
    : said,
);
const perfect = located(predicate, (said, { first }) => (isPastParticiple(first) ? said : undefined));

declare module "../meaning.ts" {
  interface Clause<N> {
    /** Its doer is forced to, so a question asks whether they must. */
    readonly isForced?: boolean;
  }
}

export function caused(subject: Noun, said: Clause): Clause | undefined {
  const inner = delegated(subject, said);
  return said.means || isState(said.verb) ? undefined : { ...inner, means: SUBJECT };
}

const lying = (object: Noun, where: { zone: string; whose?: Noun }): Clause => ({
  verb: IS_IN,
  doer: where.whose,
  object,
  word: where.zone,
});
const somewhere = phrase(t`${noun} in|on ${zone}`, lying);
export const whether = (said: Clause): Question => ({ kind: "whether", clause: said });
const triggering = (word: string): Clause => ({ verb: TRIGGER, object: { kind: "ability", which: { word } } });
const ending = many(
  oneOf(
    adjunct,
    phrase(t`${time}`, (when) => (said: Clause) => timed(said, [when])),
  ),
);

type Addition = (said: Clause) => Clause | undefined;
export const extended = (said: Clause, additions: readonly Addition[]): Clause | undefined =>
  additions.reduce<Clause | undefined>((sofar, add) => sofar && add(sofar), said);

export const linking: Text = [
  rule(
    adjunct,
    t`(again|once more|a second time|another time)`,
    () => (said) => (isState(said.verb) ? undefined : { ...said, isAgain: true }),
  ),
  rule(
    adjunct,
    t`(at the same time|simultaneously|at once)`,
    () => (said) => (isState(said.verb) || "stacks" in said.verb ? undefined : { ...said, isSimultaneous: true }),
  ),
  rule(
    adjunct,
    t`(anyway|anymore|any longer|at all|after all|in each case|in either case|as well|too|as normal|as usual)`,
    () => (said) => said,
  ),
  rule(adjunct, t`instead`, () => (said) => ({ ...said, isInstead: true })),
  rule(adjunct, t`(each time|every time|both times)`, () => (said) => ({ ...said, isEachTime: true })),
  rule(predicate, t`${predicate} (instead of|rather than) ${participle}`, (said, other) =>
    isState(other.verb) ? undefined : { ...said, details: [...(said.details ?? []), { ...other, negated: true }] },
  ),
  rule(active, t`${words({ cause: false, force: true })} ${bareNoun} to ${infinitive}`, (isForced, subject, said) =>
    caused(subject, isForced ? { ...said, isForced } : said),
  ),
  rule(active, t`make ${bareNoun} ${infinitive}`, caused),
  rule(predicate, t`${predicate} and then ${bareNoun} ${adjunct}`, (said, object, add) =>
    said.object && said.object !== SUBJECT && !("stacks" in said.verb) && !isState(said.verb)
      ? add({ ...said, object: { kind: "list", join: "and", of: [said.object, object] } })
      : undefined,
  ),

  rule(statements, t`${statements} which ${present}`, (before, said) => [...before, { ...said, subject: THAT }]),
  rule(statements, t`${statements} which ${someone} [then] ${gapped} ${ending}`, (before, subject, said, additions) => {
    const whole = extended({ ...said, subject }, additions);
    return whole && !isState(said.verb) ? [...before, whole] : undefined;
  }),
  // "Blocks one with X and the other with Y".
  rule(statements, t`${statements} and ${bareNoun} with ${bareNoun}`, (before, first, second) => {
    const last = before.at(-1);
    if (!last?.object || last.doer !== SUBJECT || last.details || last.purposes) return undefined;
    const again = { ...last, subject: undefined, times: undefined };
    if (last.means) return [...before, { ...again, object: first, means: second }];
    return last.other && last.verb.name === "block"
      ? [...before, { ...again, other: first, object: second }]
      : undefined;
  }),
  rule(
    relative,
    t`that|which have ${located(simple, (said, { first }) => (isPastParticiple(first) ? said : undefined))}`,
    (said) => said,
  ),
  rule(statements, t`${statements} to which ${clause}`, (before, said) =>
    said.times?.some(({ kind }) => kind === "response") ? [...before, said] : undefined,
  ),

  rule(clause, t`there be ${somewhere}`, (said) => said),
  rule(clause, t`there be ${noun} [on the battlefield|in play] under ${whose} control`, (object, subject) => ({
    verb: CONTROL,
    subject,
    doer: SUBJECT,
    object,
  })),
  rule(clause, t`in|on ${zone} [there] be ${noun}`, (where, object) => lying(object, where)),
  rule(time, t`with ${somewhere}`, (said) =>
    said.word === "stack"
      ? { kind: "response", to: said.object }
      : { kind: "as", clause: said.word === "hand" ? { ...said, doer: said.doer ?? SUBJECT } : said },
  ),
  rule(question, t`(be there|will there be) ${somewhere} ${many(time)}`, (said, times) => whether(timed(said, times))),

  rule(question, t`do|will|would ${bareNoun} stop|prevent|keep ${noun} from ${gerund}`, (obstacle, subject, said) =>
    isState(said.verb) ||
    said.verb.answers ||
    ("stacks" in said.verb && said.verb !== TRIGGER) ||
    /^(attack|block|target)$/.test(said.verb.name)
      ? undefined
      : asking(
          "whether",
          subject,
          timed({ ...said, negated: !said.negated, isHindered: true }, [
            { kind: "as", clause: { verb: IS, object: obstacle } },
          ]),
        ),
  ),
  rule(question, t`have ${noun} ${perfect}`, (subject, said) =>
    asking("whether", subject, timed(said, [{ kind: "earlier" }])),
  ),
  rule(question, t`${question} and [then] ${finite}`, (asked, sequel) =>
    asked.kind === "whether" && asked.clause.subject
      ? whether({ ...asked.clause, sequels: [...(asked.clause.sequels ?? []), sequel] })
      : undefined,
  ),
  rule(question, t`do|will|would ${abilityName} trigger ${ending}`, (word, additions) => {
    const said = extended(triggering(word), additions);
    return said && whether(said);
  }),
  rule(
    statements,
    t`${statements} which ${someone} [then] ${gapped} ${ending} ${participle}`,
    (before, subject, said, additions, detail) => {
      const whole = extended({ ...said, subject }, additions);
      return whole && !isState(said.verb) ? [...before, withDetail(whole, detail)] : undefined;
    },
  ),
  // "Puts a counter on it, which Nia removes".
  rule(
    statements,
    t`${statements} ${oneOf(t`which ${someone} [then] remove`, t`and|but ${someone} [then] remove it|them`)} ${ending}`,
    (before, subject, additions) => {
      const last = before.at(-1);
      const { word, object, amount } =
        [last, ...(last?.details ?? []), ...(last?.purposes ?? [])].findLast((each) => each?.verb === PUT_COUNTERS) ??
        {};
      const whole =
        object &&
        object !== SUBJECT &&
        extended({ verb: REMOVE_COUNTERS, subject, doer: SUBJECT, object: definite(object), word, amount }, additions);
      return whole ? [...before, whole] : undefined;
    },
  ),
];
