/** A player often asks first and tells afterwards. A story is bound and staged the other way round. */

import type { Clause, Noun, Sentence, Time } from "../../meaning.ts";
import { SUBJECT } from "../../meaning.ts";
import { abilitiesIn, hasKind } from "../../pairs/traits.ts";
import { typeLineOf } from "../../story/discourse.ts";
import { ME } from "../../story/players.ts";
import { isState } from "../../verb.ts";
import {
  cardIn,
  conditionsOf,
  definite,
  isEvent,
  isIt,
  nounsIn,
  sideOf,
  spellIn,
  withClauses,
  withNouns,
} from "./nouns-in.ts";

/** The card of "do I get the card" is not what "it" stands for. */
const isMereCard = (noun: Noun): boolean =>
  noun.kind === "thing" && !noun.card && noun.qualities.every(({ kind }) => kind === "card");

function mayBeCreature(noun: Noun): boolean {
  const card = cardIn(noun);
  return !card || typeLineOf(card).includes("Creature");
}

/** "Does it trigger? I have …": what is told after the only question comes before it. */
export function situationFirst(sentences: readonly Sentence[]): readonly Sentence[] {
  const [asking, second] = sentences.filter(({ question }) => question);
  if (!asking || second || sentences.at(-1) === asking) return sentences;
  const at = sentences.indexOf(asking);
  const statements = sentences.slice(at).flatMap((each) => each.statements);
  return [...sentences.slice(0, at), { ...asking, statements, isToldAfter: asking.statements.length === 0 }];
}

/** The pronoun is countered or copied, and a spell was spoken of before it. */
function isSpellTold(told: readonly Clause[], pronoun: Noun): boolean {
  const all = told.flatMap((said) => [said, ...conditionsOf(said)]);
  const said = all.find((each) => nounsIn([each]).includes(pronoun));
  return /^(counter|resolve|fizzle|copy)$/.test(said?.verb.name ?? "") && nounsIn(all).some((noun) => spellIn(noun));
}

/** "Does my 2/2 die if they Bolt it?": the condition is read first, so it gets the noun and the question refers back. */
export function nounFirst(sentence: Sentence): Sentence {
  const { question, isToldAfter } = sentence;
  if (!question || !("clause" in question)) return sentence;
  const asked = question.clause;
  const [condition] = conditionsOf(asked);
  const told = isToldAfter ? sentence.statements : condition ? [condition] : [];
  const first = nounsIn(told).find((noun) => isIt(noun) || (noun.kind === "thing" && !spellIn(noun)));
  const isCountered = /^(counter|cast)$/.test(told[0]?.verb.name ?? "") && told[0]?.details === undefined;
  const topics = nounsIn([asked]).filter(
    (noun) => noun.kind === "thing" && !noun.wanted && (isCountered || !spellIn(noun)),
  );
  const isOfCreature = /^(die|attack|block)$/.test(told[0]?.verb.name ?? "");
  // "Can Terastodon destroy Wurmcoil Engine if it is an artifact?" speaks of what is acted on.
  const isOfPatient =
    asked.doer === SUBJECT &&
    asked.subject?.kind === "thing" &&
    !/^(enter|attack|cast|die|resolve|trigger|deal damage|get through|block|sacrifice)$/.test(told[0]?.verb.name ?? "");
  const isForestalled = asked.times?.[0]?.kind === "before" && asked.doer === SUBJECT;
  const topic =
    topics.find((noun) => noun === asked.object && (isForestalled || (isOfPatient && cardIn(noun)))) ??
    topics.find((noun) => isOfCreature && mayBeCreature(noun)) ??
    topics.find((noun) => !isMereCard(noun)) ??
    topics[0];
  // "If I cast Shock and they counter it" has its own noun.
  if (!topic || !first || !isIt(first) || isSpellTold(told, first)) return sentence;

  const named = (said: Clause): Clause => withNouns(said, (noun) => (noun === first ? topic : noun));
  const times = asked.times?.map(
    (time): Time =>
      "clause" in time && time.clause === condition && !isToldAfter ? { ...time, clause: named(condition) } : time,
  );
  const clause = { ...withNouns(asked, (noun) => (noun === topic ? definite(noun) : noun)), times };
  return {
    ...sentence,
    statements: isToldAfter ? told.map(named) : sentence.statements,
    question: { ...question, clause },
  };
}

