/** A question in English in, its answer out. */

import type { CardSource } from "../cards/printed.ts";
import { CouldNotTell } from "../engine/could-not-tell.ts";
import { LimitReached } from "../engine/illegal.ts";
import { contains } from "../oracle/tree.ts";
import { renumbered } from "../rules/renumber.ts";
import { UserError } from "../text/user-error.ts";
import { requireTheOneMeant } from "./answer/one-of-several.ts";
import { type Reply, replyTo } from "./answer/reply.ts";
import { requireDrawsTold } from "./answer/untold-draw.ts";
import { despiteGuesses } from "./chat/guesses.ts";
import type { Told } from "./chat/other-readings.ts";
import { isDenial, lastFinding, playedOtherwise, requireSound } from "./chat/other-readings.ts";
import { inAnyGame } from "./chat/our-game.ts";
import { isPlausible } from "./chat/plausible.ts";
import { doubtAbout } from "./chat/unclear.ts";
import { requireSidesTold } from "./chat/untold-sides.ts";
import { isGeneral, namesRulesTerm, policyNote, referenceReply, rulesForCards, rulesMatching } from "./general.ts";
import type { NamedCard } from "./meaning.ts";
import { Ambiguous, Misfit, NotUnderstood } from "./not-understood.ts";
import { bearingReply } from "./pairs/bearing.ts";
import { byDeeds } from "./pairs/by-deeds.ts";
import { namesAlone } from "./pairs/names-alone.ts";
import { playReading } from "./play-story.ts";
import { readingOf } from "./reading.ts";
import { NO_REFERENCES, type References } from "./references.ts";
import { type AskResult, isPlayedOut } from "./result.ts";
import { rulingsOn } from "./rulings.ts";
import { Stage } from "./stage/stage.ts";
import { startingScenario } from "./starting-scenario.ts";

import { type Read, read } from "./story/read.ts";
import { OutOfTime, withinSeconds } from "./time-limit.ts";
import { describing, linesText, unsupportedLines, withoutUnreadLines, withStandIns } from "./unsupported.ts";

export const LONGEST_QUESTION = 2000;
/** This leaves time to start, and to look the rules up afterwards, within five seconds. */
const SECONDS = 4;

/** The cards of a question that is only their names. */
type Pair = readonly NamedCard[] | undefined;

export interface AskOptions {
  readonly references?: References;
  /** Plays an unsupported card without the lines that are not understood. */
  readonly skipUnsupported?: boolean;
  /** The time for reading and playing. */
  readonly seconds?: number;
  /** Hears of a fault in judgecall itself, which the answer only names. */
  onBug?(error: unknown): void;
}

function playedReply(question: string, words: Read, pair: Pair, cards: CardSource): Reply {
  const tried = pair && bearingReply(question, pair, cards);
  if (pair && tried)
    return renumbered(isPlayedOut(tried) ? tried : (byDeeds(question, pair, words, cards) ?? tried), cards);
  const { unread } = words;
  const readings = words.readings.filter(isPlausible);
  const quoted = unread.map(({ text }) => `“${text}”`).join(", ");
  if (readings.length === 0)
    return {
      status: "unread",
      unread,
      answer: quoted ? `These words were not understood: ${quoted}.` : "No question was found.",
    };
  const stage = new Stage(cards);
  const troubles: string[] = [];
  let isWithheld = false;
  const { isChat } = words;
  const replyWith = ({ story, played }: Told): Reply => {
    const trace = "impossible" in played ? played.impossible.trace : lastFinding(played)?.trace;
    if (trace) requireDrawsTold(trace, story);
    if ("conclusions" in played) for (const { finding } of played.conclusions) requireTheOneMeant(finding);

    return {
      ...renumbered(replyTo(stage, isChat ? inAnyGame(played, story) : played, question, words), cards),
      reading: trace ? readingOf(trace, story) : [],
    };
  };
  for (const sentences of readings) {
    try {
      const doubt = doubtAbout(sentences, words);
      if (doubt) return { status: "unread", answer: troubles[0] ?? doubt, isWithheld };
      const told = playReading(stage, sentences, words.players());
      // The playing that was cut short might have come out otherwise.
      if (stage.limitReached) break;
      // A "no" is not taken from a reading that was tried only because a likelier one could not be played.
      if (troubles.length > 0 && isChat && isDenial(told.played)) break;
      if (isChat) requireSound(stage, told, sentences, words);
      const reply = replyWith(told);
      if (isChat && reply.status === "answered") requireSidesTold(reply.because?.[0], words);
      if (isChat && reply.answer === "No.")
        throw new NotUnderstood("That does not happen in the game as it was read, but no reason for it was found.");
      return reply;
    } catch (error) {
      if (error instanceof Ambiguous) return { status: "unread", answer: error.message, isWithheld: true };
      if (!(error instanceof NotUnderstood)) throw error;
      isWithheld ||= !(error instanceof Misfit);
      troubles.push(error.message);
    }
  }
  const otherwise = isChat && !stage.limitReached ? playedOtherwise(stage, words) : undefined;
  const reply = otherwise && !stage.limitReached ? replyWith(otherwise) : undefined;
  if (reply && reply.answer !== "No.") return reply;
  return {
    status: "unread",
    answer: stage.limitReached ?? troubles[0] ?? "",
    isWithheld: isWithheld || stage.limitReached !== undefined,
  };
}

