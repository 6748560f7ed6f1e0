/** Questions about what a card is where it lies, and about each of several. */

import { counted, listed } from "../../engine/characteristics/words/names.ts";
import { countersOn } from "../../engine/state/read.ts";
import type { Zone } from "../../ir/terms.ts";
import { counterKind } from "../../oracle/categories.ts";
import { many, oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { bareNoun, noun, question, time, zone } from "../grammar/categories.ts";
import { head, thing } from "../grammar/nouns.ts";
import { describing } from "../grammar/questions.ts";
import { type AskedAgain, type Noun, type Question, SUBJECT } from "../meaning.ts";
import { type Aspect, isState } from "../verb.ts";
import { IS_IN } from "./states.ts";

const lyingIn = (noun: Noun, where: { zone: Zone; whose?: Noun }): Noun | undefined =>
  noun.kind === "thing" &&
  noun.card &&
  noun.relatives.length === 0 &&
  /^(hand|graveyard|library|exile|command)$/.test(where.zone)
    ? { ...noun, relatives: [{ verb: IS_IN, doer: where.whose, object: SUBJECT, word: where.zone }] }
    : undefined;

function askedThere(asked: Question | AskedAgain, where: { zone: Zone; whose?: Noun }): Question | undefined {
  if (asked.kind === "aspects") {
    const of = lyingIn(asked.of, where);
    return of && { ...asked, of };
  }
  const isOfState = asked.kind === "whether" && isState(asked.clause.verb) && asked.clause.verb !== IS_IN;
  const subject = isOfState && asked.clause.subject && lyingIn(asked.clause.subject, where);
  return isOfState && subject ? { ...asked, clause: { ...asked.clause, subject } } : undefined;
}

const countersAspect = (kind: string | null): Aspect => ({
  name: "counters",
  rule: "122.1",
  isSettledByCombat: true,
  of: (game, id) => {
    const held = Object.entries(countersOn(game, id)).filter(([each, count]) => count > 0 && each === (kind ?? each));
    return `has ${listed(held.map(([each, count]) => counted(count, `${each} counter`))) || `no ${kind ? `${kind} ` : ""}counters`}`;
  },
});

const eachOf = oneOf<Noun>(
  phrase(t`each ${head}`, (rest) => thing("the", { ...rest, number: "many" })),
  t`each of ${bareNoun}`,
);

const anyKind = words({
  "(what|which|how many and what) [kind of|type of] counter": true,
  "how many (counters of each kind|counters of each type|of each kind of counter|of each type of counter|of each counter)": true,
});

export const describedWhere: Text = [
  rule(question, t`${question} [while|when|while it be|when it be] (in|on) ${zone}`, askedThere),
  specific(
    rule(
      question,
      t`how many ${opt(counterKind)} counter (do|will|would) ${eachOf} (have|end up with) [on it|on them] ${many(time)}`,
      (kind, of, times) => (kind === "many" ? undefined : describing(of, [countersAspect(kind)], times)),
    ),
  ),
  specific(
    rule(
      question,
      t`${anyKind} ${oneOf(t`(do|will|would) ${noun} (have|end up with) [on it]`, t`(be|will be|remain|be left) on ${noun}`)} ${many(time)}`,
      (_kind, of, times) => describing(of, [countersAspect(null)], times),
    ),
  ),
];
