/** A sentence that can't be read whole is cut into parts, so that every way to ask goes with every way to tell. */

import type { Token } from "../../oracle/tokens.ts";
import { withTimes } from "../grammar/questions.ts";
import type { Clause, Sentence } from "../meaning.ts";
import { abilitiesIn, hasKind } from "../pairs/traits.ts";
import { isState } from "../verb.ts";
import { TAGS } from "../words/idle.ts";
import { TOPIC } from "./having.ts";
import { isPlausible } from "./plausible.ts";
import { I, OPPONENT, sideOf } from "./retell/nouns-in.ts";

type Words = readonly Token[];
/** The likeliest readings of some words, as a sentence of their own. */
type Reader = (tokens: Words, isAsked: boolean) => readonly (readonly Sentence[])[];

/** How a part is joined to the one before it. */
type Joint = "start" | "comma" | "and" | "if" | "after" | "with" | "question";

interface Cut {
  readonly joint: Joint;
  /** Where the part before it ends, and where its own words begin. */
  readonly at: number;
  readonly from: number;
}

const MOST_CUTS = 9;
const JOINTS: readonly (readonly [words: string, Joint])[] = [
  ...[
    "even if",
    "even though",
    "even when",
    "even",
    "and if",
    "but if",
    "so if",
    "if",
    "when",
    "whenever",
    "while",
    "assuming",
    "since",
    "because",
    "cause",
  ].map((words) => [words, "if"] as const),
  ...["after", "once"].map((words) => [words, "after"] as const),
  ...["even with", "with"].map((words) => [words, "with"] as const),
  ...["and then", "and", "but", "so", "then"].map((words) => [words, "and"] as const),
];
const ASKING = /^(do|does|did|can|could|will|would|is|are|am|what|how|who|which|where|when|whose)$/;
const PERSON = /^(i|me|my|we|they|them|their|he|she|his|her|opponent)$/;
/** After "with", these show that it tells how things stand, and not what something is done with. */
const STANDING = /^(out|left|hand|graveyards?|yards?|library|deck|board|battlefield|side|devotion|life|open|floating)$/;

/** "… gets me what", "… makes how many" */
const asksInPlace = (tokens: Words): boolean =>
  /^(make|get|give|deal)s? (me )?(what|how much|how many)$/.test(tokens.map(({ word }) => word).join(" "));

function cutsIn(tokens: Words): Cut[] {
  let next = 0;
  return tokens.flatMap(({ word, followsComma }, at): Cut[] => {
    const [words, joint] =
      JOINTS.find(([each]) => each.split(" ").every((one, step) => tokens[at + step]?.word === one)) ?? [];
    if (at < next) return [];
    next = at + (words?.split(" ").length ?? 0);
    const bare: Joint | undefined =
      at === 0
        ? "start"
        : followsComma
          ? "comma"
          : (ASKING.test(word) && word !== "when") || asksInPlace(tokens.slice(at))
            ? "question"
            : undefined;
    return [...(bare ? [{ joint: bare, at, from: at }] : []), ...(joint ? [{ joint, at, from: next }] : [])];
  });
}

const before = (words: string, tokens: Words): Words => [
  ...words.split(" ").map((word) => ({ word, text: word, at: tokens[0]?.at ?? 0, end: tokens[0]?.at ?? 0 })),
  ...tokens,
];
const isQuestion = (sentences: readonly Sentence[]): boolean => sentences.some(({ question }) => question);
const toldIn = (sentences: readonly Sentence[]): Clause[] => sentences.flatMap(({ statements }) => statements);

class Segmenter {
  readonly #tokens: Words;
  readonly #cuts: readonly Cut[];
  readonly #read: Reader;
  readonly #isChatter: (tokens: Words) => boolean;
  readonly #isAsked: boolean;
  readonly #known = new Map<string, readonly Sentence[] | undefined>();

  constructor(tokens: Words, isAsked: boolean, read: Reader, isChatter: (tokens: Words) => boolean) {
    this.#tokens = tokens;
    this.#cuts = cutsIn(tokens);
    this.#read = read;
    this.#isChatter = isChatter;
    this.#isAsked = isAsked;
  }

  #reading(tokens: Words, isAsked: boolean): readonly Sentence[] | undefined {
    const key = `${isAsked} ${tokens.map(({ at, word }) => `${at}${word}`)}`;
    if (!this.#known.has(key)) this.#known.set(key, this.#read(tokens, isAsked).find(isPlausible));
    return this.#known.get(key);
  }

