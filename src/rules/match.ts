/** Finds each rule of one edition in another, by its words and by where it stands. */
import { ruleChecksum } from "./checksum.ts";
import { parentOf, type Rule } from "./edition.ts";
import { likeness, ruleFingerprint } from "./likeness.ts";

/** All that is kept of a rule whose text is not at hand. */
export interface RuleOutline {
  readonly number: string;
  readonly checksum: string;
  readonly fingerprint: string;
}

export interface Match {
  readonly rule: Rule;
  readonly isReworded: boolean;
}

/** A rule with its neighbours in its own edition, and its match in the other once that is known. */
interface Place {
  readonly number: string;
  readonly checksum: string;
  previous?: Place;
  next?: Place;
  parent?: Place;
  readonly children: Place[];
  match?: Place;
}

/** Unrelated rules seldom reach this. */
const FAINT_LIKENESS = 0.125;
/** How alike two rules must be, by how many signs of their position agree. */
const LEAST_LIKENESS = [0.7, 0.4, 0.25, FAINT_LIKENESS, FAINT_LIKENESS, 0];
/** What each such sign adds to likeness, where a rule has several candidates. */
const SIGN_WORTH = 0.15;

export function outlineOf({ number, text }: Rule): RuleOutline {
  return { number, checksum: ruleChecksum(text), fingerprint: ruleFingerprint(text) };
}

/** By the numbers of `known`. Both lists are in their document's order. */
export function matchRules(known: readonly RuleOutline[], rules: readonly Rule[]): Map<string, Match> {
  const ours = placed(known);
  const theirs = placed(rules.map((rule) => ({ rule, number: rule.number, checksum: ruleChecksum(rule.text) })));
  const unique = byUniqueChecksum(theirs);
  for (const [checksum, place] of byUniqueChecksum(ours)) join(place, unique.get(checksum));
  // "Fourth, the active player gets priority" is said of one step in one edition, and of another in the next.
  for (const stray of ours.filter((one) => one.match && agreeingSigns(one, one.match) === 0)) part(stray);

  const others = theirs.flatMap((place) => (place.match ? [] : { place, print: ruleFingerprint(place.rule.text) }));
  const pairs: Pair[] = [];
  for (const one of ours.filter(({ match }) => !match)) {
    for (const { place: other, print } of others) {
      const alike = likeness(one.fingerprint, print);
      if (alike >= FAINT_LIKENESS || one.number === other.number) pairs.push({ one, other, alike });
    }
  }
  matchBestFirst(pairs);

  const byNumber = new Map(rules.map((rule) => [rule.number, rule]));
  return new Map(
    ours.flatMap(({ number, checksum, match }) => {
      const rule = match && byNumber.get(match.number);
      return rule ? [[number, { rule, isReworded: match.checksum !== checksum }] as const] : [];
    }),
  );
}

interface Pair {
  readonly one: Place;
  readonly other: Place;
  readonly alike: number;
}

/** Each match makes its neighbours surer, so this goes on until a round finds nothing. */
function matchBestFirst(pairs: readonly Pair[]): void {
  for (let open = pairs; ; open = open.filter(({ one, other }) => !one.match && !other.match)) {
    const likely = open.flatMap(({ one, other, alike }) => {
      const agreeing = agreeingSigns(one, other);
      const isLikely = alike >= (LEAST_LIKENESS[agreeing] ?? 0) && (agreeing > 0 || mayMoveAlone(one, other));
      return isLikely ? { one, other, score: alike + agreeing * SIGN_WORTH } : [];
    });
    if (likely.length === 0) return;
    for (const { one, other } of likely.sort((a, b) => b.score - a.score)) join(one, other);
  }
}

/** Many keywords have a subrule in nearly the same words, so one of a keyword that is not there is not looked for. */
function mayMoveAlone(one: Place, other: Place): boolean {
  return one.checksum === other.checksum || one.parent?.match !== undefined;
}

/** The rules before, after, above and below them are matches; and, given any of that, they have one number. */
function agreeingSigns(one: Place, other: Place): number {
  const agree = (side: "previous" | "next" | "parent"): boolean => !!other[side] && one[side]?.match === other[side];
  const sharesChild = one.children.some(({ match }) => match?.parent === other);
  const neighbours = [agree("previous"), agree("next"), agree("parent"), sharesChild].filter(Boolean).length;
  return neighbours > 0 && one.number === other.number ? neighbours + 1 : neighbours;
}

function part(one: Place): void {
  if (one.match) one.match.match = undefined;
  one.match = undefined;
}

function join(one: Place, other: Place | undefined): void {
  if (!other || one.match || other.match) return;
  one.match = other;
  other.match = one;
}

function placed<T extends Pick<Place, "number" | "checksum">>(rules: readonly T[]): (T & Place)[] {
  const places = rules.map((rule): T & Place => ({ ...rule, children: [] }));
  const byNumber = new Map(places.map((place) => [place.number, place]));
  for (const [at, place] of places.entries()) {
    place.previous = places[at - 1];
    place.next = places[at + 1];
    place.parent = byNumber.get(parentOf(place.number) ?? "");
    place.parent?.children.push(place);
  }
  return places;
}

/** Words that several rules share do not say which of them is meant. */
function byUniqueChecksum(places: readonly Place[]): Map<string, Place> {
  const unique = new Map(places.map((place) => [place.checksum, place]));
  for (const place of places) if (unique.get(place.checksum) !== place) unique.delete(place.checksum);
  return unique;
}
