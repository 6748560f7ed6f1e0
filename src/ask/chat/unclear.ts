/** Questions that would be played, and get a "No" that comes of how they were read and not of the game. */

import type { Ability } from "../../ir/ability.ts";
import { contains } from "../../oracle/tree.ts";
import { asksSomething } from "../grammar/wanted.ts";
import type { Clause, Noun, Sentence } from "../meaning.ts";
import { type NamedCard, SUBJECT } from "../meaning.ts";
import { usesOf } from "../pairs/reaching.ts";
import { abilitiesIn, hasKind, isHarmful, mayBecomeCreature } from "../pairs/traits.ts";
import { faceOf } from "../stage/card-facts.ts";
import { ME } from "../story/players.ts";
import type { Read } from "../story/read.ts";
import { isState } from "../verb.ts";
import { CAST } from "../verbs/casting.ts";
import { LOSE_LIFE, PUT_COUNTERS } from "../verbs/life.ts";
import { CONTROL } from "../verbs/states.ts";
import { CREATE } from "../verbs/tokens.ts";
import { TRIGGER } from "../verbs/triggers.ts";
import { isTrial } from "./bearing.ts";
import { WAYS_TO_CAST } from "./keywords.ts";
import { isNamedIn } from "./retell/implied.ts";
import { cardIn, conditionsOf, everyNounIn, I, inRole, nounsIn, sideOf, spellIn } from "./retell/nouns-in.ts";

type Doubt = (asked: Clause, told: readonly Clause[], words: Read) => string | undefined;

const isOnlySpell = (said: Clause): boolean =>
  nounsIn([said]).every((noun) => spellIn(noun) ?? sideOf(noun) ?? noun.kind === "subject");