  #told(tokens: Words): Clause[] | undefined {
    const reading = this.#reading(tokens, false);
    return reading && !isQuestion(reading) ? toldIn(reading) : undefined;
  }

  /** "With five cards in hand" and "no other creatures" are said of the asker, unless another player may be meant. */
  #had(tokens: Words): Clause[] | undefined {
    const isOfOthers = ({ word, mention }: Token): boolean =>
      /^(they|them|he|him|opponent)$/.test(word) ||
      abilitiesIn(mention?.card).some((each) => each.kind !== "static" && hasKind(each, "opponent", "player"));
    const isOpen =
      tokens[0]?.word !== "no" && !tokens.some(({ word }) => word === "my") && this.#tokens.some(isOfOthers);
    const told =
      isOpen || tokens.some(({ mention }) => mention && !mention.isDoubtful)
        ? this.#told(tokens)
        : (this.#told(before("i have", tokens)) ?? this.#told(before("there are", tokens)));
    return told?.every(({ verb }) => isState(verb) && verb !== TOPIC) ? told : undefined;
  }

  #statements({ joint }: Cut, tokens: Words, sofar: readonly Sentence[]): Clause[] | undefined {
    if (joint === "with") return tokens.some(({ word }) => STANDING.test(word)) ? this.#had(tokens) : undefined;
    const told = this.#told(tokens) ?? (tokens[0]?.word === "no" && joint !== "and" ? this.#had(tokens) : undefined);
    const [[first] = [], last] = [told, toldIn(sofar).at(-1)];
    // A part that names no player would be taken for the asker's, where it goes on with what another has or does.
    const isGuessed = !tokens.some(({ word }) => PERSON.test(word)) && (!first?.subject || sideOf(first.subject) === I);
    const isAdrift =
      isGuessed &&
      last !== undefined &&
      (joint === "and" || sideOf(last.subject) === OPPONENT) &&
      tokens[0]?.word !== "no";
    return isAdrift || (joint !== "start" && told?.some(({ verb }) => verb === TOPIC)) ? undefined : told;
  }

  /** The sentences so far with that part, if it can be read and can go with them. */
  #joined(
    sofar: readonly Sentence[],
    cut: Cut,
    tokens: Words,
    isLast: boolean,
    isSupposing: boolean,
  ): readonly Sentence[] | undefined {
    const { joint } = cut;
    const last = sofar.at(-1);
    const isTail = joint === "if" || joint === "after" || joint === "with";
    if (joint !== "with" && joint !== "question" && this.#isChatter(tokens)) return sofar;
    const mayAsk =
      !isTail &&
      (ASKING.test(tokens[0]?.word ?? "") || (this.#isAsked && isLast && !isQuestion(sofar) && joint !== "and"));
    // "It dies right, …" asks with a tag.
    const isTagged = !isTail && !isLast && TAGS.some(([word, more]) => !more && word === tokens.at(-1)?.word);
    const asked =
      mayAsk || isTagged || asksInPlace(tokens)
        ? this.#reading(isTagged ? tokens.slice(0, -1) : tokens, true)
        : undefined;
    if (asked && isQuestion(asked)) return isQuestion(sofar) && joint === "question" ? undefined : [...sofar, ...asked];
    const told = joint === "question" ? undefined : this.#statements(cut, tokens, sofar);
    const [only, second] = told ?? [];
    if (!told || !only) return undefined;
    if (!isQuestion(sofar)) {
      // Within what is told, "if" and "after" would change the order of events.
      const isInOrder =
        !isTail || sofar.length === 0 || joint === "with" || (joint === "if" && this.#tokens[cut.at]?.followsComma);
      return isInOrder ? [...sofar, { statements: told }] : undefined;
    }
    const times = [{ kind: joint === "after" ? "after" : "as", clause: only } as const];
    const timed = isTail && isLast && !second && last?.question && withTimes(last.question, times);
    if (timed) return sofar.with(-1, { ...last, question: timed });
    // After a question, "and" goes on with what is asked, unless something is being supposed.
    const isTold = isTail || isSupposing || (joint === "comma" && told.every(({ verb }) => isState(verb)));
    return isTold ? [...sofar, { statements: told }] : undefined;
  }

  /** The longest parts first. */
  from(at: number, sofar: readonly Sentence[], isSupposing: boolean): readonly Sentence[] | undefined {
    const { length } = this.#tokens;
    if (at === length) return !this.#isAsked || isQuestion(sofar) ? sofar : undefined;
    if (this.#cuts.length > MOST_CUTS) return undefined;
    for (const cut of this.#cuts.filter((each) => each.at === at))
      for (const end of new Set(
        [length, ...this.#cuts.map((each) => each.at).toReversed()].filter((each) => each > cut.from),
      )) {
        const [first, ...rest] = this.#tokens.slice(cut.from, end);
        const next =
          first &&
          this.#joined(sofar, cut, [{ ...first, followsComma: undefined }, ...rest], end === length, isSupposing);
        const whole = next && this.from(end, next, isSupposing || cut.joint === "if" || cut.joint === "after");
        if (whole) return whole;
      }
    return undefined;
  }
}

/** None at all, where the sentence is only chatter. Undefined if it can't be read in this way either. */
export function inSegments(
  tokens: Words,
  isAsked: boolean,
  read: Reader,
  isChatter: (tokens: Words) => boolean,
): readonly Sentence[] | undefined {
  return new Segmenter(tokens, isAsked, read, isChatter).from(0, [], false);
}
