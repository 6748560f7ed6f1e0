/** What is asked about has to be in the story: "what happens to my tokens when they Wrath?", "how big is a 2/2 with X out?". */

import type { Clause, Noun, Sentence, Thing, Time } from "../../meaning.ts";
import { SUBJECT } from "../../meaning.ts";
import { isOfArrival } from "../../pairs/deeds.ts";
import { abilitiesIn, hasKind, isAttachment, isOwnArrival } from "../../pairs/traits.ts";
import { faceOf } from "../../stage/card-facts.ts";
import { isKnownAs } from "../../story/discourse.ts";
import { isState } from "../../verb.ts";
import { CAST } from "../../verbs/casting.ts";
import { LIFE } from "../../verbs/life-totals.ts";
import { CONTROL, IS_IN } from "../../verbs/states.ts";
import { ENTER } from "../../verbs/zones.ts";
import { wearing } from "../having.ts";
import { CREATURE } from "../nouns.ts";
import {
  cardIn,
  conditionsOf,
  deed,
  definite,
  everyNounIn,
  I,
  inRole,
  isIt,
  nounsIn,
  OPPONENT,
  sideOf,
  spellIn,
  withClauses,
  withNouns,
} from "./nouns-in.ts";

export function withSubjectTold(sentence: Sentence): Sentence {
  const { question, statements } = sentence;
  if ((question?.kind !== "outcome" && question?.kind !== "aspects") || question.of?.kind !== "thing") return sentence;
  const { of } = question;
  const told = [...statements, ...conditionsOf(question)];
  const nouns = nounsIn(told);
  const [first] = nouns.filter((noun) => isIt(noun) || (noun.kind === "thing" && !spellIn(noun)));
  if (first && isIt(first) && sentence.isToldAfter) {
    const named = statements.map((said) => withNouns(said, (noun) => (noun === first ? of : noun)));
    return { ...sentence, statements: named, question: { ...question, of: definite(of) } };
  }
  if (first && isIt(first) && statements.length === 0) {
    const named = (time: Time): Time =>
      "clause" in time ? { ...time, clause: withNouns(time.clause, (noun) => (noun === first ? of : noun)) } : time;
    return { ...sentence, question: { ...question, of: definite(of), times: question.times.map(named) } };
  }
  const mayBeIt = (noun: Noun): boolean =>
    noun.kind === "thing" &&
    (of.qualities.every((each) => isKnownAs(noun, each)) ||
      !noun.card ||
      hasKind(abilitiesIn(noun.card), "create", "addTypes", "search"));
  const isIdle = question.kind === "outcome" && told.every(({ verb }) => isState(verb));
  if (
    of.card ||
    of.wanted ||
    isIdle ||
    told.length === 0 ||
    nouns.some(mayBeIt) ||
    hasKind(of.qualities, "card", "not", "spell")
  )
    return sentence;
  const worn = nouns.find((noun) => isAttachment(cardIn(noun)));
  const isHost =
    worn &&
    of.determiner === "the" &&
    of.count === 1 &&
    isKnownAs(of, CREATURE) &&
    !told.some(({ verb, object }) => verb === CAST && object === worn);
  if (!isHost && of.determiner === "the" && !of.whose) return sentence;
  const isToken = of.qualities.every(({ kind }) => kind === "token");
  const one: Thing = {
    ...of,
    determiner: "a",
    count: 1,
    qualities: isToken ? [CREATURE, ...of.qualities] : of.qualities,
  };
  const there = deed(CONTROL, sideOf(of.whose) ?? I, isHost ? { ...one, relatives: [wearing(worn)] } : one);
  return { ...sentence, statements: [there, ...statements], question: { ...question, of: definite(one) } };
}