/** A chat whose sentences were read whole as a story that can't be played may be meant part by part. */
function orInParts(reply: Reply, question: string, words: Read, cards: CardSource): Reply {
  if (reply.status !== "unread" || reply.isWithheld || !words.isChat || words.unread.length > 0) return reply;
  const other = playedReply(question, read(question, cards, true), undefined, cards);
  return other.status === "answered" ? other : reply;
}

function replyAbout(
  question: string,
  words: Read,
  pair: Pair,
  cards: CardSource,
  { skipUnsupported }: AskOptions,
): Reply {
  const printed = (pair ?? words.cards).map((card) => card.printed);
  const unsupported = unsupportedLines(printed);
  if (unsupported.length === 0) return orInParts(playedReply(question, words, pair, cards), question, words, cards);
  const refused = printed.filter((card) => unsupported.some((line) => line.card === card.name));
  const standIns = refused.flatMap((card) => withoutUnreadLines(card) ?? []);
  const canSkip = standIns.length === refused.length;
  const lines = linesText(unsupported);
  if (!skipUnsupported || !canSkip)
    return {
      status: "unsupported",
      answer: `The engine does not understand ${lines}, so the question was not played.`,
      unsupported,
      canSkip,
    };
  const others = withStandIns(cards, standIns);
  const standInPair = pair?.map(({ name, printed: own }) => ({ name, printed: others.find(own.name) ?? own }));
  const reply = playedReply(question, read(question, others), standInPair, others);
  const note = `This leaves out ${lines}, which the engine does not understand.`;
  return isPlayedOut(reply)
    ? {
        ...reply,
        answer: `${reply.answer} ${note}`,
        assumed: [note, ...(reply.assumed ?? [])],
        scenario: reply.scenario && describing(reply.scenario, standIns),
        unsupported,
      }
    : { ...reply, unsupported };
}

/** A limit or a bug is never an answer. Damaged data is the user's to mend, and would fail any question. */
function orUnread(options: AskOptions, work: () => Reply): Reply {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError) throw error;
    if (
      [OutOfTime, LimitReached, CouldNotTell, NotUnderstood].some((kind) => error instanceof kind) &&
      error instanceof Error
    )
      return { status: "unread", answer: error.message, isWithheld: true };
    options.onBug?.(error);
    const cause = error instanceof Error ? error.message : String(error);
    return {
      status: "unread",
      answer: `There is no answer, because of a bug in judgecall: ${cause}`,
      isWithheld: true,
    };
  }
}

/**
 * With no card in it, a story with named players, numbers or sentences of its own is played like any other. The rest is
 * too wide for one game of plain cards to settle, and its playing counts only if the search finds its rule too.
 */
