/** The loose ways in which players put a question: a statement with a question mark, "what if", no stops between clauses. */

import { many, oneOf, opt, phrase, token, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { ofType } from "../../oracle/nouns/vocabulary.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import {
  active,
  bareNoun,
  clause,
  comma,
  noun,
  predicate,
  question,
  sentence,
  someone,
  statements,
  time,
} from "../grammar/categories.ts";
import { gerund, timed, withSubject } from "../grammar/clauses.ts";
import { whether } from "../grammar/linking.ts";
import { head, thing } from "../grammar/nouns.ts";
import { asking } from "../grammar/questions.ts";
import { type Clause, type Question, type Sentence, SUBJECT, type Time } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import type { EventVerb } from "../verb.ts";
import { CAST } from "../verbs/casting.ts";
import { IS, RESOLVE } from "../verbs/core.ts";
import { DIE } from "../verbs/dying.ts";
import { DAMAGE, LOSE_GAME, PUT_COUNTERS } from "../verbs/life.ts";
import { CREATE } from "../verbs/tokens.ts";
import { TRIGGER } from "../verbs/triggers.ts";
import { I, IT, nounsIn, OPPONENT, sideOf, spellIn } from "./retell/nouns-in.ts";
import { gettingThrough } from "./verbs.ts";

/** Stands after a sentence that has a question mark and reads as no question. */
export const ASKED = "§asked";
export const mark = token("question mark", ({ word }) => word === ASKED || undefined);

const WHAT_HAPPENS: Question = { kind: "outcome", times: [] };

/** "It doesn't die, right?" is left unread, since a yes to it could be taken either way. */
function askingLast(told: readonly Clause[]): Sentence | undefined {
  const last = told.at(-1);
  return last && (!last.negated || last.verb.name === DIE.name)
    ? { statements: told.slice(0, -1), question: whether(last) }
    : undefined;
}

const startsAfresh = ({ subject }: Clause): boolean =>
  subject?.kind === "player" ||
  subject?.kind === "opponent" ||
  (subject?.kind === "pronoun" && subject.word === "they");
const condition = words({ "(if|when|assuming)": true });
const through = words({
  "(go through|get through|trample over|trample through|go over|spill over|carry over|go to face|go face)": true,
});

/** "Sacrificing a token", which is the asker's deed, or "a token dying". */
const event = oneOf<Clause>(
  phrase(t`${gerund}`, (said) => (said.doer === SUBJECT ? { ...said, subject: I } : undefined)),
  phrase(t`${bareNoun} ${gerund}`, withSubject),
);

const LETHAL: EventVerb = {
  ...LOSE_GAME,
  answers(_stage, { setUps }) {
    if (Object.values(setUps).some(({ life }) => life !== undefined)) return undefined;
    throw new NotUnderstood("It is not clear to whom or what it would be lethal.");
  },
};

const DAMAGE_DEALT = whether({ verb: DAMAGE, amount: "asked" });
const howMuchDamage = oneOf<Question>(
  phrase(t`how much damage`, () => DAMAGE_DEALT),
  phrase(t`${number} or ${number} damage`, (_one, _other) => DAMAGE_DEALT),
);

const wondering = words({
  "(do anyone know|anyone know|do anybody know|can anyone tell me|can a opponent tell me|i be wondering|wondering|i want to know|not sure) (if|whether)": true,
  "(be it true|be i right|be it correct|can anyone confirm) [that]": true,
});

/** One permanent is there, and another is cast. */
function isOneArrival(told: readonly Clause[]): boolean {
  const last = told.at(-1);
  const things = nounsIn(told).filter(({ kind }) => kind === "thing");
  return last?.verb === CAST && !spellIn(last.object) && things.length <= 2;
}

