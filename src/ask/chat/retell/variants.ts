/** Other stories that the same words may tell. The first retelling is a guess, and these are tried beside it. */

import { couldBringAbout } from "../../answer/producers.ts";
import { timed } from "../../grammar/clauses.ts";
import { whether } from "../../grammar/linking.ts";
import { thing } from "../../grammar/nouns.ts";
import { describing } from "../../grammar/questions.ts";
import { asksSomething } from "../../grammar/wanted.ts";
import type { Clause, Noun, Sentence, Thing, Time } from "../../meaning.ts";
import { SUBJECT } from "../../meaning.ts";
import { isOfArrival } from "../../pairs/deeds.ts";
import { abilitiesIn, hasKind, isAttachment, isHarmful, isOwnArrival, triggersOf } from "../../pairs/traits.ts";
import { targetSlotsIn } from "../../stage/card-facts.ts";
import { isKnownAs } from "../../story/discourse.ts";
import { CHARACTERISTICS } from "../../verbs/aspects.ts";
import { ACTIVATE, CAST, USE } from "../../verbs/casting.ts";
import { CONTROL } from "../../verbs/states.ts";
import { TRIGGER, triggeredBy } from "../../verbs/triggers.ts";
import { onTheBattlefield, TOPIC, wearing } from "../having.ts";
import { CREATURE } from "../nouns.ts";
import { castingAt } from "../spell-verbs.ts";
import { isTrial, PAY_FOR } from "../two-cards/trials.ts";
import {
  cardIn,
  conditionsOf,
  deed,
  definite,
  everyNounIn,
  I,
  inRole,
  isEvent,
  isIt,
  nounsIn,
  OPPONENT,
  sideOf,
  spellIn,
  withClauses,
  withEveryNoun,
  withNouns,
} from "./nouns-in.ts";
import { situationFirst } from "./order.ts";

const askedIn = ({ question }: Sentence): Clause | undefined =>
  question && "clause" in question ? question.clause : undefined;

function suppositionsIn(sentence: Sentence): Clause[] {
  const { question, statements, isToldAfter } = sentence;
  const times = askedIn(sentence) ?? (question && "times" in question ? question : {});
  return [...conditionsOf(times), ...(isToldAfter ? statements : [])];
}

function nounsAsked(sentence: Sentence): Noun[] {
  const { question } = sentence;
  const asked = askedIn(sentence);
  return asked
    ? nounsIn([asked])
    : question && "of" in question && typeof question.of === "object"
      ? [question.of]
      : [];
}

/** What the question asks to come about is not there before. */
const isProduct = (noun: Noun, asked: Clause | undefined): boolean =>
  asked?.object === noun &&
  noun.kind === "thing" &&
  !noun.card &&
  (/^(create|get|draw|mill|discard|find)$/.test(asked.verb.name) ||
    (noun.determiner === "the" &&
      !noun.whose &&
      noun.relatives.length === 0 &&
      noun.qualities.every(({ kind }) => kind === "card" || kind === "token")));

/** "Can Royal Assassin kill an attacker before it deals damage?" with each of them for "it". */
function withEachAntecedent(sentence: Sentence): Sentence[] {
  const supposed = suppositionsIn(sentence);
  const isThem = (noun: Noun): boolean =>
    noun.kind === "pronoun" && noun.word === "they" && supposed.some(({ object }) => object === noun);
  const pronoun = nounsIn(supposed).find((noun) => isIt(noun) || isThem(noun));
  const said = supposed.find((each) => nounsIn([each]).some((noun) => noun === pronoun));
  if (!pronoun || !said) return [];
  const isOfSpell = inRole(said, "object") === pronoun && /^(cast|counter|resolve|fizzle)$/.test(said.verb.name);
  return nounsAsked(sentence).flatMap((noun) => {
    if (noun.kind !== "thing" || noun.wanted || isProduct(noun, askedIn(sentence))) return [];
    if (
      (spellIn(noun) && !isOfSpell && nounsAsked(sentence).filter(({ kind }) => kind === "thing").length > 1) ||
      (noun.count === 1) !== isIt(pronoun)
    )
      return [];
    const one: Noun = noun.count === undefined ? { ...noun, determiner: "a", count: 1 } : noun;
    return withEveryNoun(sentence, (each) => (each === pronoun ? one : each === noun ? definite(one) : each));
  });
}