/** "If I cast it after my creature died": what a condition comes after is told before it. */
export function earlierFirst(sentence: Sentence): Sentence {
  const { question, statements } = sentence;
  const [time, second] = question && "clause" in question ? (question.clause.times ?? []) : [];
  const [inner, ...further] = time?.kind === "as" && !second ? (time.clause.times ?? []) : [];
  if (
    !question ||
    !("clause" in question) ||
    time?.kind !== "as" ||
    inner?.kind !== "after" ||
    further.some((each) => "clause" in each)
  )
    return sentence;
  if (!inner.clause.subject || nounsIn([inner.clause]).some(isIt)) return sentence;
  const times: Time[] = [{ ...time, clause: { ...time.clause, times: [{ kind: "afterwards" }, ...further] } }];
  return {
    ...sentence,
    statements: [...statements, inner.clause],
    question: { ...question, clause: { ...question.clause, times } },
  };
}

/** The permanent that is sacrificed, removed or targeted, where the clause names it and its controller. */
function actedOn({ subject, verb, object, details = [] }: Clause): Noun | undefined {
  if (verb.name === "sacrifice") return object?.kind === "thing" ? { ...object, whose: subject } : undefined;
  const aim = "stacks" in verb ? details.find((each) => each.verb.name === "target")?.object : object;
  return aim?.kind === "thing" && aim.whose?.kind === "player" ? aim : undefined;
}

/** "In response to them equipping it": that is told, and the response follows. */
export function withResponse(sentence: Sentence): Sentence {
  const provocations = new Map<Clause, Clause[]>();
  const isProvocation = (time: Time): boolean => "clause" in time && time.isResponded === true;
  const whole = withClauses(sentence, (said) => {
    const times = said.times?.map((time): Time => (isProvocation(time) ? { kind: "response" } : time));
    const response = { ...said, times };
    // Its "it" stands for a card of the response, which it now comes before.
    const card = said.subject?.kind === "player" && said.subject.name !== ME ? actedOn(said) : undefined;
    const named = (each: Clause): Clause => withNouns(each, (noun) => (card && isIt(noun) ? card : noun));
    provocations.set(response, conditionsOf({ times: said.times?.filter(isProvocation) }).map(named));
    return response;
  });
  const asked = whole.question && "clause" in whole.question ? provocations.get(whole.question.clause) : [];
  return {
    ...whole,
    statements: [...whole.statements.flatMap((said) => [...(provocations.get(said) ?? []), said]), ...(asked ?? [])],
  };
}

/** "Who is the monarch if they hit me after I cast it?": the casting comes before the other thing that is supposed. */
export function inOrderSupposed(sentence: Sentence): Sentence {
  const { question } = sentence;
  const [first, second, more] = question && "clause" in question ? (question.clause.times ?? []) : [];
  if (!question || !("clause" in question) || first?.kind !== "as" || second?.kind !== "after" || more) return sentence;
  const times = [{ ...first, clause: { ...first.clause, times: [second, ...(first.clause.times ?? [])] } }];
  return isState(first.clause.verb)
    ? sentence
    : { ...sentence, question: { ...question, clause: { ...question.clause, times } } };
}

/** "Does it trigger on their turn if I cast an Elf?": it is in that turn that the Elf is cast. */
export function inTurnAsked(sentence: Sentence): Sentence {
  const { question } = sentence;
  if (question?.kind !== "whether" || question.clause.verb.name !== "trigger") return sentence;
  const [turn, condition, more] = question.clause.times ?? [];
  if (turn?.kind !== "turn" || turn.next || condition?.kind !== "as" || more) return sentence;
  const { clause } = condition;
  if (isState(clause.verb) || clause.times?.length || nounsIn([clause]).some(isIt)) return sentence;
  const times = [{ ...condition, clause: { ...clause, times: [turn] } }];
  return { ...sentence, question: { ...question, clause: { ...question.clause, times } } };
}

/** "I cast Damning Verdict. Their creature has a stun counter.": a creature that is first described afterwards was so all along. */
export function settingFirst(sentences: readonly Sentence[]): readonly Sentence[] {
  const all = sentences.flatMap(({ statements }) => statements);
  const isSetting = (said: Clause, at: number): boolean => {
    const { subject, verb, times } = said;
    const earlier = all.slice(0, at);
    const isFresh =
      subject?.kind === "thing" &&
      !subject.card &&
      sideOf(subject.whose) !== undefined &&
      nounsIn(earlier).every((noun) => noun.kind !== "thing" || spellIn(noun));
    return (
      isFresh &&
      isState(verb) &&
      !times?.length &&
      earlier.some(isEvent) &&
      !nounsIn(earlier).some((noun) => hasKind(abilitiesIn(cardIn(noun)), "create", "target"))
    );
  };
  const late = all.filter(isSetting);
  if (late.length === 0 || sentences.slice(0, -1).some(({ question }) => question)) return sentences;
  return sentences.map((each, at) => ({
    ...each,
    statements: [...(at === 0 ? late : []), ...each.statements.filter((said) => !late.includes(said))],
  }));
}
