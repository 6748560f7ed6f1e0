/** Nouns with their adjectives and modifiers, and the written rules for what each word of a list applies to. */

import { anyOf, not } from "../../ir/build.ts";
import { allOf, type Filter } from "../../ir/filter.ts";
import { zonesOf } from "../build.ts";
import {
  adjective,
  description,
  headNoun,
  type Noun,
  plural,
  postModifier,
  singular,
  typeWord,
} from "../categories.ts";
import { list, located, oneOf, phrase } from "../combinators.ts";
import type { Text } from "../declarations.ts";
import { category, rule, t } from "../rule.ts";
import { factsOf, pronoun, said, unplace } from "../said.ts";
import { contains } from "../tree.ts";
import { isTypeWord, ON_BATTLEFIELD, PERMANENT } from "./vocabulary.ts";

/** One member of a list such as "artifact, red creature, or land card". */
interface Term {
  readonly adjectives: readonly Filter[];
  readonly types: readonly Filter[];
  readonly head?: Filter;
  readonly number: Noun["number"];
}

export interface NounPhrase {
  readonly terms: readonly Term[];
  readonly modifiers: readonly Filter[];
  readonly number: Noun["number"];
  /** Its terms are joined by "and", which in the singular only "each" can take. */
  readonly and?: true;
  /** Its last modifier ends in a noun, to which any further modifier belongs. */
  readonly closed?: boolean;
}

/** "Red or green", "attacking or blocking". */
const qualifier = oneOf(
  adjective,
  phrase(t`${list(adjective, "or|and/or", 2)}`, (options) => anyOf(...options)),
);
const term = category<Term>("term");
export const nounPhrase = category<NounPhrase>("noun");

const isToken = (filter: Filter): boolean => filter.kind === "token";

const isSpellType = (filter: Filter | undefined): boolean =>
  filter?.kind === "type" && (filter.type === "Instant" || filter.type === "Sorcery");

/** What the first term's adjectives and the last term's nouns give to the others. */
function distributed(terms: readonly Term[]): readonly Term[] | undefined {
  const [first, last] = [terms[0], terms.at(-1)];
  if (!first || !last) return undefined;
  const earlier = terms.slice(0, -1);
  // A "permanent or suspended card" is a permanent, or else a card in exile.
  const isElsewhere = last.adjectives.some(
    (each) => zonesOf(each).length > 0 && !zonesOf(each).includes("battlefield"),
  );
  const isQualified = !isElsewhere && last.types.length + last.adjectives.length > 0;
  // "Instant or sorcery spell".
  const head = isQualified && earlier.every((each) => !each.head && each.number !== "many") ? last.head : undefined;
  // "Elf or Goblin creature", "artifact or creature token".
  const tail = last.types.length > 1 ? last.types.at(-1) : undefined;
  const takesTail = (each: Term): boolean =>
    !each.head &&
    each.number !== "many" &&
    each.types.length === 1 &&
    (each.types[0]?.kind === "subtype" || (!!tail && isToken(tail)));
  const sharesTail =
    tail &&
    (isToken(tail) || (tail.kind !== "subtype" && last.types[0]?.kind === "subtype")) &&
    earlier.every(takesTail);
  const agree = terms.every(({ number }) => number === "both" || last.number === "both" || number === last.number);
  if (!head && !sharesTail && !agree) return undefined;
  // "Nontoken artifact or creature", but not "basic land or Gate card", nor where each has a head of its own.
  const isMixed =
    first.adjectives.some(({ kind }) => kind === "supertype") &&
    terms.some((each) => each.types[0]?.kind !== first.types[0]?.kind);
  const sharesAdjectives =
    !isMixed &&
    !first.head &&
    terms.slice(1).every(({ adjectives, types }) => adjectives.length === 0 && (types.length < 2 || sharesTail));
  // "Adventure instant or sorcery spell".
  const lead = terms.every(({ types }) => isSpellType(types.at(-1))) && !first.head ? first.types.slice(0, -1) : [];
  const withLead = (types: readonly Filter[]): readonly Filter[] => (types.length === 1 ? [...lead, ...types] : types);
  return terms.map((each) => ({
    ...each,
    ...(head ? { head } : {}),
    adjectives: sharesAdjectives ? first.adjectives : each.adjectives,
    types: sharesTail && each !== last ? [...each.types, tail] : withLead(each.types),
  }));
}

function listed(terms: readonly Term[]): NounPhrase | undefined {
  const shared = distributed(terms);
  const number = terms.findLast((each) => each.number !== "both")?.number ?? "both";
  return shared && { terms: shared, modifiers: [], number };
}

const isCreatureType = (filter: Filter | undefined): boolean => filter?.kind === "type" && filter.type === "Creature";
const isAboutCreatures = (filter: Filter): boolean =>
  contains(filter, ({ kind }) => kind === "keyword" || kind === "power" || kind === "toughness");