/** "What happens to my Rancor if the creature is exiled?" */
function withHost(sentence: Sentence): Sentence[] {
  const nouns = everyNounIn(sentence);
  const worn = nouns.find((noun) => isAttachment(cardIn(noun)));
  const [host, second] = nouns.filter(
    (noun): noun is Thing =>
      noun.kind === "thing" &&
      !noun.card &&
      noun.determiner === "the" &&
      noun.count === 1 &&
      noun.qualities.every(({ kind }) => kind === "type"),
  );
  const isPlaced = [...sentence.statements, ...suppositionsIn(sentence)].some(
    ({ verb, object }) => object === worn && "stacks" in verb,
  );
  if (worn?.kind !== "thing" || !host || second || isPlaced || host.relatives.length > 0) return [];
  const side = sideOf(host.whose) ?? (isHarmful(abilitiesIn(worn.card)) ? OPPONENT : I);
  const there = deed(CONTROL, side, { ...host, determiner: "a", relatives: [wearing(worn)] });
  return [{ ...sentence, statements: [there, ...sentence.statements] }];
}

/** "Does it trigger when they mill creatures?" is settled by one creature. */
function withOneOfEach(sentence: Sentence): Sentence[] {
  const asked = askedIn(sentence);
  const isOfKinds = nounsIn(suppositionsIn(sentence)).some((noun) => noun.kind === "thing" && noun.count === undefined);
  const sample = (noun: Noun): Noun =>
    noun.kind === "thing" && !noun.card && noun.count === undefined && !noun.wanted
      ? { ...noun, determiner: "a", count: 1 }
      : noun;
  if (!asked || !isOfKinds || asksSomething([asked]) || (asked.amount ?? asked.repeats) !== undefined) return [];
  return [withClauses(sentence, (said, isAsked) => (isAsked || !isEvent(said) ? said : withNouns(said, sample)))];
}

/** "I draw seven with Psychosis Crawler": a card that can't do that is only there. */
function withBystander(sentence: Sentence): Sentence[] {
  const there: Clause[] = [];
  const whole = withClauses(sentence, (said) => {
    const { means, verb } = said;
    const abilities = abilitiesIn(cardIn(means));
    const isIdle =
      means?.kind === "thing" &&
      means.card &&
      !spellIn(means) &&
      !isAttachment(means.card) &&
      !("stacks" in verb) &&
      !abilities.some((each) => couldBringAbout(each, verb)) &&
      abilities.some((each) => each.kind === "static" || (each.kind === "triggered" && !isOwnArrival(each.event)));
    if (!isIdle || !/\bwith\b/.test(said.quote ?? "with")) return said;
    there.push(onTheBattlefield(means));
    return { ...said, means: undefined };
  });
  return there.length > 0 ? [{ ...whole, statements: [...there, ...whole.statements] }] : [];
}

/** "How many cards does Life's Legacy draw if I sacrifice a 6/4?": that is done as the spell is cast. */
function withSpellPaidFor(sentence: Sentence): Sentence[] {
  const { question, statements } = sentence;
  const asked = askedIn(sentence);
  const [spell, second] = nounsAsked(sentence).filter(spellIn);
  const [cost, more] = suppositionsIn(sentence).filter(isEvent);
  const isCost =
    cost && /^(sacrifice|discard|exile|reveal|pay life)$/.test(cost.verb.name) && !cost.means && !cost.negated;
  if (question?.kind !== "whether" || !asked || !spell || second || more || !isCost || statements.some(isEvent))
    return [];
  if (sideOf(cost.subject) !== I || !hasKind(abilitiesIn(cardIn(spell)), "ownAdditionalCost")) return [];
  const cast = { ...deed(CAST, I, spell), details: [{ ...cost, subject: undefined }] };
  const times = asked.times?.filter((time) => !("clause" in time && time.clause === cost));
  return [{ statements: [...statements, cast], question: { ...question, clause: { ...asked, times } } }];
}

/** "What happens to my lands with Blood Moon out?", where nothing is done, asks what they are. */
function withStateAsked(sentence: Sentence): Sentence[] {
  const { question, statements } = sentence;
  if (question?.kind !== "outcome" || question.of?.kind !== "thing") return [];
  const { of, times } = question;
  const sources = [...everyNounIn(sentence), ...nounsIn(of.relatives)].filter(
    (noun) => cardIn(noun) && cardIn(noun) !== of.card,
  );
  // What else a card may do to it would not show in what it is.
  const onlyModifies = (noun: Noun): boolean =>
    abilitiesIn(cardIn(noun)).every((each) =>
      each.kind === "static"
        ? isOfArrival(each) || each.effects.every(({ kind }) => kind === "modify")
        : each.kind === "triggered" && isOwnArrival(each.event),
    );
  const changes = sources.length > 0 && sources.every(onlyModifies);
  const isIdle = ![...statements, ...suppositionsIn(sentence)].some(isEvent);
  const isOf = (noun: Noun): boolean => noun.kind === "thing" && noun.qualities.some((each) => isKnownAs(of, each));
  const there =
    of.card || nounsIn([...statements, ...suppositionsIn(sentence)]).some(isOf)
      ? []
      : [deed(CONTROL, sideOf(of.whose) ?? I, { ...of, determiner: "a", count: 1 })];
  return changes && isIdle
    ? [
        {
          statements: [...there, ...statements],
          question: describing(
            { ...of, count: 1, relatives: there.length > 0 ? [] : of.relatives, determiner: "the" },
            [CHARACTERISTICS],
            times,
          ),
        },
      ]
    : [];
}