function generalReply(question: string, words: Read, play: () => Reply, references: References): Reply {
  const [sentences = []] = words.readings;
  const namesPlayer = words.mentions.some(({ player }) => player);
  const isStory =
    sentences.some(({ statements }) => statements.length > 0) || contains(sentences, ({ kind }) => kind === "as");
  const played = play();
  const matches = rulesMatching(question, references);
  const deciding = played.because?.[0]?.rules ?? [];
  const isAmongFirst = (count: number): boolean =>
    matches.slice(0, count).some(({ number }) => deciding.includes(number));
  // A plain card has no abilities of its own to ask about.
  const isSized = /\d\/\d/.test(question) && !/abilit|trigger|etb/i.test(question);
  const isConcrete = isSized || (/\d|[.!] /.test(question) && (played.because ?? []).length > 0);

  // "In a Commander game, what life total do players start with?" leaves nothing else open.
  const isOfFormat = sentences.every(
    ({ statements, question: asked }) =>
      asked?.kind === "aspects" &&
      asked.aspects.every(({ isOfPlayers }) => isOfPlayers) &&
      statements.every(({ verb }) => verb.name.startsWith("play ")),
  );
  const isSound = isStory
    ? isConcrete || isOfFormat || isAmongFirst(1)
    : sentences.every((each) => each.question?.kind === "can") && isAmongFirst(3);
  // "What does regenerate do?" is asked of the word, and not of the card that has it for a name.
  const isOfKeyword =
    words.mentions.length === 1 && words.cards.length === 0 && /^\W*what (does|do|is) /i.test(question);
  // The words were read as a card after all, or as a sort of card whose text the answer states.
  const hasCard =
    contains(sentences, ({ printed }) => printed !== undefined) &&
    played.status !== "impossible" &&
    (isStory || !namesRulesTerm(question, words, references));
  if (
    (namesPlayer || (isPlayedOut(played) && hasCard) || (isPlayedOut(played) && isSound)) &&
    !policyNote(question, words) &&
    !isOfKeyword
  )
    return { ...played, matches };
  return (
    referenceReply(question, words, references) ??
    (isPlayedOut(played) ? { status: "unread", answer: "No rule matches." } : played)
  );
}

/** What can still be given for a question about cards that was not played. */
function withHelp(reply: Reply, question: string, words: Read, references: References): Reply {
  const policy = policyNote(question, words);
  const help = { matches: rulesForCards(question, words, references), scenario: startingScenario(question, words) };
  return policy ? { ...help, status: "reference", answer: policy } : { ...reply, ...help };
}

function replyFor(question: string, cards: CardSource, options: AskOptions): Reply {
  const { references = NO_REFERENCES } = options;
  const words = read(question, cards);
  const pair = namesAlone(question, words);
  const replyAs = (text: string, own: Read, ownPair: Pair): Reply =>
    orUnread(options, () => replyAbout(text, own, ownPair, cards, options));
  const reworded = (text: string): Reply => {
    const own = read(text, cards);
    return replyAs(text, own, pair && namesAlone(text, own));
  };
  const play = (): Reply => despiteGuesses(question, words, replyAs(question, words, pair), reworded);
  const namesNoCard = isGeneral(question, words, references);
  const reply = namesNoCard ? generalReply(question, words, play, references) : play();
  if (namesNoCard && !isPlayedOut(reply)) return reply;
  const named = (pair ?? words.cards).map(({ printed }) => printed);
  const point = isPlayedOut(reply) ? `${question} ${reply.answer}` : question;
  return {
    ...(isPlayedOut(reply) ? reply : withHelp(reply, question, words, references)),
    cards: named.map(({ name }) => name),
    rulings: rulingsOn(point, named, references),
  };
}

export function resultOf(question: string, { isWithheld: _isWithheld, ...reply }: Reply): AskResult {
  const { status, answer } = reply;
  const blank = { verdict: null, because: [], reading: [], assumed: [], rulings: [], matches: [], scenario: null };
  const details = { cards: [], outcomes: [], unread: [], unsupported: [], canSkip: false, events: [] };
  return Object.assign({ question, status, answer, ...blank, ...details }, reply);
}

/** Any text gets a result. Only damaged data throws. */
export function ask(question: string, cards: CardSource, options: AskOptions = {}): AskResult {
  if (question.length > LONGEST_QUESTION)
    return resultOf(`${question.slice(0, LONGEST_QUESTION)}…`, {
      status: "unread",
      answer: `A question may have at most ${LONGEST_QUESTION} characters.`,
    });
  if (!/[\p{L}\d]/u.test(question)) return resultOf(question, { status: "unread", answer: "No question was found." });
  const reply = withinSeconds(options.seconds ?? SECONDS, () =>
    orUnread(options, () => replyFor(question, cards, options)),
  );
  const mayLackCard = reply.status === "unread" && (reply.unread ?? reply.cards) && cards.howToGetMore !== undefined;
  return resultOf(question, mayLackCard ? { ...reply, answer: `${reply.answer} ${cards.howToGetMore}` } : reply);
}
