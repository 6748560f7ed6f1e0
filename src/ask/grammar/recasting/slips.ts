/** One slip of the pen in a sentence: a word that is a letter away from another, a small word that is missing, or one too many. */

import { distance } from "fastest-levenshtein";
import { UNKNOWN } from "../../words/lex.ts";
import { added, type Run, wordAt } from "./runs.ts";

/** Common words of questions. None of them denies or counts, so no slip turns a question into its opposite. */
const COMMON =
  `a the their they them then than there that this it its is in if of on or and an as at to too from for with
  hand land card cards cast casts has have had does do will when what where which who how can be been turn step trigger
  triggers ability control controls target targets targeting attack attacks block blocks damage life lose gain draw deal
  dealt die dies exile token tokens counter counters copy spell creature mana pay tap tapped play plays after before
  affect effect happen happens resolve resolves battlefield graveyard library enter enters activate activates
  sacrifice many much power toughness whose put get`.split(/\s+/);
/** Words that the grammar knows, and that are often typed for one another. */
const CONFUSED = [
  "from form",
  "their there",
  "then than",
  "to too",
  "and an a",
  "hand had",
  "of off",
  "affect effect",
  "if is",
  "as has",
].map((words) => words.split(" "));
const SMALL = ["a", "the", "to", "of", "be"];
const TELLING = /^(not?|nor|non\w*|un\w+)$/;
/** How far from the word at which reading stopped the slip may be. */
const REACH = 2;

function isSlipFor(written: string, word: string): boolean {
  const letters = (text: string): string => [...text].sort().join("");
  const isSwapped = written.length > 2 && distance(written, word) === 2 && letters(written) === letters(word);
  return distance(written, word) <= (written.length >= 8 ? 2 : 1) || isSwapped;
}

/** `stop` is the index at which reading stopped. */
export function* withoutSlip(run: Run, stop: number, text: string): Generator<Run> {
  const near = [...run.keys()]
    .filter((at) => Math.abs(at - stop) <= REACH)
    .sort((a, b) => Math.abs(a - stop) - Math.abs(b - stop));
  const replaced = (at: number, count: number, word: string): Run =>
    run.toSpliced(
      at,
      count,
      ...added(word, run.slice(at)).map((token) => ({ ...token, followsComma: run[at]?.followsComma })),
    );
  for (const at of near) {
    const { word, at: from, end } = run[at] ?? { word: "", at: 0, end: 0 };
    const written = text.slice(from, end).toLowerCase();
    // "It's ability", "control's".
    if (word === "'s" && !run[at - 1]?.mention)
      yield wordAt(run, at - 1) === "it" ? replaced(at - 1, 2, "its") : run.toSpliced(at, 1);
    const isMisspelt = word === UNKNOWN && !TELLING.test(written);
    const others = isMisspelt
      ? COMMON.filter((each) => isSlipFor(written, each))
      : CONFUSED.find((set) => set.includes(written));
    for (const other of others ?? []) if (other !== written) yield replaced(at, 1, other);
  }
  for (const at of near)
    if (
      (/^(to|of|is|be|on)$/.test(wordAt(run, at)) || (wordAt(run, at) === "and" && wordAt(run, at - 1) === "and")) &&
      at > 0 &&
      // "Instead of attacking" is the opposite of "instead, attacking".
      wordAt(run, at - 1) !== "instead"
    )
      yield run.toSpliced(at, 1);
  for (const at of near.filter((each) => each > 0 && each <= stop))
    for (const word of SMALL) yield replaced(at, 0, word);
  // "Hill Giants ability", "Adas turn".
  for (const at of near) if (run[at - 1]?.mention && !run[at]?.mention) yield replaced(at, 0, "'s");
}
