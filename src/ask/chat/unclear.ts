/** Questions that would be played, and get a "No" that comes of how they were read and not of the game. */

import { contains } from "../../oracle/tree.ts";
import { instructs } from "../answer/producers.ts";
import type { Clause, NamedCard, Noun, Sentence } from "../meaning.ts";
import { SUBJECT } from "../meaning.ts";
import { abilitiesIn, admitsPlayers, hasKind, mayBecomeCreature } from "../pairs/traits.ts";
import { faceOf, targetSlotsIn } from "../stage/card-facts.ts";
import type { Read } from "../story/read.ts";
import { isState } from "../verb.ts";
import { CAST } from "../verbs/casting.ts";
import { ATTACK, BLOCK } from "../verbs/combat.ts";
import { DAMAGE, PUT_COUNTERS } from "../verbs/life.ts";
import { CONTROL } from "../verbs/states.ts";
import { CREATE } from "../verbs/tokens.ts";
import { TRIGGER } from "../verbs/triggers.ts";
import type { Mention } from "../words/names.ts";
import {
  cardIn,
  conditionsOf,
  EACH_OPPONENT,
  everyNounIn,
  inRole,
  isNamedIn,
  nounsIn,
  sideOf,
  spellIn,
} from "./retell/nouns-in.ts";

/** Why that can't be asked after what is told, if it can't. */
type Doubt = (asked: Clause, told: readonly Clause[], words: Read) => string | false | undefined;

const isOnlySpell = (said: Clause): boolean =>
  nounsIn([said]).every((noun) => spellIn(noun) ?? sideOf(noun) ?? noun.kind === "subject");

/** A spell that is aimed at nothing brings nothing back for a second time. */
const againOfNothing: Doubt = (asked, told, words) => {
  const [only, second] = told.filter(({ verb }) => !isState(verb));
  return asked.isAgain && only && !second && !only.repeats && isOnlySpell(only) && words.isChat
    ? "It is not clear what happened the first time."
    : undefined;
};

/** "From the command zone" says where its source is, if the verb moves nothing. */
const sourceInZone: Doubt = ({ verb, from }) =>
  from && (verb.name === CREATE.name || verb.name === TRIGGER.name || !verb.roles.object)
    ? "It is not clear what is in that zone. Say so in a sentence of its own."
    : undefined;

const guessCannotTrigger: Doubt = (asked, _told, { mentions }) => {
  const card = asked.verb.name === TRIGGER.name ? cardIn(inRole(asked, "object")) : undefined;
  const isGuess = mentions.some((each) => each.isGuess && each.card?.printed === card?.printed);
  return card && isGuess && !contains(faceOf({ card })?.abilities, ({ kind }) => kind === "triggered")
    ? `${card.name} has no triggered ability. If another card is meant, write its name in full.`
    : undefined;
};

/** A short name for what is created is likelier the token's own than that of a card which has no part in the story. */
const guessIsCreated: Doubt = (asked, told, { mentions }) => {
  const card = asked.verb.name === CREATE.name ? cardIn(inRole(asked, "object")) : undefined;
  const own = mentions.filter((each) => each.card?.printed === card?.printed);
  const isTold = nounsIn(told).some((noun) => cardIn(noun)?.printed === card?.printed);
  return card && !isTold && own.length === 1 && own[0]?.isGuess
    ? `It is not clear whether ${card.name} is what is created. If a token is meant, say “token”.`
    : undefined;
};

/** "Do they get a token when it leaves?" turns on what it exiled, which is no part of the story. */
const exiledUntold: Doubt = ({ verb }, told, { cards, isChat }) => {
  const keeper = cards.find((card) => hasKind(abilitiesIn(card), "exiledWith"));
  const isTold =
    contains(told, ({ name }) => /exile/.test(`${name}`)) ||
    told.some((each) => each.verb === CAST && cardIn(each.object)?.printed === keeper?.printed);
  return keeper && !isTold && /^(create|get|return)$/.test(verb.name) && isChat
    ? `It is not said what ${keeper.name} has exiled.`
    : undefined;
};

