/** Completes the card's name that is being typed at the end of a longer text. */
import { withoutRebalanced } from "../cards/rebalanced.ts";
import { pieceToComplete } from "./complete.ts";
import { nameWords } from "./pieces.ts";

export interface Completion {
  readonly name: string;
  /** Where the words start that the name stands for. */
  readonly at: number;
}

const MOST_WORDS = 5;
const FEWEST_LETTERS = 3;
const MOST_OFFERED = 5;

const SMALL_WORDS = "a an and at for i in is it my of on the to with".split(" ");
/** Questions are made of these. Without a capital, the start of one is not taken for the start of a name. */
const TABLE_WORDS =
  `ability activates after already also another any are artifacts attacking attacks battlefield becomes
  before blocked blocking blocks both but cannot cant cards casting casts combat commander controls copy countered counters
  creatures damage deals destroyed did dies discards does doesnt draws during each enchantment end enters equipped exiled
  first flying from gains gets goes graveyard hand happens has have how instant into its lands legal library life loses
  mana many much not onto opponents other own pays permanents players plays power puts resolves responds response
  sacrifices sorcery spells stack step still strike takes tapped taps targeting targets that their them then there they this
  three times tokens toughness trample triggers turn two untaps upkeep uses was what when where which while who why will
  without works would you your`.split(/\s+/);

/** The last words of `text`, from each of them on, the longest first. */
function endingsOf(text: string): { readonly at: number; readonly words: string[] }[] {
  const clause = /[^.?!+[\]]*$/.exec(text)?.index ?? 0;
  return [...text.slice(clause).matchAll(/[\p{L}\d]\S*/gu)].slice(-MOST_WORDS).flatMap(({ 0: word, index }) => {
    const at = clause + index;
    const words = nameWords(text.slice(at));
    const [first = ""] = words;
    // The capital that starts a sentence says nothing.
    const isMarked = text[at - 1] === "[" || (/^\p{Lu}/u.test(word) && !/(^|[.?!])\s*$/.test(text.slice(0, at)));
    const isUsual = words.length > 1 ? SMALL_WORDS.includes(first) : isStartOfUsualWord(first);
    return words.join("").length >= FEWEST_LETTERS && (isMarked || !isUsual) ? { at, words } : [];
  });
}

function isStartOfUsualWord(letters: string): boolean {
  return [...SMALL_WORDS, ...TABLE_WORDS].some((word) => word.startsWith(letters));
}

/** The piece that holds every completion of the end of `text`. Nothing if there is nothing to complete. */
export function pieceToCompleteEnd(text: string): string | undefined {
  const [longest] = /[\p{L}\d]$/u.test(text) ? endingsOf(text) : [];
  return longest && pieceToComplete(longest.words.toReversed().join(" "));
}

/** The names that start with its last words, and then those that have its last word further on. */
export function completeEnd(text: string, names: readonly string[]): Completion[] {
  const endings = pieceToCompleteEnd(text) ? endingsOf(text) : [];
  if (endings.length === 0) return [];
  const spelt = withoutRebalanced(names, "").map((name) => ({ name, whole: nameWords(name).join(" ") }));
  const offered = new Map<string, Completion>();
  for (const { at, words } of endings) {
    const start = words.join(" ");
    // Once two words fit a name, the last of them alone is not what is being typed.
    if (words.length === 1 && offered.size > 0) break;
    const sought = words.length === 1 ? ` ${start}` : undefined;
    for (const { name, whole } of spelt) {
      const fits = whole.startsWith(start) || (sought !== undefined && whole.includes(sought));
      if (fits && !offered.has(name)) offered.set(name, { name, at });
    }
  }
  const all = [...offered.values()];
  const isTyped = ({ name, at }: Completion): boolean => text.slice(at) === name;
  return all.length === 1 && all.some(isTyped) ? [] : all.slice(0, MOST_OFFERED);
}
