import type { Place } from "../../src/search/applies/applied-rule.ts";
import type { CardRule } from "../../src/search/pages/page.ts";

export const covers = (outer: Place, inner: Place): boolean =>
  outer.face === inner.face && outer.field === inner.field && outer.start <= inner.start && inner.end <= outer.end;

export const isSame = (a: Place, b: Place): boolean => covers(a, b) && covers(b, a);

export interface Stretch extends Place {
  /** The shortest phrase with a rule that these words are part of. */
  readonly phrase?: Place;
}

/** Cuts some of a card's words wherever a phrase starts or ends. Phrases nest: "target creature" within its ability. */
export function stretchesOf(words: Place, places: readonly Place[]): Stretch[] {
  const near = places
    .filter(({ face, field }) => face === words.face && field === words.field)
    .sort((a, b) => a.end - a.start - (b.end - b.start));
  const inside = near.flatMap(({ start, end }) => [start, end]).filter((at) => words.start < at && at < words.end);
  const cuts = [...new Set([words.start, ...inside, words.end])].sort((a, b) => a - b);
  const stretches: Stretch[] = [];
  for (const [at, end] of cuts.slice(1).entries()) {
    const stretch = { ...words, start: cuts[at] ?? 0, end };
    const phrase = near.find((place) => covers(place, stretch));
    const last = stretches.at(-1);
    if (last && last.phrase === phrase) stretches[stretches.length - 1] = { ...last, end };
    else stretches.push({ ...stretch, phrase });
  }
  return stretches;
}

/** The rules of a phrase itself, and then those of the phrases around it. */
export function rulesOf(phrase: Place, rules: readonly CardRule[]): CardRule[] {
  const own = rules.filter(({ places }) => places.some((place) => isSame(place, phrase)));
  return [...new Set([...own, ...rules.filter(({ places }) => places.some((place) => covers(place, phrase)))])];
}

/** The starter set writes `~` for the card itself. */
export const named = (words: string, name: string): string => words.split("~").join(name);