/** It does something as it arrives. */
function actsOnArrival(noun: Noun | undefined): boolean {
  const card = cardIn(noun);
  const own = faceOf({ card })?.abilities.filter(({ kind }) => kind !== "keyword") ?? [];
  const arrives = (each: (typeof own)[number]): boolean =>
    each.kind === "triggered"
      ? isOwnArrival(each.event)
      : each.kind === "static" && isOfArrival(each) && hasKind(each, "replace");
  return own.some(arrives) && !isAttachment(card);
}

/** "Panharmonicon + Mulldrifter, how many cards?" With nothing told to happen, the one card that acts as it enters is cast. */
export function withNewcomer(sentences: readonly Sentence[]): readonly Sentence[] {
  const last = sentences.at(-1);
  const asked = last?.question?.kind === "whether" ? last.question.clause : undefined;
  const told = sentences.flatMap(({ statements }) => statements);
  const isIdle = [...told, ...conditionsOf(asked ?? {})].every(({ verb }) => isState(verb));
  if (
    !last ||
    !asked ||
    asked.isDemonstrated ||
    !isIdle ||
    isState(asked.verb) ||
    /^(add mana|cost|attack|block)$/.test(asked.verb.name) ||
    asked.times?.some((time) => !("clause" in time))
  )
    return sentences;
  const isLying = (said: Clause): boolean => said.verb === IS_IN && said.word === "battlefield" && !said.subject;
  const [only, second] = told.filter((said) => isLying(said) && actsOnArrival(said.object));
  const newcomer = only && inRole(only, "object");
  const isOfOthers = nounsIn([asked]).some(
    (noun) =>
      cardIn(noun) &&
      cardIn(noun)?.printed !== cardIn(newcomer)?.printed &&
      !nounsIn(told).some((each) => cardIn(each)?.printed === cardIn(noun)?.printed),
  );
  if (
    !newcomer ||
    second ||
    told.length < 2 ||
    isOfOthers ||
    asked.other?.kind === "thing" ||
    sentences.some((each) => each !== last && each.question)
  )
    return sentences;
  return [{ ...last, statements: [...told.filter((said) => said !== only), deed(CAST, I, newcomer)] }];
}

/** In "how many lands does it get with four creatures?", those are no means by which it is done. They are only there. */
export function withSettingApart(sentence: Sentence): Sentence {
  const there: Clause[] = [];
  const whole = withClauses(sentence, (said, isAsked) => {
    const { means, verb, subject, quote = "with" } = said;
    const isSetting =
      means?.kind === "thing" &&
      !means.card &&
      (means.isNumbered || means.determiner === "no" || (means.determiner === "another" && means.count !== 1)) &&
      !hasKind(means.qualities, "card", "spell");
    const isApart = isAsked ? sentence.question?.kind === "whether" : verb === ENTER;
    if (
      !isSetting ||
      !isApart ||
      !cardIn(subject) ||
      "stacks" in verb ||
      /^(attack|block)$/.test(verb.name) ||
      !/\bwith\b|^$/.test(quote)
    )
      return said;
    there.push(deed(CONTROL, sideOf(means.whose) ?? I, means));
    return { ...said, means: undefined };
  });
  return { ...whole, statements: [...there, ...whole.statements] };
}

/** "Does Fatal Push kill it with revolt?", "how big is it at 5 life?": what only a player can have is the asker's, and not the card's. */
export function withOwnState(sentence: Sentence): Sentence {
  const hasOthers = everyNounIn(sentence).some((noun) => sideOf(noun) === OPPONENT);
  const isOpen = ({ verb, subject, doer }: Clause): boolean =>
    !subject && (verb.rule === "207.2c" || (verb === LIFE && doer === SUBJECT && !hasOthers));
  const own = (time: Time): Time =>
    time.kind === "as" && isOpen(time.clause) ? { ...time, clause: { ...time.clause, subject: I } } : time;
  const { question } = sentence;
  const whole =
    question && "times" in question
      ? { ...sentence, question: { ...question, times: question.times.map(own) } }
      : sentence;
  return withClauses(whole, (said) => ({ ...said, times: said.times?.map(own) }));
}
