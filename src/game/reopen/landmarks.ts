/**
 * What two tellings of one game have in common, however each is worded: the names and numbers in the sentences about
 * the main events, and in the last position.
 */
import { CARD_TYPES } from "../../ir/terms.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import type { Board, ExplainedEvent, Pile } from "../told.ts";

/** Each has a sentence to itself: drawing, playing, casting, activating, resolving, damage, life and counters. */
// biome-ignore format: a list of numbers
const SINGLE: ReadonlySet<string | undefined> = new Set<RuleNumber>([
  "121.1", "305.1", "601.2", "602.2", "603.3", "608.2n", "608.3", "510.2", "120.2b", "119.3", "120.3a", "122.1",
]);

/** One sentence lists all that go at once: exiling, sacrificing, discarding, milling, destroying, finding and attacking. */
// biome-ignore format: a list of numbers
const LISTING: ReadonlySet<string | undefined> = new Set<RuleNumber>([
  "701.13a", "701.21a", "701.9a", "701.17a", "701.8a", "701.23a", "508.1",
]);

const NO_EVENT = /\b(not|can't|chooses|would|because)\b/;
/** Of one payment of life. */
const MOST_POINTS = 1000;
const NAME_OR_NUMBER = /\p{Lu}[\p{L}'-]*|\d+/gu;

/** "B's Sol Ring" is "Sol Ring" where nobody else has one. */
const withoutOwners = (text: string, players: readonly string[]): string =>
  players.reduce((rest, name) => rest.replaceAll(`${name}'s `, ""), text).replace(/^(A|An|The) /, "");

const subjectOf = (sentence: string, players: readonly string[]): string =>
  players.find((name) => sentence.startsWith(`${name} `)) ?? "";

function listedIn(sentence: string, players: readonly string[]): string[] {
  const subject = subjectOf(sentence, players);
  const [objects = ""] = sentence.slice(subject.length).split(/ (?:attacks?|is|are) /);
  return objects.split(/, | and /).flatMap((part) => {
    const name = part.match(/\p{Lu}[\p{L}'-]*/gu)?.at(-1);
    return name ? Array.from({ length: Number(/(\d{1,5}) × /.exec(part)?.[1] ?? 1) }, () => name) : [];
  });
}

/** The life total after each point that is paid, which is the same whether they are paid at once or one by one. */
function totalsPaidDownTo(sentence: string): number[] {
  const [, paid = 1, left = 0] = /pays (\d+) life, and has (\d+)/.exec(sentence) ?? [];
  return Array.from({ length: Math.min(Number(paid), MOST_POINTS) }, (_, point) => Number(left) + point);
}

export function landmarksIn(events: readonly ExplainedEvent[], players: readonly string[]): string[] {
  return events.flatMap(({ text, rules: [rule], turn, step }) => {
    const sentence = withoutOwners(text.replace(/ \(“.*”\)/s, ""), players);
    if (NO_EVENT.test(sentence)) return [];
    const at = `${turn} ${step} ${rule}`;
    if (rule === "119.4")
      return totalsPaidDownTo(sentence).map((total) => `${at} ${subjectOf(sentence, players)} ${total}`);
    if (SINGLE.has(rule)) return `${at} ${sentence.match(NAME_OR_NUMBER)?.sort()}`;
    // Who gets a token tells which of several that look alike were chosen earlier.
    const creator = rule === "111.2" ? subjectOf(sentence, players) : undefined;
    if (creator) return listedIn(sentence, players).map((name) => `${at} ${creator} ${name}`);
    // Games were saved both with and without a rule for this.
    if ((rule ?? "110.2a") === "110.2a" && / (is|are) put onto the battlefield/.test(sentence))
      return listedIn(sentence, players).map((name) => `${turn} ${step} enters ${name}`);
    const end = rule === undefined ? /\b(top|bottom) of library/.exec(sentence)?.[1] : undefined;
    return LISTING.has(rule) || end ? listedIn(sentence, players).map((name) => `${at} ${end} ${name}`) : [];
  });
}

/** Tells whether a landmark is among these, each of which can be taken once. */
export function takerOf(landmarks: readonly string[]): (landmark: string) => boolean {
  const left = new Map<string, number>();
  for (const each of landmarks) left.set(each, (left.get(each) ?? 0) + 1);
  return (landmark) => {
    const count = left.get(landmark) ?? 0;
    left.set(landmark, count - 1);
    return count > 0;
  };
}

const TYPE_LINE = new RegExp(`^(\\p{Lu}\\p{L}* )*(${CARD_TYPES.join("|")})( —|$)`, "u");

function factsOn({ turn, step, timeOfDay, players, stack }: Board): string[] {
  const names = players.map(({ name }) => name);
  const counts = new Map<string, number>();
  const add = (place: string, { name, count, details }: Pile): void => {
    const told = details.filter((detail) => !TYPE_LINE.test(detail)).sort();
    const fact = withoutOwners(`${place} ${name} ${told}`, names).replace(/face-down \w+/g, "face-down");
    counts.set(fact, (counts.get(fact) ?? 0) + count);
  };
  for (const [at, pile] of stack.entries()) add(`stack ${at}`, pile);
  for (const { name, zones } of players)
    for (const [zone, piles] of Object.entries(zones)) for (const pile of piles) add(`${name} ${zone}`, pile);
  return [
    `${turn} ${step} ${timeOfDay}`,
    ...players.map(({ name, life, details, library }) => `${name} ${life} ${details.toSorted()} ${library}`),
    ...[...counts].map(([fact, count]) => `${count} ${fact}`).sort(),
  ];
}

export function isSameBoard(one: Board, other: Board): boolean {
  return factsOn(one).join("\n") === factsOn(other).join("\n");
}
