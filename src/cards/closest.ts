import { distance } from "fastest-levenshtein";
import { normalizeName } from "./normalize-name.ts";

export const MOST_SLIPS = 4;
/** No card has a name near this long. */
export const LONGEST_NAME = 200;

/** Up to `max` candidates that `word` may be a slip for or a part of, the likeliest first. None needs over `slack` slips more than the first. */
export function closest(word: string, candidates: Iterable<string>, max = 3, slack = 1): string[] {
  const typed = bare(word);
  if (typed === "") return [];
  const near: { candidate: string; cost: number }[] = [];
  for (const candidate of new Set(candidates)) {
    const cost = slipCost(typed, bare(candidate));
    if (cost !== undefined) near.push({ candidate, cost });
  }
  near.sort((a, b) => a.cost - b.cost || a.candidate.length - b.candidate.length);
  // Beside a near miss, far ones are noise.
  const limit = (near[0]?.cost ?? 0) + slack;
  return near
    .filter(({ cost }) => cost <= limit)
    .slice(0, max)
    .map(({ candidate }) => candidate);
}

/** Without the punctuation that people leave out. */
export function bare(name: string): string {
  const plain = /^[ -~]*$/.test(name) ? name.toLowerCase() : normalizeName(name);
  return plain
    .replace(/['",.:!?]/g, "")
    .replace(/[-_/ ]+/g, " ")
    .trim();
}

/** Roughly the number of slips that turn `name` into `typed`, or nothing when they are too many. */
function slipCost(typed: string, name: string): number | undefined {
  if (typed === name) return 0;
  // People shorten "Beza, the Bounding Spring" to "Beza".
  if (typed.length >= 3 && name.startsWith(`${typed} `)) return 0.9;
  const allowed = Math.min(MOST_SLIPS, Math.max(1, Math.floor(typed.length / 3)));
  if (Math.abs(typed.length - name.length) <= allowed) {
    const edits = slipsBetween(typed, name);
    if (edits <= allowed) return edits;
  }
  if (typed.length >= 3 && name.startsWith(typed)) return 2.5;
  if (typed.length >= 4 && ` ${name} `.includes(` ${typed} `)) return 2.5;
  return undefined;
}

/**
 * Those whose names have each word of `typed`, whole or as the start of one, with the fewest slips. Both are without
 * capitals and punctuation.
 */
export function withFewestSlips<T>(items: readonly T[], typed: string, nameOf: (item: T) => string): T[] {
  const counters = typed.split(" ").map(slipsInWord);
  let [fewest, nearest]: [number, T[]] = [MOST_SLIPS, []];
  for (const item of items) {
    const words = nameOf(item).split(/\s/);
    let slips = 0;
    for (const count of counters) if (slips <= fewest) slips += Math.min(...words.map(count));
    if (slips < fewest) [fewest, nearest] = [slips, []];
    if (slips === fewest) nearest.push(item);
  }
  return nearest;
}

function slipsInWord(typed: string): (word: string) => number {
  const allowed = typed.length >= 8 ? 2 : typed.length >= 4 ? 1 : 0;
  const slipsTo = (word: string): number => {
    const slips = Math.abs(word.length - typed.length) <= allowed ? slipsBetween(typed, word) : MOST_SLIPS;
    return slips <= allowed ? slips : Number.POSITIVE_INFINITY;
  };
  // A slip in a whole word is likelier than one in the start of a longer word.
  const inStart = (word: string): number =>
    typed.length >= 6 && word.length > typed.length
      ? slipsTo(word.slice(0, typed.length)) + 0.5
      : Number.POSITIVE_INFINITY;
  return (word) => (word.startsWith(typed) ? 0 : Math.min(slipsTo(word), inStart(word)));
}

function slipsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && isSwap(a, b) ? 1 : edits;
}

/** Whether two neighbouring letters changed places: one slip, which edit distance counts as two. */
function isSwap(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
}
