import type { PrintedCard } from "../cards/printed.ts";
import { describeRule, type Rule } from "../oracle/rule.ts";
import { literalWordsIn } from "../oracle/template.ts";
import { compileWith } from "./compile.ts";
import { ORACLE } from "./language.ts";
import type { Refusal } from "./refusal.ts";

export interface Share {
  readonly supported: number;
  readonly total: number;
}

export interface BlockingPhrase {
  readonly phrase: string;
  /** The cards that nothing else blocks, the most played first. */
  readonly cards: readonly string[];
}

/** How general the grammar's rules are. All the forms of one keyword or verb count as one. */
export interface RuleUse {
  readonly total: number;
  /** Those that exactly one supported card uses. */
  readonly usedOnce: readonly { readonly rule: string; readonly card: string }[];
  readonly unused: readonly string[];
  /** Those with `LONG_RULE` literal words or more. */
  readonly long: readonly string[];
}

export interface Coverage {
  readonly pool: Share;
  /** The most played cards, by EDHREC's rank. */
  readonly top: Share;
  readonly supported: readonly string[];
  readonly refused: readonly { readonly card: PrintedCard; readonly refusals: readonly Refusal[] }[];
  readonly phrases: readonly BlockingPhrase[];
  readonly rules: RuleUse;
}

export const TOP = 1000;
export const LONG_RULE = 8;
const PHRASE_WORDS = 4;

/** The cards that coverage is measured on: those legal in Commander. */
export const isInPool = (card: PrintedCard): boolean => card.legalities?.commander === "legal";

const rankOf = (card: PrintedCard): number => card.edhrec_rank ?? Number.MAX_SAFE_INTEGER;

/** The start of the words at fault, with the numbers and costs that vary from card to card left out. */
function phraseOf({ cause, line, column, words, reason }: Refusal): string {
  if (cause === "ambiguous") return "(more than one reading)";
  const all = (cause === "unread" ? (line.slice(column).split(/\.(?: |$)|\n/)[0] ?? words) : words)
    .replace(/(\{[^}]+\})+/g, "{…}")
    .replace(/\d+/g, "N")
    .split(/\s+/);
  const start = all.slice(0, PHRASE_WORDS).join(" ") + (all.length > PHRASE_WORDS ? " …" : "");
  return cause === "unread" ? start : `${start} (${reason})`;
}

/** What compiling one card came to, as plain data that another process can send. */
export interface Verdict {
  /** None if it is supported. */
  readonly refusals: readonly Refusal[];
  /** The grammar rules that it uses, by their place in the grammar. */
  readonly rules: readonly number[];
}

export function verdictsOn(cards: readonly PrintedCard[]): Verdict[] {
  const places = new Map(ORACLE.grammar.rules.map((rule, place) => [rule, place]));
  return cards.map((card) => {
    const used = new Set<Rule>();
    const result = compileWith(card, ORACLE, used);
    const refusals = result.ok ? [] : result.refusals.map((refusal) => ({ ...refusal, readings: undefined }));
    return { refusals, rules: [...used].map((rule) => places.get(rule)).filter((place) => place !== undefined) };
  });
}

function ruleUse(judged: readonly (Verdict & { readonly card: PrintedCard })[]): RuleUse {
  const { rules } = ORACLE.grammar;
  const users = new Map(
    rules.map((rule) => [rule.formOf ?? rule, { rule: describeRule(rule), cards: new Set<string>() }]),
  );
  const byPlace = rules.map((rule) => users.get(rule.formOf ?? rule));
  for (const { card, rules: places } of judged) for (const place of places) byPlace[place]?.cards.add(card.name);
  const all = [...users.values()];
  return {
    total: all.length,
    usedOnce: all.flatMap(({ rule, cards }) => (cards.size === 1 ? [...cards].map((card) => ({ rule, card })) : [])),
    unused: all.filter(({ cards }) => cards.size === 0).map(({ rule }) => rule),
    long: rules.filter(({ literals }) => literalWordsIn(literals) >= LONG_RULE).map(describeRule),
  };
}

/** `verdicts` are in the order of `cards`. */
export function measureCoverage(
  cards: readonly PrintedCard[],
  verdicts: readonly Verdict[] = verdictsOn(cards),
): Coverage {
  const supported: PrintedCard[] = [];
  const refused: Coverage["refused"][number][] = [];
  const blocked = new Map<string, string[]>();

  const judged = verdicts.flatMap((verdict, at) => cards.slice(at, at + 1).map((card) => ({ card, ...verdict })));
  for (const { card, refusals } of judged.sort((a, b) => rankOf(a.card) - rankOf(b.card))) {
    if (refusals.length === 0) {
      supported.push(card);
      continue;
    }
    refused.push({ card, refusals });
    const [only, another] = new Set(refusals.map(phraseOf));
    if (only === undefined || another !== undefined) continue;
    if (!blocked.get(only)?.push(card.name)) blocked.set(only, [card.name]);
  }
  const top = new Set(
    cards
      .filter((card) => card.edhrec_rank !== undefined)
      .sort((a, b) => rankOf(a) - rankOf(b))
      .slice(0, TOP),
  );
  return {
    pool: { supported: supported.length, total: cards.length },
    top: { supported: supported.filter((card) => top.has(card)).length, total: top.size },
    supported: supported.map(({ name }) => name).sort(),
    refused,
    phrases: [...blocked]
      .map(([phrase, names]) => ({ phrase, cards: names }))
      .sort((a, b) => b.cards.length - a.cards.length),
    rules: ruleUse(judged),
  };
}
