/** What is said of a card that the engine can't read, and how to go on without the lines at fault. */
import type { CardSource, PrintedCard, PrintedFace } from "../cards/printed.ts";
import { compileCard, type Refusal } from "../compile/compile.ts";
import { listed } from "../engine/characteristics/words/names.ts";
import { plainText } from "../oracle/tokens.ts";
import { customCard } from "../scenario/read/custom-card.ts";
import { customValue, listIn, readWritten, writeAnew } from "../scenario/write/written.ts";
import type { UnsupportedLine } from "./result.ts";

function refusalsOf(card: PrintedCard): readonly Refusal[] {
  const compiled = compileCard(card);
  return compiled.ok ? [] : compiled.refusals;
}

export function unsupportedLines(cards: readonly PrintedCard[]): UnsupportedLine[] {
  return cards.flatMap((card) =>
    refusalsOf(card).map(({ line, words, reason }) => ({
      card: card.name,
      line: line.replaceAll("\n", " "),
      words,
      reason,
    })),
  );
}

export function linesText(lines: readonly UnsupportedLine[]): string {
  return listed([...new Set(lines.map(({ card, line }) => `${card}'s “${line}”`))]);
}

/** Undefined if what is left is not understood either. */
export function withoutUnreadLines(card: PrintedCard): PrintedCard | undefined {
  const unread = new Set(refusalsOf(card).flatMap(({ line }) => line.split("\n")));
  const cut = <Face extends PrintedFace>(face: Face): Face => ({
    ...face,
    oracle_text: plainText(face.oracle_text ?? "")
      .split("\n")
      .filter((line) => !unread.has(line))
      .join("\n"),
  });
  const rest = { ...cut(card), card_faces: card.card_faces?.map(cut) };
  return compileCard(rest).ok ? rest : undefined;
}

/** The source, with these in the place of the cards of their names. */
export function withStandIns(cards: CardSource, standIns: readonly PrintedCard[]): CardSource {
  const find = (name: string): PrintedCard | undefined => {
    const card = cards.find(name);
    return standIns.find((each) => each.name === card?.name) ?? card;
  };
  return { ...cards, find };
}

/** The scenario, describing the cards so that `run` plays them in the same way. */
export function describing(scenario: string, standIns: readonly PrintedCard[]): string {
  const written = readWritten(scenario);
  listIn(written, "cards").push(...standIns.map((card) => customValue(customCard.parse(card))));
  return writeAnew(written);
}
