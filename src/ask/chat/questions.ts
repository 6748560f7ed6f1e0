/** The loose ways in which players put a question: a statement with a question mark, "what if", no stops between clauses. */

import { many, oneOf, opt, phrase, token, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { ofType } from "../../oracle/nouns/vocabulary.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import { contains } from "../../oracle/tree.ts";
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
  whose,
} from "../grammar/categories.ts";
import { gerund, timed, withSubject } from "../grammar/clauses.ts";
import { whether } from "../grammar/linking.ts";
import { head, thing } from "../grammar/nouns.ts";
import { asking, describing } from "../grammar/questions.ts";
import { type Clause, type Noun, type Question, type Sentence, SUBJECT, type Time } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { hasKind, triggersOf } from "../pairs/traits.ts";
import type { EventVerb } from "../verb.ts";
import { CHARACTERISTICS } from "../verbs/aspects.ts";
import { CAST } from "../verbs/casting.ts";
import { IS, RESOLVE, TARGET } from "../verbs/core.ts";
import { COUNTER } from "../verbs/countering.ts";
import { DIE } from "../verbs/dying.ts";
import { DAMAGE, LOSE_GAME, PUT_COUNTERS } from "../verbs/life.ts";
import { COST } from "../verbs/paying.ts";
import { CREATE } from "../verbs/tokens.ts";
import { TRIGGER } from "../verbs/triggers.ts";
import { onTheBattlefield } from "./having.ts";
import { triggerWord } from "./keywords.ts";
import { AT_ONCE, cardIn, I, IT, isIt, nounsIn, OPPONENT, sideOf, spellIn } from "./retell/nouns-in.ts";
import { gettingThrough, TURNS_DRAW } from "./verbs.ts";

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
export const event = oneOf<Clause>(
  phrase(t`${gerund}`, (said) => (said.doer === SUBJECT ? { ...said, subject: I } : undefined)),
  phrase(t`${bareNoun} ${gerund}`, withSubject),
  phrase(
    t`${oneOf(whose, words({ "the|a": I }))} ${oneOf(words({ "(normal|regular|usual|draw step) draw": true }), words({ "[normal|regular] draw (for turn|for the turn|step)": true }))}`,
    (subject, _draw) => sideOf(subject) && { ...TURNS_DRAW, subject },
  ),
);

/** "Does cracking a fetch trigger it?" names nobody, and is asked of a player whom that card watches. */
function byWhomItWatches(said: Clause, watcher: Noun): Clause {
  const isAnyones =
    said.subject === I &&
    !contains([said.object, said.other, said.means, said.times], ({ whose }) => whose !== undefined);
  const watchesOpponents =
    watcher.kind === "thing" &&
    !watcher.whose &&
    triggersOf(watcher.card).length > 0 &&
    triggersOf(watcher.card).every(({ event }) => hasKind(event, "opponent"));
  return isAnyones && watchesOpponents ? { ...said, subject: OPPONENT } : said;
}

const LETHAL: EventVerb = {
  ...LOSE_GAME,
  answers(_stage, { setUps }) {
    if (Object.values(setUps).some(({ life }) => life !== undefined)) return undefined;
    throw new NotUnderstood("It is not clear to whom or what it would be lethal.");
  },
};

const costOf = (subject: Noun, times: readonly Time[]): Question =>
  whether({ verb: COST, subject, object: SUBJECT, amount: "asked", times });

