import { normalizeName } from "../cards/names.ts";
import { countCards } from "./deck.ts";
import type { NameSource } from "./read/lookup.ts";
import { readDeck } from "./read.ts";

/**
 * The list's text with an unknown name corrected. The same letters may be part of another name, a title or a remark,
 * so a place is changed only if the list then has fewer of the unknown card.
 */
export function correctName(text: string, unknown: string, meant: string, cards: NameSource): string {
  const copiesIn = (list: string): number => {
    const { commander, main, sideboard, maybeboard } = readDeck(list, cards);
    const entries = [...commander, ...main, ...sideboard, ...maybeboard];
    return countCards(entries.filter(({ name }) => normalizeName(name) === normalizeName(unknown)));
  };
  const words = unknown.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replaceAll(" ", String.raw`[^\S\n]+`);
  const places = [...text.matchAll(new RegExp(String.raw`(?<!\p{L})${words}(?!\p{L})`, "giu"))];
  let [corrected, left] = [text, copiesIn(text)];
  for (const { index, 0: written } of places.reverse()) {
    const tried = corrected.slice(0, index) + meant + corrected.slice(index + written.length);
    const copies = left > 0 ? copiesIn(tried) : left;
    if (copies < left) [corrected, left] = [tried, copies];
  }
  return corrected;
}
