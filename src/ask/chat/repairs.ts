/** A chat drops small words that say nothing by themselves. Where a sentence is not read, each is tried where it may be missing. */

import type { Token } from "../../oracle/tokens.ts";
import { REPORTING } from "../words/idle.ts";
import { APART } from "./set-apart.ts";

/** How many words before the one at which reading stopped a word may be missing. */
const REACH = 3;
const STARTS_QUESTION =
  /^(do|does|did|can|could|will|would|is|are|am|what|how|who|which|where|when|if|so|and|but|then|i|they|he|she)$/;
const SUPPOSING = /^(if|when|even|while|after|before|with|during|on|in|under)$/;
/** These add only emphasis. */
const EMPHASIS = ["even", "like", "too", "as well", "anyway", "then", "ever", "automatically", "kinda"].map((words) =>
  words.split(" "),
);

function inserted(tokens: readonly Token[], at: number, word: string): Token[] {
  const next = tokens[at];
  if (!next) return [...tokens];
  const added = { word, text: word, at: next.at, end: next.at, followsComma: next.followsComma };
  return tokens.toSpliced(at, 1, added, { ...next, followsComma: undefined });
}

/** "It stops Bolt, right?" and "he says it stops Bolt, is he right?" ask what "does it stop Bolt?" does. */
function* asQuestions(tokens: readonly Token[]): Generator<Token[]> {
  if (tokens.some(({ word }) => word === "not")) return;
  const report = tokens.findIndex(({ word }) => REPORTING.includes(word));
  const echo = tokens.findLastIndex(
    ({ word }, at) => word === "is" && at === tokens.length - 2 && /^(he|she|that)$/.test(tokens[at + 1]?.word ?? ""),
  );
  if (report > 0 && report <= 2) return yield inserted(tokens.slice(report + 1, echo < 0 ? undefined : echo), 0, "do");
  const last = Math.max(
    0,
    tokens.findLastIndex(({ followsComma }) => followsComma),
  );
  const at = tokens[last]?.word === "so" ? last + 1 : last;
  if (!STARTS_QUESTION.test(tokens[at]?.word ?? "")) yield inserted(tokens, at, "do");
}

/** `stop` is the index at which reading stopped. */
export function* repairsOf(tokens: readonly Token[], stop: number, isAsked: boolean): Generator<Token[]> {
  if (isAsked) yield* asQuestions(tokens);
  for (const [at, token] of tokens.entries()) {
    const words = EMPHASIS.find((each) => each.every((word, step) => tokens[at + step]?.word === word));
    const next = words && tokens[at + words.length];
    // "Even if", "like 2" and "like Ornithopter" do say something.
    const isTelling = next && /^(if|though|with|\d+|a|one|two|three|§name)$/.test(next.word) && !token.followsComma;
    if (words && !isTelling && !(token.word === "like" && next?.mention))
      yield tokens.toSpliced(
        at,
        words.length + Number(Boolean(next)),
        ...(next ? [{ ...next, followsComma: token.followsComma ?? next.followsComma }] : []),
      );
  }
  for (const [at, { word }] of tokens.entries())
    if (at > 1 && SUPPOSING.test(word))
      yield tokens.toSpliced(at, 0, { word: APART, text: APART, at: tokens[at]?.at ?? 0, end: tokens[at]?.at ?? 0 });
  // Many wordings are read only of a card that is named: "put it on a token", "sac it to him".
  const cards = tokens.filter(({ mention }) => mention?.card && !mention.isDoubtful);
  const [card] = new Set(cards.map(({ mention }) => mention?.card?.printed)).size === 1 ? cards : [];
  for (const [at, token] of tokens.entries())
    if (
      card &&
      token.word === "it" &&
      token.at > card.at &&
      at > stop - 2 * REACH &&
      /^(put|equip|attach|use|cast|play|crack|sac|sacrifice)$/.test(tokens[at - 1]?.word ?? "")
    )
      yield tokens.with(at, { ...card, at: token.at, end: token.end, followsComma: token.followsComma });
  const near = [...tokens.keys()].filter((at) => at <= stop && at > stop - REACH);
  const openings = [...tokens.keys()].filter((at) => at <= stop && (at === 0 || tokens[at]?.followsComma));
  for (const at of new Set([...near.toReversed(), ...openings])) {
    const { word = "", mention } = tokens[at] ?? {};
    if (mention || /^(the|a|my|their|it|i)$/.test(word)) continue;
    yield inserted(tokens, at, /^(trigger|etb|ability|token|stack)$/.test(word) ? "the" : "a");
    if (/^(in|on|at|tapped|untapped|attacking|blocking|summoning|\w+ed)$/.test(word) && at > 0)
      yield inserted(tokens, at, "be");
  }
}
