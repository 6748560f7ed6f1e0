/** Other stories that the same words may tell. The first retelling is a guess, and these are tried beside it. */

import type { Branch } from "../../../oracle/tree.ts";
import { contains } from "../../../oracle/tree.ts";
import type { Reason } from "../../../scenario/result.ts";
import { saysText } from "../../answer/grounds/card-text.ts";
import { asksSomething } from "../../grammar/wanted.ts";
import type { Clause, NamedCard, Noun, Sentence, Thing, Time } from "../../meaning.ts";
import { abilitiesIn, hasKind, isAttachment, isHarmful } from "../../pairs/traits.ts";
import { isState } from "../../verb.ts";
import { CONTROL } from "../../verbs/states.ts";
import { ENTER } from "../../verbs/zones.ts";
import { isTrial } from "../bearing.ts";
import { onTheBattlefield, TOPIC, wearing } from "../having.ts";
import { atWork, deedMeant, waitsForOthers } from "./at-work.ts";
import { deed, isNamedIn } from "./implied.ts";
import { withSamples } from "./meant.ts";
import {
  cardIn,
  conditionsOf,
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
  withEveryNoun,
} from "./nouns-in.ts";
import { situationFirst } from "./order.ts";

export interface Variant {
  readonly sentences: readonly Sentence[];
  /** What was taken to be at work. A "no" then stands only if it is a "yes" in `control`, which lacks what may hinder it. */
  readonly supplied?: { readonly reason: Reason; readonly card: NamedCard; readonly control?: readonly Sentence[] };
}

const isEvent = ({ verb }: Clause): boolean => !isState(verb);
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
  asked?.object === noun && !cardIn(noun) && /^(create|get|draw|mill|discard|find)$/.test(asked.verb.name);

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
    if ((spellIn(noun) && !isOfSpell) || (noun.count === 1) !== isIt(pronoun)) return [];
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
  if (!asked || !isOfKinds || asksSomething([asked]) || (asked.amount ?? asked.repeats) !== undefined) return [];
  return [withClauses(sentence, (said, isAsked) => (isAsked || !isEvent(said) ? said : withSamples(said)))];
}

/** With one of the named cards at work before anything else happens, and the others there. */
function withCardAtWork(sentence: Sentence): Variant[] {
  const { question, statements } = sentence;
  const asked = askedIn(sentence);
  if (!question || !/^(whether|outcome|aspects)$/.test(question.kind) || (asked && isTrial(asked))) return [];
  const told = [...statements, ...suppositionsIn(sentence)];
  const isUsed = (noun: Noun): boolean =>
    told.some(
      (each) => ("stacks" in each.verb || each.verb === ENTER) && cardIn(inRole(each, "object")) === cardIn(noun),
    );
  const named = [...nounsAsked(sentence), ...nounsIn(told)].filter(
    (noun, at, all): noun is Thing =>
      noun.kind === "thing" && all.findIndex((each) => cardIn(each)?.printed === noun.card?.printed) === at,
  );
  const idle = named.filter((noun) => noun.card && !isUsed(noun));
  const isYesOrNo = asked !== undefined && !asked.timing && !asksSomething([asked]);
  const isCounted = asked !== undefined && contains({ ...asked, times: undefined }, isCount);
  return idle.flatMap((focus): Variant[] => {
    const { card } = focus;
    const meant = card && deedMeant(card, asked?.verb);
    if (!card || !meant || (waitsForOthers(meant) && (isYesOrNo || isCounted || told.some(isEvent)))) return [];
    // It would be aimed at something of ours, and not at what is asked about.
    const isOfAnother = nounsAsked(sentence).some(
      (noun) => noun.kind === "thing" && noun.card?.printed !== card.printed && !noun.wanted && !isProduct(noun, asked),
    );
    const isBare = isCounted && !told.some((each) => !isEvent(each)) && hasKind(meant.body, "count", "measured", "x");
    if ((isOfAnother && asked && !asked.timing) || isBare) return [];
    const others = idle.filter((noun) => noun !== focus && noun.card && !isNamedIn(told, noun.card));
    if (others.some(spellIn)) return [];
    const [setting, events] = [statements.filter((each) => !isEvent(each)), statements.filter(isEvent)];
    const isSetting = (time: Time): boolean => time.kind === "as" && !isEvent(time.clause);
    const before = [
      ...others.map((noun) =>
        sideOf(noun.whose) ? deed(CONTROL, sideOf(noun.whose) ?? I, noun) : onTheBattlefield(noun),
      ),
      ...setting,
      ...conditionsOf({ times: asked?.times?.filter(isSetting) }),
      atWork(sideOf(focus.whose) ?? I, focus, meant, isCounted),
    ];
    const at = (times: readonly Time[] | undefined): Sentence["question"] =>
      asked && question.kind === "whether" ? { ...question, clause: { ...asked, times } } : question;
    const later = asked?.times?.filter((time) => !isSetting(time));
    const control = told.length > 0 ? [{ statements: before.slice(-1), question: at(undefined) }] : undefined;
    const reason = { text: saysText(card.name, meant.ability), rules: ["608.2c"] };
    return [
      { sentences: [{ statements: [...before, ...events], question: at(later) }], supplied: { reason, card, control } },
    ];
  });
}

const isCount = ({ amount, repeats, wanted }: Branch): boolean =>
  amount === "asked" || repeats === "asked" || wanted === "how many";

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

/** The stories that are as likely as the first, if there are any. */
export function rivalsOf(sentences: readonly Sentence[]): Sentence[][] {
  const one = asOne(sentences);
  const all = one ? withEachAntecedent(one) : [];
  return all.length > 1 ? all.map((each) => [each]) : [];
}

/** The stories to try where the first can't be played, in groups of equally likely ones. */
export function variantsOf(sentences: readonly Sentence[]): Variant[][] {
  const one = asOne(sentences);
  const plain = (all: readonly Sentence[]): Variant[] => all.map((each) => ({ sentences: [each] }));
  return one
    ? [plain(withEachAntecedent(one)), plain(withHost(one)), plain(withOneOfEach(one)), withCardAtWork(one)]
    : [];
}
