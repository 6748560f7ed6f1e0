import type { PrintedCard, PrintedFace } from "../../src/cards/printed.ts";
import { compileCard } from "../../src/compile/compile.ts";
import { plainText } from "../../src/oracle/tokens.ts";
import { canonical } from "../../src/oracle/tree.ts";

const WORD = /[\p{L}\d{}/+'-]+/gu;

function meaningOf({ name, type_line, mana_cost }: PrintedFace, text: string) {
  const result = compileCard({ name, type_line, mana_cost, oracle_text: text });
  return result.ok ? canonical(result.card.faces[0].abilities) : undefined;
}

const isInName = ({ name }: PrintedFace, word: string): boolean =>
  !/^[a-z]+$/.test(word) && name.split(/[ ,]+/).some((part) => word === part || word === `${part}'s`);
/** A legendary card may shorten its own name (201.5c). */
const mayBeLeftOut = (face: PrintedFace, word: string): boolean =>
  /Legendary|Planeswalker/.test(face.type_line ?? "") && isInName(face, word);

/** The share of all the words of these cards that are never deleted. */
export function excusedShare(cards: Iterable<PrintedCard>, isExcused: (marked: string) => boolean): number {
  let [all, excused] = [0, 0];
  for (const face of [...cards].flatMap((card) => card.card_faces ?? [card])) {
    for (const line of plainText(face.oracle_text ?? "").split("\n")) {
      for (const { 0: word, index } of line.matchAll(WORD)) {
        all++;
        if (mayBeLeftOut(face, word) || isExcused(`${line.slice(0, index)}⟦${word}⟧${line.slice(index + word.length)}`))
          excused++;
      }
    }
  }
  return excused / all;
}

/**
 * Deletes each word of each supported card in turn, and returns those that left the IR as it was, as "before ⟦word⟧
 * after". A word with the same `neighbours` on either side is tried only on the first card that has it.
 */
export function wordsWithoutEffect(
  cards: Iterable<PrintedCard>,
  isExcused: (marked: string) => boolean,
  neighbours = 2,
): string[] {
  const found: string[] = [];
  const tried = new Set<string>();
  for (const card of cards) {
    for (const face of card.card_faces ?? [card]) {
      const whole = plainText(face.oracle_text ?? "");
      for (const line of whole.split("\n")) {
        const words = [...line.matchAll(WORD)];
        const shapes = words.map(([word]) => (isInName(face, word) ? "~" : word.replace(/(\d+|\{[^}]*\})+/g, "N")));
        const fresh = words.flatMap(({ 0: word, index }, at) => {
          const setting =
            shapes.slice(Math.max(0, at - neighbours), at + neighbours + 1).join(" ") + Math.min(at, neighbours);
          const [before, after] = [line.slice(0, index), line.slice(index + word.length)];
          const marked = `${before}⟦${word}⟧${after}`;
          return mayBeLeftOut(face, word) || tried.has(setting) || isExcused(marked)
            ? []
            : [{ setting, marked, mutant: before + after }];
        });
        if (fresh.length === 0) continue;
        // A line is tried by itself where it can stand alone, which is much faster.
        const alone = meaningOf(face, line);
        const meaning = alone ?? meaningOf(face, whole);
        if (meaning === undefined) continue;
        for (const { setting, marked, mutant } of fresh) {
          tried.add(setting);
          const isSame = meaningOf(face, alone ? mutant : whole.replace(line, () => mutant)) === meaning;
          if (isSame && compileCard(card).ok) found.push(`${marked} (${card.name})`);
        }
      }
    }
  }
  return found;
}
