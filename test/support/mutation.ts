import type { PrintedCard } from "../../src/cards/printed.ts";
import { compileCard } from "../../src/compile/compile.ts";
import { namesOf, plainText } from "../../src/oracle/tokens.ts";
import { canonical } from "../../src/oracle/tree.ts";

/** A word whose deletion leaves the IR as it was, with the words on either side. */
export interface Survivor {
  readonly card: string;
  readonly before: string;
  readonly word: string;
  readonly after: string;
}

function meaningOf(face, text) {
  const { name, type_line, mana_cost } = face;
  const result = compileCard({ name, type_line, mana_cost, oracle_text: text });
  return result.ok ? canonical(result.card.faces[0].abilities) : undefined;
}

/** Deletes each word in turn. A sentence that several cards share is tried once, on the first. */
export function survivors(cards: readonly PrintedCard[]): Survivor[] {
  const found: Survivor[] = [];
  const tried = new Set<string>();
  for (const card of cards.filter((each) => compileCard(each).ok)) {
    for (const face of card.card_faces ?? [card]) {
      const whole = plainText(face.oracle_text ?? "");
      const names = namesOf(face.name, true);
      for (const line of whole.split("\n")) {
        const anonymous = (text) => names.reduce((rest, name) => rest.replaceAll(name, "~"), text);
        const sentences = [...line.matchAll(/[^.:]+/g)].filter(
          ([words]) => !tried.has(anonymous(words).replace(/\d+|\{.\}/g, "N")),
        );
        if (sentences.length === 0) continue;
        // A line is tried by itself where it can stand alone, which is much faster.
        const alone = meaningOf(face, line);
        const meaning = alone ?? meaningOf(face, whole);
        for (const sentence of sentences) {
          tried.add(anonymous(sentence[0]).replace(/\d+|\{.\}/g, "N"));
          for (const word of sentence[0].matchAll(/[\p{L}\d{}/+'-]+/gu)) {
            const [before, after] = [
              line.slice(0, sentence.index + word.index),
              line.slice(sentence.index + word.index + word[0].length),
            ];
            const mutant = before + after;
            if (
              meaning === undefined ||
              meaningOf(face, alone ? mutant : whole.replace(line, () => mutant)) !== meaning
            )
              continue;
            // A legendary card may shorten its own name (201.5c).
            if (!face.name.includes(word[0]) || !/^\p{Lu}/u.test(word[0]))
              found.push({ card: card.name, before, word: word[0], after });
          }
        }
      }
    }
  }
  return found;
}
