/** The pronouns of a card that had several candidates, in the card's own words. */
import type { PrintedCard } from "../../src/cards/printed.ts";
import { compileFace } from "../../src/compile/face.ts";
import { ORACLE } from "../../src/compile/language.ts";
import type { Contest, Preference } from "../../src/oracle/binding/contest.ts";
import { plainText } from "../../src/oracle/tokens.ts";

export interface WordedContest {
  readonly rule: Preference;
  /** The pronoun's line, with the pronoun in brackets. */
  readonly line: string;
  readonly chosen: string;
  readonly over: readonly string[];
}

function wordsFor(thing: Contest["chosen"], text: string): string {
  const identity = "identity" in thing ? thing.identity : thing.kind;
  if (!("identity" in thing) || identity === "self" || identity === "attached") return identity;
  const { site, from, role, via } = thing;
  const words = text.slice(site.at, site.end);
  const own = { noun: words, outcome: `the outcome of "${words}"`, role: `the event's ${role}` }[from];
  return via ? `${via} ${own}` : own;
}

function worded({ rule, pronoun: { at, end }, chosen, over }: Contest, text: string): WordedContest {
  const [before, after] = [text.slice(0, at).split("\n").at(-1), text.slice(end).split("\n")[0]];
  return {
    rule,
    line: `${before}[${text.slice(at, end)}]${after}`,
    chosen: wordsFor(chosen, text),
    over: over.map((each) => wordsFor(each, text)),
  };
}

/** Undefined if the card's text is refused. */
export function contestsOf(card: PrintedCard): WordedContest[] | undefined {
  const faces = card.card_faces ?? [card];
  const all: WordedContest[] = [];
  for (const face of faces) {
    const { contests, refusals } = compileFace(
      face,
      ORACLE,
      faces.filter((other) => other !== face),
    );
    if (refusals.length > 0) return undefined;
    // A phrase that two instructions share is bound in each.
    const once = new Map(contests.map((contest) => [contest.pronoun.phrase, contest]));
    all.push(...Array.from(once.values(), (contest) => worded(contest, plainText(face.oracle_text ?? ""))));
  }
  return all;
}