const DAMAGE_DEALT = whether({ verb: DAMAGE, amount: "asked" });
const howMuchDamage = oneOf<Question>(
  phrase(t`how much damage ${many(time)}`, (times) => whether({ verb: DAMAGE, amount: "asked", times })),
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
  rule(
    question,
    t`be ${noun} ${words({ counterable: COUNTER, targetable: TARGET })} ${many(time)}`,
    (subject, verb, times) => asking("can", subject, { verb, object: SUBJECT, times }),
  ),
  rule(sentence, t`[so|and] (what|how much) [be the] cost [now] ${mark}`, (_mark) => ({
    statements: [],
    question: costOf(IT, []),
  })),
  rule(sentence, t`cost ${mark}`, (_mark) => ({ statements: [], question: costOf(IT, []) })),
  rule(time, t`(same turn|in one turn|in a turn|in a single turn)`, () => ({ kind: "this turn" })),
  rule(time, t`(right away|straight away|immediately|instantly|on the spot)`, () => AT_ONCE),
  rule(sentence, t`${wondering} ${statements}`, (_words, told) => askingLast(told)),
  rule(sentence, t`${wondering} ${noun} can ${predicate}`, (_words, subject, said) => {
    const asked = asking("can", subject, said);
    return asked && { statements: [], question: asked };
  }),
  specific(
    rule(question, t`do|will|would ${noun} get to ${predicate}`, (subject, said) =>
      /^(attack|block)$/.test(said.verb.name) ? asking("can", subject, said) : undefined,
    ),
  ),
  specific(
    rule(time, t`while ${bareNoun} be on the stack`, (to) =>
      to.kind === "ability" ? { kind: "response", to } : undefined,
    ),
  ),
  rule(sentence, t`[so] ${noun} ${many(time, 1)} cost (what|how much)`, (subject, times) => ({
    statements: [],
    question: costOf(subject, times),
  })),
  rule(sentence, t`[so] ${bareNoun} cost ${many(time, 1)} ${mark}`, (subject, times, _mark) => ({
    statements: [],
    question: costOf(subject, times),
  })),
  rule(question, t`(what|how much) be ${bareNoun} (cost|going to cost) [me] ${many(time)}`, costOf),
  rule(question, t`how big do|will ${bareNoun} (come back|come in|enter|get|end up) [as] ${many(time)}`, (of, times) =>
    describing(of, [CHARACTERISTICS], times),
  ),
  rule(question, t`how much [damage] (can|do|will) (i|they|it) ${through} [for]`, (_through) =>
    whether(gettingThrough("most")),
  ),
  rule(sentence, t`${opt(statements)} ${triggerWord} ${mark}`, (told, word, _mark) => ({
    statements: told ?? [],
    question: whether({ verb: TRIGGER, object: { kind: "ability", which: { word } } }),
  })),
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
        // What is triggered is not what is cast or sacrificed.
        times: [{ kind: "as", clause: byWhomItWatches(said, subject), ...(isIt(subject) && { looksBack: true }) }],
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
      whether({
        verb: TRIGGER,
        subject,
        object: SUBJECT,
        times: [{ kind: "as", clause: byWhomItWatches(said, subject) }],
      }),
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
  rule(sentence, t`[so] (what|now what|then what)`, () => ({ statements: [], question: WHAT_HAPPENS })),
  rule(question, t`what do|will (i|they) (get|end up with) ${many(time, 1)}`, (times) => ({ kind: "outcome", times })),
  rule(question, t`what do|will ${bareNoun} (give me|make|get me) ${many(time, 1)}`, (card, times) =>
    triggersOf(cardIn(card)).length > 0
      ? { kind: "outcome", times: [{ kind: "as", clause: onTheBattlefield(card) }, ...times] }
      : undefined,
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
  specific(
    rule(question, t`${question} at instant speed`, (asked) =>
      asked.kind === "can" && asked.clause.subject?.kind === "player" && !asked.clause.times
        ? { ...asked, clause: timed(asked.clause, [{ kind: "turn", whose: OPPONENT }]) }
        : undefined,
    ),
  ),
  rule(time, t`as soon as ${clause}`, (said) => ({ kind: "as", clause: said })),
  rule(question, t`do|will|would the damage (happen|resolve)`, () => whether({ verb: DAMAGE })),
  rule(time, t`the [same] turn [that] ${clause}`, (said) => ({ kind: "after", clause: said })),

  rule(
    question,
    t`(what do i get|what do i end up with|what then|then what|how do that work|how do this work|how do that play out|how do this play out|how do this resolve)`,
    () => WHAT_HAPPENS,
  ),
  specific(
    rule(question, t`who die ${many(time)}`, (times) =>
      whether({
        times,
        verb: DIE,
        object: SUBJECT,
        subject: thing("a", { qualities: [ofType("Creature")], number: "many" }, { wanted: "which" }),
      }),
    ),
  ),
  rule(question, t`how much [damage] [will|can] ${through} [to them|to me|to face]`, (_through) =>
    whether(gettingThrough("most")),
  ),
  rule(
    question,
    t`do|will [all] ${oneOf<number | null>(number, words({ "any|the|my|their": null }))} [damage] ${through} [to them|to me|to face]`,
    (amount, _through) => whether(gettingThrough(amount ?? undefined)),
  ),
];