/** "Does Miirym copy tokens?": a card that does that to whatever sets it off does so if it triggers. */
function withTriggerAsked(sentence: Sentence): Sentence[] {
  const asked = sentence.question?.kind === "whether" ? askedIn(sentence) : undefined;
  const source = asked && inRole(asked, "doer");
  if (!asked || !/^(copy|untap)$/.test(asked.verb.name) || asked.object?.kind !== "thing" || asksSomething([asked]))
    return [];
  const kinds = asked.verb.name === "copy" ? ["copySpell", "copyOf"] : ["untap"];
  const [only, second] = triggersOf(cardIn(source)).filter(({ body }) => hasKind(body, ...kinds));
  const isOfCause =
    only &&
    !second &&
    hasKind(only.body, "recall") &&
    targetSlotsIn(only).length === 0 &&
    triggersOf(cardIn(source)).every((each) => each === only || hasKind(each.event, "targeted", "becomesTarget"));
  const said =
    isOfCause &&
    !asked.negated &&
    !asked.times?.length &&
    triggeredBy({ verb: TRIGGER, object: SUBJECT }, asked.object);
  return said ? [{ ...sentence, question: whether({ ...said, subject: source }) }] : [];
}

/** "Does my 2/2 survive Lightning Bolt if I Giant Growth it?": that is done in response. */
function withThreatFirst(sentence: Sentence): Sentence[] {
  const { question, statements } = sentence;
  const asked = askedIn(sentence);
  const [victim, threat] = asked ? [inRole(asked, "object"), spellIn(asked.means ?? inRole(asked, "doer"))] : [];
  const [answer, more] = suppositionsIn(sentence);
  if (question?.kind !== "whether" || !asked || victim?.kind !== "thing" || !threat || !isHarmful(abilitiesIn(threat)))
    return [];
  const isAnswer = answer && !more && "stacks" in answer.verb && sideOf(answer.subject) === I && !answer.times?.length;
  if (!isAnswer || statements.length > 0 || sideOf(victim.whose) === OPPONENT || asked.times?.length !== 1) return [];
  const told = [
    deed(CONTROL, I, victim),
    castingAt(OPPONENT, threat, definite(victim), I),
    timed(
      withNouns(answer, (noun) => (isIt(noun) ? definite(victim) : noun)),
      [{ kind: "response" }],
    ),
  ];
  return [{ statements: told, question: { ...question, clause: withNouns({ ...asked, times: undefined }, definite) } }];
}

/** "Can I discard a land to Fauna Shaman?", where no way was found to. */
function withCostAsked({ question, statements }: Sentence): Sentence[] {
  const asked = question?.kind === "can" && statements.length === 0 ? question.clause : undefined;
  if (!asked || asked.times?.length || asked.sequels || asked.purposes || asked.negated) return [];
  const [detail, more] = asked.details ?? [];
  const [cost, card] =
    "stacks" in asked.verb
      ? [detail, asked.object]
      : [detail ? undefined : asked, asked.means ?? inRole(asked, "doer")];
  const payer = card?.kind === "ability" ? card.of : card;
  if (
    !cost ||
    more ||
    !cardIn(payer) ||
    cost.object?.kind !== "thing" ||
    !/^(discard|sacrifice|exile|reveal)$/.test(cost.verb.name)
  )
    return [];
  const word = cost.verb.name === "exile" ? "move" : cost.verb.name;
  return [
    {
      statements,
      question: { kind: "can", clause: { verb: PAY_FOR, subject: payer, doer: SUBJECT, object: cost.object, word } },
    },
  ];
}

