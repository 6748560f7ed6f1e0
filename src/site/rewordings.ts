/**
 * Other wordings of a question, in each of which one thing that the answer took for granted is said to be otherwise.
 * They are only proposals: `isBorneOut` judges each by its own answer.
 */
import { type AskResult, isPlayedOut } from "../ask/result.ts";
import { withoutRebalanced } from "../cards/rebalanced.ts";
import { nameWords } from "./pieces.ts";

export interface Rewording {
  /** The sentence of the answer's `reading` or `assumed` that it changes. */
  readonly line: string;
  readonly label: string;
  readonly question: string;
}

type Proposal = Omit<Rewording, "line">;
/** The names that have a word like one of these, the most played first. */
type NamesLike = (words: string) => readonly string[];
type Proposer = (parts: readonly string[], answer: AskResult, namesLike: NamesLike) => Proposal[];

const MOST_CARDS = 3;
const SIZES = ["1/1", "4/4"];
const GUESS = /^“(.+)” is (.+)\.$/;
const TURN_TOLD = /^It is (?:my|my opponent's|\S+'s) turn\. /;

/** A player as the asker would speak of them. */
interface Speaking {
  readonly subject: string;
  readonly object: string;
  readonly possessive: string;
}

const ASKER: Speaking = { subject: "I", object: "me", possessive: "my" };
const OPPONENT: Speaking = { subject: "My opponent", object: "my opponent", possessive: "my opponent's" };

function speakingOf(player: string): Speaking {
  if (/^(Player|[Yy]ou(rs?|rself)?)$/.test(player)) return ASKER;
  if (/^(Opponent|[Yy]our opponent)$/.test(player)) return OPPONENT;
  return { subject: player, object: player, possessive: `${player}'s` };
}

function othersThan(player: string, { reading }: AskResult): Speaking[] {
  const named = reading.flatMap((line) => /^(?:In )?(\p{Lu}\S*)(?: has |'s turn)/u.exec(line)?.[1] ?? []);
  const seated = named.some((name) => name === "Player" || name === "Opponent") ? ["Player", "Opponent"] : [];
  return [...new Set([...named, ...seated])]
    .map(speakingOf)
    .filter((each) => each.subject !== speakingOf(player).subject);
}

const verbFor = (who: Speaking, verb: string): string => `${who.subject} ${verb}${who === ASKER ? "" : "s"}`;
const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const wordPattern = (words: string, flags: string): RegExp =>
  new RegExp(`(?<![\\p{L}\\d])${words.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")}(?![\\p{L}\\d])`, `u${flags}`);

/** With one more sentence of the story, before that which asks. */
function alsoTold(question: string, told: string): string {
  const last = /(?<=[.!] )[^.!]+[.!]?$/.exec(question)?.index;
  return last === undefined ? `${told} ${question}` : `${question.slice(0, last)}${told} ${question.slice(last)}`;
}

const otherCards: Proposer = ([written = "", guessed], { question }, namesLike) => {
  const words = nameWords(written).join(" ");
  // Nobody calls a legend by a word of its title.
  const goesBy = (name: string): boolean => ` ${nameWords(name.split(",")[0] ?? "").join(" ")} `.includes(` ${words} `);
  return withoutRebalanced(namesLike(written), written)
    .filter((name) => name !== guessed && goesBy(name))
    .slice(0, MOST_CARDS)
    .map((name) => ({ label: name, question: question.replace(wordPattern(written, ""), () => name) }));
};

const otherSizes: Proposer = ([noun = "", size = ""], { question }) => {
  const place = [noun, `${noun}s`].map((each) => wordPattern(each, "i").exec(question)?.index).find(Boolean);
  if (place === undefined || question.includes(size)) return [];
  const before = question.slice(0, place).replace(/\b(a)n $/i, "$1 ");
  return SIZES.map((label) => ({ label, question: `${before}${label} ${question.slice(place)}` }));
};

const otherTurns: Proposer = ([player = ""], answer) =>
  othersThan(player.replace(/'s$/, ""), answer).map(({ possessive }) => ({
    label: `In ${possessive} turn`,
    question: `It is ${possessive} turn. ${answer.question.replace(TURN_TOLD, "")}`,
  }));

const otherControllers: Proposer = ([card, player = ""], answer) =>
  othersThan(player.replace(/'s$/, ""), answer).map((who) => ({
    label: `${verbFor(who, "control")} it`,
    question: `${verbFor(who, "control")} ${card}. ${answer.question}`,
  }));

const otherTargets: Proposer = ([target = "", source], answer) =>
  othersThan(target, answer).map(({ object }) => ({
    label: `It targets ${object}`,
    question: alsoTold(answer.question, `${capitalised(source ?? "")} targets ${object}.`),
  }));

const otherChoice: Proposer = ([player = "", not, deed], { question }) => {
  const chooses = `${verbFor(speakingOf(player), "choose")} ${not ? "" : "not "}to`;
  return [{ label: chooses, question: alsoTold(question, `${chooses} ${deed}.`) }];
};

const PROPOSERS: readonly (readonly [RegExp, Proposer])[] = [
  [GUESS, otherCards],
  [/^The (\w+).* is a (\d+\/\d+) with no other abilities\.$/, otherSizes],
  [/^In (\S+) turn, /, otherTurns],
  [/^It is (.+) turn\.$/, otherTurns],
  [/^([^“]+) is (yours|(?:your opponent|\S+)'s)\.$/, otherControllers],
  [/ chooses? (.+) \(the target of (.+)\)\.$/, otherTargets],
  [/^(.+?) chooses? (not )?to (.+) for .+\.$/, otherChoice],
];

/** The words that an assumption guesses at, if it is a guess. */
export const wordsGuessedIn = (line: string): string | undefined => GUESS.exec(line)?.[1];

export function rewordingsOf(answer: AskResult, namesLike: NamesLike): Rewording[] {
  return [...answer.assumed, ...answer.reading].flatMap((line) =>
    PROPOSERS.flatMap(([pattern, propose]) => {
      const parts = pattern.exec(line)?.slice(1);
      return parts ? propose(parts, answer, namesLike).map((proposal) => ({ line, ...proposal })) : [];
    }),
  );
}

/** Whether the reworded question was played, and no longer rests on what it was to change. */
export function isBorneOut({ line }: Rewording, other: AskResult): boolean {
  const turn = /^In \S+ turn, /.exec(line)?.[0];
  return isPlayedOut(other) && ![...other.assumed, ...other.reading].some((each) => each.startsWith(turn ?? line));
}