/** "Can Mutavault attack?" takes for granted that it is made a creature. */
const needsAnimating: Doubt = (asked, told) =>
  (asked.verb === ATTACK || asked.verb === BLOCK) &&
  mayBecomeCreature(cardIn(inRole(asked, "object"))) &&
  told.every(({ verb }) => verb === CAST || verb === CONTROL) &&
  "It is not said whether it has been made a creature.";

const castInTwoWays: Doubt = (asked) =>
  asked.verb === CAST &&
  asked.manner?.using !== undefined &&
  conditionsOf(asked).some(({ verb, manner }) => verb === CAST && manner?.using) &&
  "It is not clear whether one spell is to be cast in both of those ways.";

const damageByNothing: Doubt = ({ verb, repeats }) =>
  verb.name === DAMAGE.name && Number(repeats) > 1 && "It is not said what that would be done with.";

/** 702.61a: what can be done differs while that spell is on the stack. */
const followsSplitSecond: Doubt = ({ verb, times }, told) => {
  const last = told.findLast((each) => !isState(each.verb));
  const abilities = last?.verb === CAST ? faceOf({ card: cardIn(last.object) })?.abilities : undefined;
  const hasIt = abilities?.some((each) => each.kind === "keyword" && each.keyword === "split second");
  return hasIt && "stacks" in verb && !times?.length && "It is not said whether that is in response or afterwards.";
};

/** "It lets me play lands?" would be asked without the card, which has no role in the playing of a land. */
const subjectIdle: Doubt = (asked) =>
  cardIn(asked.subject) && !contains({ ...asked, subject: undefined }, (node) => node === SUBJECT)
    ? `It is not clear what part ${cardIn(asked.subject)?.name} plays.`
    : undefined;

/** "How many counters does each of them get?" is not answered by their sum. */
const eachOfSeveral: Doubt = (asked) => {
  const { subject, amount, verb, times } = asked;
  const isSeveral =
    subject?.kind === "list" || subject?.kind === "pronoun"
      ? subject.kind === "list" || subject.word === "both"
      : subject?.kind === "thing" && subject.count !== 1 && !subject.wanted;
  return verb === PUT_COUNTERS && amount === "asked" && isSeveral && !times?.some(({ kind }) => kind === "in total")
    ? "It is not clear whether that is asked of each of them, or of all together. Ask about one."
    : undefined;
};

/** "They kill it in response", where nothing was said to be on the stack. */
const responseToNothing: Doubt = (_asked, told, words) => {
  const first = told.find(({ verb }) => !isState(verb));
  const isOpen = first?.times?.some((time) => time.kind === "response" && !time.to);
  return isOpen && words.isChat && !told.some(({ word }) => word === "stack")
    ? "It is not said what that is in response to."
    : undefined;
};

/** "How much does Ruby Medallion take off it?" is not about damage, which an artifact can't be dealt (120.1a). */
const damageToOther: Doubt = (asked, told) => {
  const card =
    asked.verb.name === "deal damage" && asked.amount === "asked" ? cardIn(inRole(asked, "other")) : undefined;
  const isHurt = faceOf({ card })?.types.some((type) => /^(Creature|Planeswalker|Battle)$/.test(type));
  return card &&
    !isHurt &&
    !mayBecomeCreature(card) &&
    !isNamedIn(
      told.filter(({ verb }) => verb !== CONTROL && verb.name !== "be in"),
      card,
    )
    ? `It is not clear what is to be counted, since ${card.name} can't be dealt damage.`
    : undefined;
};

/** A spell that "we each" cast would be cast by just one. */
const castByAll: Doubt = (_asked, told, { isChat }) =>
  isChat && told.some(({ verb, subject }) => verb === CAST && subject?.kind === "everyone")
    ? "It is not clear who casts what. Tell each spell by itself."
    : undefined;

const actsOnEach = (card: NamedCard): boolean =>
  contains(abilitiesIn(card), ({ kind, filter }) => kind === "each" && hasKind(filter, "opponent", "player"));