/** "Does it exile tokens that die?" asks what "does it exile the token if a token dies?" does. */
function withRelativeSupposed(sentence: Sentence): Sentence[] {
  const asked = askedIn(sentence);
  const isTelling = (noun: Noun): noun is Thing =>
    noun.kind === "thing" && !noun.card && !noun.wanted && noun.relatives.some(isEvent);
  const noun = asked && nounsIn([asked]).find(isTelling);
  const { question } = sentence;
  if (!noun || !question || !("clause" in question)) return [];
  const isToken = noun.qualities.every(({ kind }) => kind === "token");
  const one: Thing = {
    ...noun,
    determiner: "a",
    count: noun.count ?? 1,
    qualities: isToken ? [CREATURE, ...noun.qualities] : noun.qualities,
    relatives: noun.relatives.filter((each) => !isEvent(each)),
  };
  const times = noun.relatives
    .filter(isEvent)
    .map((said, at): Time => ({ kind: "as", clause: { ...said, subject: at === 0 ? one : definite(one) } }));
  const clause = timed(
    withNouns(asked, (each) => (each === noun ? definite(one) : each)),
    times,
  );
  return [{ ...sentence, question: { ...question, clause } }];
}

/** The message as one sentence, if it asks just one thing. */
function asOne(sentences: readonly Sentence[]): Sentence | undefined {
  const ordered = situationFirst(sentences);
  const last = ordered.at(-1);
  const statements = ordered.flatMap((each) => each.statements);
  const isPlain =
    ordered.filter(({ question }) => question).length === 1 && !statements.some(({ verb }) => verb === TOPIC);
  return last?.question && isPlain
    ? { ...last, statements, isToldAfter: last.isToldAfter && ordered.length === 1 }
    : undefined;
}

/** "I have Marwyn and Elvish Archdruid. What does it tap for?" Where nothing happens, no creature is more in view than another. */
function withEachCreature(sentence: Sentence): Sentence[] {
  const [pronoun] = nounsAsked(sentence);
  const told = [...sentence.statements, ...suppositionsIn(sentence)];
  const creatures = nounsIn(sentence.statements).filter(
    (noun) => cardIn(noun) && noun.kind === "thing" && isKnownAs(noun, CREATURE),
  );
  return pronoun && isIt(pronoun) && !told.some(isEvent) && !nounsIn(told).some(isIt)
    ? creatures.map((noun) =>
        withEveryNoun(sentence, (each) =>
          each === pronoun ? thing("the", { card: cardIn(noun), qualities: [], number: "one" }) : each,
        ),
      )
    : [];
}

/** The stories that are as likely as the first, if there are any. */
export function rivalsOf(sentences: readonly Sentence[]): Sentence[][] {
  const one = asOne(sentences);
  const all = one ? [...withEachAntecedent(one), ...withEachCreature(one)] : [];
  return all.length > 1 ? all.map((each) => [each]) : [];
}

/** The stories to try where the first can't be played, in groups of equally likely ones. */
export function variantsOf(sentences: readonly Sentence[]): Sentence[][] {
  const one = asOne(sentences);
  const apart = one ? withBystander(one) : [];
  const others = (sentence: Sentence): Sentence[][] =>
    [
      withEachAntecedent,
      withHost,
      withOneOfEach,
      withSpellPaidFor,
      withThreatFirst,
      withStateAsked,
      withTriggerAsked,
      withCostAsked,
      withRelativeSupposed,
    ].map((retell) => retell(sentence));
  return one ? [apart, ...[...apart, one].flatMap(others)] : [];
}

/** The same question, to be asked of a game in which one of its cards is put to work. */
export function demonstrationsOf(sentences: readonly Sentence[]): Sentence[] {
  const one = asOne(sentences);
  return (one ? [...withRelativeSupposed(one), one].slice(0, 1) : []).flatMap((sentence) => {
    const { question } = sentence;
    if (!question || !("clause" in question) || isTrial(question.clause)) return [];
    const { clause } = question;
    const isOfCard = [inRole(clause, "doer"), inRole(clause, "means")].some((each) => cardIn(each));
    const isAction = clause.verb === CAST || clause.verb === ACTIVATE || clause.verb === USE;
    if (
      (question.kind === "can" && (!isOfCard || isAction || asksSomething([clause]))) ||
      clause.details ||
      clause.purposes ||
      clause.sequels
    )
      return [];
    // "The card" is one that the named card acts on, where nothing else has been spoken of.
    const isNamedOnly = everyNounIn(sentence).filter((noun) => noun.kind === "thing" && !noun.card).length === 1;
    const acted = (noun: Noun): Noun =>
      isNamedOnly &&
      noun === clause.object &&
      noun.kind === "thing" &&
      !noun.card &&
      noun.determiner === "the" &&
      !noun.whose &&
      noun.count === 1
        ? { ...noun, determiner: "another" }
        : noun;
    return { ...sentence, question: { ...question, clause: { ...withNouns(clause, acted), isDemonstrated: true } } };
  });
}