/** A spell that is aimed at nothing brings nothing back for a second time. */
const againOfNothing: Doubt = (asked, told, words) => {
  const [only, second] = told.filter(({ verb }) => !isState(verb));
  return asked.isAgain && only && !second && !only.repeats && isOnlySpell(only) && words.players().includes(ME)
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
const exiledUntold: Doubt = ({ verb }, told, { cards, players }) => {
  const keeper = cards.find((card) => hasKind(abilitiesIn(card), "exiledWith"));
  const isTold =
    contains(told, ({ name }) => /exile/.test(`${name}`)) ||
    told.some((each) => each.verb === CAST && cardIn(each.object)?.printed === keeper?.printed);
  return keeper && !isTold && /^(create|get|return)$/.test(verb.name) && players().includes(ME)
    ? `It is not said what ${keeper.name} has exiled.`
    : undefined;
};

/** That a spell can be cast at something does not show that it "works" on it. */
function mayNotWork(told: readonly Clause[]): boolean {
  return hasKind(abilitiesIn(spellIn(told.at(-1)?.object)), "destroy", "dealDamage", "counter", "boost");
}

/** "Can Mutavault attack?" takes for granted that it is made a creature. */
function needsAnimating(asked: Clause, told: readonly Clause[]): boolean {
  const card = /^(attack|block)$/.test(asked.verb.name) ? cardIn(inRole(asked, "object")) : undefined;
  return (
    mayBecomeCreature(card) && [...told, ...conditionsOf(asked)].every(({ verb }) => verb === CAST || verb === CONTROL)
  );
}

/** 702.61a: what can be done differs while that spell is on the stack. */
function followsSplitSecond({ verb, times }: Clause, told: readonly Clause[]): boolean {
  const last = told.findLast((each) => !isState(each.verb));
  const abilities = last?.verb === CAST ? faceOf({ card: cardIn(last.object) })?.abilities : undefined;
  const hasIt = abilities?.some(({ kind, text }) => kind === "keyword" && text.toLowerCase() === "split second");
  return Boolean(hasIt) && "stacks" in verb && !times?.length;
}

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
  return isOpen && words.players().includes(ME) && !told.some(({ word }) => word === "stack")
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
const castByAll: Doubt = (_asked, told, { players }) =>
  players().includes(ME) && told.some(({ verb, subject }) => verb === CAST && subject?.kind === "everyone")
    ? "It is not clear who casts what. Tell each spell by itself."
    : undefined;

/** Whoever "drains" most often gains that life too, which only a named card can settle. */
const isOfBareLoss = ({ statements, question }: Sentence): boolean =>
  [...statements, ...(question && "clause" in question ? conditionsOf(question.clause) : [])].some(
    (said) => said.verb === LOSE_LIFE && !cardIn(inRole(said, "means")),
  );

const speaksOfGaining = ({ printed }: NamedCard): boolean => /\bgain\w*\b[^.]*\blife\b/.test(printed.oracle_text ?? "");

const DOUBTS = [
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

const LETS_CAST = "play mayPlay cascade addMana alternativeCost asThoughFlash discover copyCard".split(" ");

const OF_CASTING = new RegExp(`\\b(cast|${WAYS_TO_CAST.join("|")})\\b`);

const letsCast = (card: NamedCard | undefined): boolean =>
  hasKind(abilitiesIn(card), ...LETS_CAST) || OF_CASTING.test(card?.printed.oracle_text?.replace(/\(.*?\)/g, "") ?? "");

/** No spell or number casts anything, and most spells are no means by which another is cast. */
function isOddCast(said: Clause): boolean {
  const [caster, means] = [inRole(said, "doer"), spellIn(said.means)];
  if (said.verb === PUT_COUNTERS)
    return said.object?.kind === "thing" && said.object.wanted === "how many" && said.object.qualities.length === 0;
  // In "tap it to exile a card from a graveyard", it is not the source that is there.
  if (said.verb.name === "activate" && said.from && said.purposes) return true;
  // What a player attacks or blocks with is the attacker or blocker, and no means.
  if (/^(attack|block)$/.test(said.verb.name) && said.means && sideOf(inRole(said, "object"))) return true;
  if (/^(mill|draw|discard)$/.test(said.verb.name) && said.object !== SUBJECT && said.object?.kind === "opponent")
    return true;
  const isKeyworded = (noun: Noun): boolean =>
    noun.kind === "thing" &&
    !noun.card &&
    contains([noun.qualities, noun.relatives], ({ keyword, word }) =>
      WAYS_TO_CAST.some((way) => way === (keyword ?? word)),
    );
  if (nounsIn([said]).some(isKeyworded)) return true;
  if (said.verb !== CAST) return false;
  const isNoCaster =
    caster?.kind === "thing" && (caster.wanted === "how many" || (spellIn(caster) && !letsCast(caster.card)));
  return Boolean(isNoCaster) || (means !== undefined && !letsCast(means));
}

/** In "I have a Forest and Mystic Remora and my opponent casts Ponder", the card and the player are no joint subject. */
export function isPlausible(sentences: readonly Sentence[]): boolean {
  const isMixed = (noun: Noun | undefined): boolean =>
    noun?.kind === "list" &&
    noun.of.some(({ kind }) => kind === "thing") &&
    noun.of.some(({ kind }) => kind === "player" || kind === "opponent");
  const hasMixedDoer = (said: Clause): boolean =>
    isMixed(inRole(said, "doer")) || isOddCast(said) || conditionsOf(said).some(hasMixedDoer);
  return !sentences.some(({ statements, question }) =>
    [
      ...statements,
      ...(question && "clause" in question
        ? [question.clause]
        : question && "times" in question
          ? conditionsOf(question)
          : []),
    ].some(hasMixedDoer),
  );
}

/** "Does Cyclonic Rift bounce my creatures too?" may be asked by its caster, or by the other player. */
function isOfEitherCaster({ question, statements }: Sentence): boolean {
  const asked = question && "clause" in question && isTrial(question.clause) ? question.clause : undefined;
  const [source, object] = asked ? [inRole(asked, "doer"), asked.object] : [];
  if (source?.kind !== "thing" || object?.kind !== "thing" || source.whose || object.isOwn || statements.length > 0)
    return false;
  return (
    sideOf(object.whose) === I &&
    usesOf(source.card).some(({ filter, deed }) => hasKind(filter, "controlledBy") && isHarmful(deed.body))
  );
}

/** Why a reading is not to be answered, if it is not. */
export function doubtAbout(text: string, sentences: readonly Sentence[], words: Read): string | undefined {
  if (/\b(says|said|claims|thinks|insists|reckons|swears)\b.*\bam i (right|wrong)\b/is.test(text))
    return "It is not clear whether you agree with what the other player says.";
  if (/\b(at least|a minimum of) (\d+|one|two|three|four|five|six|seven|eight|nine|ten)\b[^?.]*\./i.test(text))
    return "The answer may differ with the number. Give an exact one.";
  if (/\bdrain/i.test(text) && sentences.some(isOfBareLoss) && words.cards.some(speaksOfGaining))
    return "It is not clear whether life is gained too. Say who loses and who gains it.";
  const asksNumber = ({ question }: Sentence): boolean =>
    question !== undefined && (!("clause" in question) || asksSomething([question.clause]));
  if (/\bhow (much|many)\b/i.test(text) && !sentences.some(asksNumber)) return "It is not clear what is to be counted.";
  // What a player may do is taken to be done, which shows nothing of whether they are made to.
  if (
    /\bforces? (\w+ ){1,2}to\b/i.test(text) &&
    words.players().includes(ME) &&
    sentences.at(-1)?.question?.kind === "whether" &&
    words.cards.some((card) => hasKind(abilitiesIn(card), "may"))
  )
    return "It is not clear whether it is asked if that happens, or if it has to.";
  const isMadeOrCopy = (noun: Noun): boolean =>
    noun.kind === "thing" &&
    hasKind(noun.qualities, "token") &&
    noun.relatives.length > 0 &&
    hasKind(abilitiesIn(noun.card), "create");
  if (words.players().includes(ME) && sentences.flatMap(everyNounIn).some(isMadeOrCopy))
    return "It is not clear whether those are tokens that the card creates, or copies of it.";
  if (/\b(too|also|as well)\b/i.test(text) && sentences.some(isOfEitherCaster))
    return "It is not said who casts that spell.";
  // 800.4a: in a game of two, that is the end of the game.
  if (/\bwhat happens\b.*\bstole.*\b(loses|leaves) the game\b/is.test(text) && words.players().includes(ME))
    return "It is not said how many players there are.";
  const isLeftOut = ({ card, isGuess }: Read["mentions"][number]): boolean =>
    !isGuess &&
    card !== undefined &&
    card.name.includes(" ") &&
    !contains(sentences, ({ printed }) => printed === card.printed);
  const absent =
    sentences.at(-1)?.question?.kind === "outcome" && words.players().includes(ME)
      ? words.mentions.find(isLeftOut)
      : undefined;
  if (absent) return `It is not said where ${absent.card?.name} is, or whose it is.`;
  const takes = (card: NamedCard): boolean =>
    usesOf(card).every(({ deed }) => hasKind(deed.body, "gainControl", "control"));
  const last = sentences.at(-1)?.question;
  const user = last && "clause" in last && isTrial(last.clause) ? cardIn(inRole(last.clause, "doer")) : undefined;
  // "Can Quirion Ranger return a tapped Forest?" is asked of its cost, and not of its target.
  const isOfCost = (each: Ability): boolean =>
    each.kind === "activated" && hasKind(each.cost, "move") && !hasKind(each.body, "move");
  if (/\b(return|bounce)\b/i.test(text) && abilitiesIn(user).some(isOfCost))
    return "That is part of a cost, and it could not be told what can pay it.";
  if (user && /\b(steal|yoink)\b/i.test(text) && usesOf(user).some(({ deed }) => deed.manner?.modes) && !takes(user))
    return `It is not clear which mode of ${user.name} is meant.`;
  const told: Clause[] = [];
  for (const { statements, question } of sentences) {
    told.push(...statements);
    if (question?.kind === "can that" && /\bwork\b/i.test(text) && mayNotWork(told))
      return "It is not clear whether “work” asks if that can be done, or what comes of it.";
    const attempt = question?.kind === "can" && words.players().includes(ME) ? question.clause : undefined;
    if (
      attempt?.verb === CAST &&
      attempt.manner?.using &&
      conditionsOf(attempt).some(({ verb, manner }) => verb === CAST && manner?.using)
    )
      return "It is not clear whether one spell is to be cast in both of those ways.";
    if (attempt && Number(attempt.repeats) > 1 && attempt.verb.name === "deal damage")
      return "It is not said what that would be done with.";
    if (attempt && followsSplitSecond(attempt, told))
      return "It is not said whether that is in response or afterwards.";
    if (attempt && needsAnimating(attempt, told)) return "It is not said whether it has been made a creature.";
    if (question?.kind !== "whether") continue;
    const asked = question.clause;
    const [doubt] = DOUBTS.flatMap((each) => each(asked, [...told, ...conditionsOf(asked)], words) ?? []);
    if (doubt) return doubt;
  }
  return undefined;
}