/** What happens to the one opponent of our game need not happen to each, if a card picks one of them. */
const oneForAll: Doubt = (asked, _told, { cards, isChat }) =>
  isChat &&
  nounsIn([asked]).includes(EACH_OPPONENT) &&
  cards.some(
    (card) =>
      targetSlotsIn(abilitiesIn(card)).some(({ filter }) => admitsPlayers(filter)) ||
      (instructs(abilitiesIn(card), asked.verb) && !actsOnEach(card)),
  ) &&
  "That may happen to just one opponent, and the game was played with two players.";

/** "Does it give me a counter too?" may be asked by its caster, where we had the opponent cast it. */
const casterToo: Doubt = ({ quote = "" }, told, { isChat, said: [sentences = []] }) =>
  isChat &&
  /\bme\b.* (too|as well)\b/.test(quote) &&
  told.some(({ verb, subject }) => verb === CAST && subject?.kind === "opponent") &&
  sentences.every(({ statements }) => statements.length === 0) &&
  "It is not said who casts it.";

/** "Does it need to die for the trigger?" asks what triggers it, and not whether the trigger forces its death. */
const neededForTrigger: Doubt = ({ verb, means }) =>
  means?.kind === "ability" &&
  /^(die|enter|leave)$/.test(verb.name) &&
  "It is not clear whether that is asked of what triggers the ability, or of what it does.";

const OF_FACTS = [
  casterToo,
  oneForAll,
  damageToOther,
  castByAll,
  responseToNothing,
  eachOfSeveral,
  subjectIdle,
  exiledUntold,
  againOfNothing,
  sourceInZone,
  guessCannotTrigger,
  guessIsCreated,
];
const OF_ATTEMPTS = [castInTwoWays, damageByNothing, followsSplitSecond, needsAnimating];

/** "Hornet Queen tokens that attack" */
function madeOrCopied(sentences: readonly Sentence[]): string | undefined {
  const isOpen = (noun: Noun): boolean =>
    noun.kind === "thing" &&
    hasKind(noun.qualities, "token") &&
    noun.relatives.length > 0 &&
    hasKind(abilitiesIn(noun.card), "create");
  return sentences.flatMap(everyNounIn).some(isOpen)
    ? "It is not clear whether those are tokens that the card creates, or copies of it."
    : undefined;
}

/** A summary of what happens would be silent on a card that is named, and has no place in the story. */
function cardLeftOut(sentences: readonly Sentence[], { mentions }: Read): string | undefined {
  const isLeftOut = ({ card, isGuess }: Mention): boolean =>
    !isGuess &&
    card !== undefined &&
    card.name.includes(" ") &&
    !contains(sentences, ({ printed }) => printed === card.printed);
  const absent = sentences.at(-1)?.question?.kind === "outcome" ? mentions.find(isLeftOut) : undefined;
  return absent && `It is not said where ${absent.card?.name} is, or whose it is.`;
}

/** In "Dragon's Rage Channeler with delirium", the word is that card's ability word (207.2c), and not the card Delirium. */
function abilityWordAsCard(sentences: readonly Sentence[], { cards }: Read): string | undefined {
  const labels = ({ name }: NamedCard): boolean =>
    cards.some(({ printed }) => printed.oracle_text?.includes(`${name} — `));
  const card = sentences
    .flatMap(everyNounIn)
    .flatMap((noun) => cardIn(noun) ?? [])
    .find(labels);
  return card && `It is not clear whether “${card.name}” is the card or the ability word. Say what makes it apply.`;
}

/** Why a reading is not to be answered, if it is not. */
export function doubtAbout(sentences: readonly Sentence[], words: Read): string | undefined {
  const told: Clause[] = [];
  const doubts = sentences.flatMap(({ statements, question }) => {
    told.push(...statements);
    if (!question || !("clause" in question)) return [];
    const own = { whether: OF_FACTS, can: words.isChat ? OF_ATTEMPTS : [], must: [neededForTrigger] }[question.kind];
    return own.flatMap((each) => each(question.clause, [...told, ...conditionsOf(question.clause)], words) || []);
  });
  const ofChat = words.isChat
    ? (madeOrCopied(sentences) ?? cardLeftOut(sentences, words) ?? abilityWordAsCard(sentences, words))
    : undefined;
  return ofChat ?? doubts[0];
}
