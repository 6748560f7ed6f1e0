/** A card's name takes the endings of a noun ("two Bolts"), and a spell's those of a verb too ("it gets Pathed"). */

import type { NamedCard } from "../../meaning.ts";
import { typeLineOf } from "../../story/discourse.ts";

export type Ending = "s" | "ed" | "ing";

export interface Inflected {
  readonly card: NamedCard;
  readonly ending?: Ending;
}

const STEMS: readonly (readonly [Ending, RegExp, string])[] = [
  ["s", /s$/, ""],
  ["s", /es$/, ""],
  ["s", /ies$/, "y"],
  ["s", /ves$/, "f"],
  ["ed", /'?e?d$/, ""],
  ["ed", /ed$/, "e"],
  ["ed", /(.)\1ed$/, "$1"],
  ["ing", /'?ing$/, ""],
  ["ing", /ing$/, "e"],
];

/** Players say "I Bolt it" and "they Pacifism it", but not so of other permanents. */
export const isUsedAsVerb = (card: NamedCard): boolean => /Instant|Sorcery|Aura/.test(typeLineOf(card));

/** What `find` gives for the words as they are, and then without each ending. */
export function inflectionsOf(written: string, find: (words: string) => readonly NamedCard[]): Inflected[] {
  const stems = STEMS.filter(
    ([ending, pattern]) =>
      pattern.test(written) && /(s|ed|'d|ing)$/.test(written) && !(ending === "s" && written.endsWith("'s")),
  );
  return [
    ...find(written).map((card) => ({ card })),
    ...stems.flatMap(([ending, pattern, rest]) =>
      find(written.replace(pattern, rest)).flatMap((card) =>
        ending === "s" || isUsedAsVerb(card) || written.includes(" ") ? { card, ending } : [],
      ),
    ),
  ];
}