/** 109.2: without "card", "spell", "source" or a zone, a description means a permanent. `anywhere` leaves that out. */
export function filterOfPhrase({ terms, modifiers }: NounPhrase, anywhere = false): Filter {
  const last = terms.at(-1);
  // "Artifact, enchantment, or creature with flying".
  const lastOnly =
    terms.length > 1 &&
    isCreatureType(last?.types.at(-1)) &&
    !terms.some((each) => each !== last && each.types.some(isCreatureType));
  // "Assassin card or card with freerunning".
  const isRepeated =
    terms.length > 1 && last?.head !== undefined && last.types.length === 0 && terms[0]?.head === last.head;
  const isWhose = (each: Filter): boolean =>
    zonesOf(each).length > 0 || each.kind === "controlledBy" || each.kind === "ownedBy" || each.kind === "is";
  const own = modifiers.filter((each) => (isRepeated ? !isWhose(each) : lastOnly && isAboutCreatures(each)));
  const isPlaced = anywhere || modifiers.some((each) => zonesOf(each).length > 0);
  const parts = terms.map((each) => [
    ...(each.head ? [each.head] : isPlaced ? [] : [ON_BATTLEFIELD]),
    ...each.types.filter((type) => type !== PERMANENT || each.head || isPlaced),
    ...each.adjectives,
    ...(each === last ? own : []),
  ]);
  const common = (parts[0] ?? []).filter((filter) => parts.every((part) => part.includes(filter)));
  const rest = parts.map((part) => part.filter((filter) => !common.includes(filter)));
  const options = rest.some((part) => part.length === 0) ? [] : [anyOf(...rest.map((part) => allOf(...part)))];
  return allOf(...common, ...options, ...modifiers.filter((each) => !own.includes(each)));
}

const endsInNoun = (filter: Filter, end: number): boolean =>
  contains(filter, (node) => factsOf(node).end === end && factsOf(node).open === true);

function endsInIndefinite(text: string): boolean {
  const last = /\bby an? (?:[\w-]+ )?(\w+)$/.exec(text)?.[1] ?? "";
  // A capital there is a subtype, if perhaps a new one.
  return isTypeWord(last.toLowerCase()) || /^\p{Lu}/u.test(last);
}

const modifier = located(
  phrase(t`${postModifier}`, (filter) => ({ filter, closed: false })),
  ({ filter }, span) => ({ filter, closed: endsInNoun(filter, span.end) || endsInIndefinite(span.text) }),
);

function modified(noun: NounPhrase, filter: Filter, closed: boolean): NounPhrase | undefined {
  const zones = zonesOf(filter);
  const isPlaced = noun.modifiers.some((each) => zonesOf(each).length > 0);
  // A permanent is not "from your graveyard", and nothing is in two places.
  const isCard = noun.terms.every(({ head }) => head !== undefined && zonesOf(head).length === 0);
  if (zones.length > 0 && (isPlaced || (!isCard && zones[0] !== "battlefield"))) return undefined;
  if (noun.closed && (zones.length === 0 || !isCard)) return undefined;
  return { ...noun, modifiers: [...noun.modifiers, filter], closed };
}

/** The same description, without what "other" sets aside. */
export function other(filter: Filter): Filter {
  const facts = factsOf(unplace(filter));
  const setAside = pronoun({ wants: "either", otherThan: filter });
  return said(allOf(filter, not({ kind: "is", of: setAside })), facts);
}

const asFilter = (noun: NounPhrase): Filter =>
  said(filterOfPhrase(noun), {
    open: true,
    ...(noun.number === "both" ? {} : { plural: noun.number === "many" }),
    ...(noun.modifiers.length > 0 ? { modified: true } : {}),
    ...(noun.closed ? { closed: true } : {}),
  });

export const descriptions: Text = [
  rule(term, t`${typeWord}`, ({ filter, number }) => ({ adjectives: [], types: [filter], number })),
  rule(term, t`${headNoun}`, ({ filter, number }) => ({ adjectives: [], types: [], head: filter, number })),
  rule(term, t`${typeWord} ${term}`, ({ filter, number }, rest) =>
    number === "many" || rest.adjectives.length > 0 ? undefined : { ...rest, types: [filter, ...rest.types] },
  ),
  rule(term, t`${qualifier} ${term}`, (filter, rest) => ({ ...rest, adjectives: [filter, ...rest.adjectives] })),
  rule(term, t`${adjective}, ${term}`, (filter, rest) =>
    filter.kind === "not" && rest.adjectives[0]?.kind === "not"
      ? { ...rest, adjectives: [filter, ...rest.adjectives] }
      : undefined,
  ),

  rule(nounPhrase, t`${term}`, (only) => ({ terms: [only], modifiers: [], number: only.number })),
  rule(nounPhrase, t`${list(term, "or|and/or", 2)}`, listed),
  rule(nounPhrase, t`${list(term, "and", 2)}`, (terms) => {
    const noun = listed(terms);
    return noun && { ...noun, and: true };
  }),
  rule(nounPhrase, t`${nounPhrase} ${modifier}`, (noun, { filter, closed }) => modified(noun, filter, closed)),

  rule(singular, t`${nounPhrase}`, (noun) => (noun.number === "many" || noun.and ? undefined : asFilter(noun))),
  rule(plural, t`${nounPhrase}`, (noun) => (noun.number === "one" ? undefined : asFilter({ ...noun, number: "many" }))),
  rule(description, t`${nounPhrase}`, asFilter),
  rule(singular, t`other ${singular}`, other),
  rule(plural, t`other ${plural}`, other),
  rule(description, t`other ${description}`, other),
];