export const playersQuestions: Text = [
  rule(sentence, t`${wondering} ${statements}`, (_words, told) => askingLast(told)),
  rule(sentence, t`${wondering} ${noun} can ${predicate}`, (_words, subject, said) => {
    const asked = asking("can", subject, said);
    return asked && { statements: [], question: asked };
  }),
  rule(question, t`(be it|be that|be this|do i have|do they have) lethal`, () => whether({ verb: LETHAL })),
  rule(question, t`how many ${head} ${opt(t`if ${clause}`)}`, (rest, said) => {
    const times: Time[] | undefined = said ? [{ kind: "as", clause: said }] : undefined;
    const isMade = !rest.card && rest.qualities.every(({ kind }) => kind === "subtype" || kind === "token");
    return isMade
      ? whether({ verb: CREATE, object: thing("a", rest, { wanted: "how many", count: undefined }), times })
      : undefined;
  }),
  rule(
    question,
    t`do|will|would ${event} (trigger|set off|proc) ${noun} ${opt(words({ twice: 2 }))}`,
    (said, subject, repeats) =>
      whether({
        verb: TRIGGER,
        subject,
        object: SUBJECT,
        repeats: repeats ?? undefined,
        times: [{ kind: "as", clause: said }],
      }),
  ),
  rule(
    question,
    t`do|will|would ${bareNoun} (happen|work|go off) ${opt(words({ twice: 2 }))} ${many(time)}`,
    (subject, repeats, times) =>
      subject.kind === "ability" && subject.which.sort === "triggered"
        ? whether({ verb: RESOLVE, subject, object: SUBJECT, repeats: repeats ?? undefined, times })
        : undefined,
  ),
  specific(
    rule(question, t`do|will|would ${noun} (trigger|proc|go off) (off|off of|on|from|for) ${event}`, (subject, said) =>
      whether({ verb: TRIGGER, subject, object: SUBJECT, times: [{ kind: "as", clause: said }] }),
    ),
  ),
  rule(time, t`in response to ${event}`, (said) => ({ kind: "after", clause: said, isResponded: true })),
  rule(active, t`respond to ${event} by ${active}`, (said, deed) =>
    timed(deed, [{ kind: "after", clause: said, isResponded: true }]),
  ),
  // With more cards, it is not clear whose triggers or counters are counted.
  rule(sentence, t`${statements} ${comma} ${number} trigger ${mark}`, (told, _comma, repeats, _mark) =>
    isOneArrival(told) ? { statements: told, question: whether({ verb: TRIGGER, repeats }) } : undefined,
  ),
  rule(sentence, t`${statements} how many counters`, (told) =>
    isOneArrival(told) ? { statements: told, question: whether({ verb: PUT_COUNTERS, amount: "asked" }) } : undefined,
  ),
  rule(question, t`(total damage|how much damage|how much total damage) to ${someone}`, (other) =>
    whether({ verb: DAMAGE, other, amount: "asked", times: [{ kind: "in total" }] }),
  ),
  rule(question, t`how much damage (be it|be that|be done|be this) ${many(time)}`, (times) =>
    whether({ verb: DAMAGE, amount: "asked", times }),
  ),
  rule(sentence, t`${statements} ${comma} ${howMuchDamage}`, (told, _comma, asked) => ({
    statements: told,
    question: asked,
  })),
  // "…, dead?", "…, untapped?", "…, Treasure?"
  rule(
    sentence,
    t`${opt(statements)} ${words<Clause>({ dead: { verb: DIE, object: SUBJECT }, tapped: { verb: IS, object: SUBJECT, qualities: [{ kind: "tapped" }] }, untapped: { verb: IS, object: SUBJECT, qualities: [{ kind: "not", of: { kind: "tapped" } }] } })} ${mark}`,
    (told, said, _mark) => ({
      statements: told ?? [],
      question: whether({ ...said, subject: IT }),
    }),
  ),
  rule(sentence, t`${howMuchDamage}`, (asked) => ({ statements: [], question: asked })),
  rule(question, t`do|will|would (they|we|the creatures) trade`, () =>
    whether({ verb: DIE, object: SUBJECT, subject: { kind: "pronoun", word: "both" } }),
  ),
  rule(statements, t`${statements} ${clause}`, (before, said) => (startsAfresh(said) ? [...before, said] : undefined)),

  rule(sentence, t`[if|so if] ${statements} ${mark}`, (told, _mark) => askingLast(told)),
  rule(
    sentence,
    t`[so|if|so if] ${opt(statements)} [so|then] ${many(time)} ${noun} can ${predicate} ${mark}`,
    (told, times, subject, said, _mark) => {
      const asked = asking("can", subject, timed(said, times));
      return asked && { statements: told ?? [], question: asked };
    },
  ),
  rule(sentence, t`[so|and|but] what (if|happens if|happens when) ${statements} ${opt(question)}`, (told, asked) =>
    asked || told.length > 1 ? { statements: told, question: asked ?? WHAT_HAPPENS } : undefined,
  ),
  rule(sentence, t`[so|and|but] what if ${clause}`, (said) => ({ statements: [said], question: WHAT_HAPPENS })),
  rule(sentence, t`(so if|and if|but if|when|so when) ${statements} [then] ${question}`, (told, asked) =>
    told.length > 1 ? { statements: told, question: asked } : undefined,
  ),
  // What follows "and" is more of the condition, and no second thing that is asked.
  specific(
    rule(sentence, t`[so] ${question} ${condition} ${statements}`, (asked, _if, told) =>
      told.length > 1 ? { statements: told, question: asked, isToldAfter: true } : undefined,
    ),
  ),
  rule(question, t`${question} at instant speed`, (asked) =>
    asked.kind === "can" && sideOf(asked.clause.subject) === I && !asked.clause.times
      ? { ...asked, clause: timed(asked.clause, [{ kind: "turn", whose: OPPONENT }]) }
      : undefined,
  ),
  rule(time, t`(same turn|right away|straight away|immediately|in one turn|in a turn|in a single turn)`, () => ({
    kind: "this turn",
  })),
  rule(time, t`as soon as ${clause}`, (said) => ({ kind: "as", clause: said })),
  rule(question, t`do|will|would the damage (happen|resolve)`, () => whether({ verb: DAMAGE })),
  rule(time, t`the [same] turn [that] ${clause}`, (said) => ({ kind: "after", clause: said })),

  rule(
    question,
    t`(what do i get|what do i end up with|what then|then what|how do that work|how do this work|how do that play out|how do this play out|how do this resolve)`,
    () => WHAT_HAPPENS,
  ),
  specific(
    rule(question, t`who die`, () =>
      whether({
        verb: DIE,
        object: SUBJECT,
        subject: thing("a", { qualities: [ofType("Creature")], number: "many" }, { wanted: "which" }),
      }),
    ),
  ),
  rule(question, t`how much [damage] [will] ${through}`, (_through) => whether(gettingThrough("most"))),
  rule(
    question,
    t`do|will ${oneOf<number | null>(number, words({ "any|the": null }))} [damage] ${through}`,
    (amount, _through) => whether(gettingThrough(amount ?? undefined)),
  ),
];
