/** Of several readings that can all be bound, those that no card could mean. If exactly one other is left, it is meant. */
import type { Ability } from "../ir/ability.ts";
import type { Filter } from "../ir/filter.ts";
import { isKind } from "../ir/node.ts";
import type { Selector } from "../ir/selector.ts";
import type { Contest, Preference } from "../oracle/binding/contest.ts";
import { zonesOf } from "../oracle/build.ts";
import { factsOf } from "../oracle/said.ts";
import { type Branch, canonical, contains, isBranch } from "../oracle/tree.ts";

export interface Rival {
  /** As it was read, with its notes on wording. */
  readonly unbound: readonly Ability[];
  readonly contests: readonly Contest[];
}

interface Wording {
  readonly text: string;
  readonly names: readonly string[];
}

const partsOf = (node: Branch, kind: "and" | "or"): readonly Filter[] =>
  isKind<Filter<"and" | "or">>(node, kind) ? node.of : [];

/** Each is asked of every node of a reading. */
const SENSELESS: readonly ((node: Branch, wording: Wording, whole: Rival) => boolean)[] = [
  // 201.5: the card's own name is the card, though "Leeches" is also a plural.
  (node, { text, names }) => {
    const { as, at = 0, end = 0 } = factsOf(node);
    return as === "noun" && node.kind !== "self" && names.includes(text.slice(at, end));
  },
  // Nor is it the subtype in "that creature or Sorin".
  (node, { names }) => {
    const wanted = factsOf(node).pronoun;
    return (
      wanted?.wants === "object" &&
      contains(wanted.noun, (part) =>
        partsOf(part, "or").some((one) => one.kind === "subtype" && names.includes(one.subtype)),
      )
    );
  },
  // 122.2: a card has no counters in a graveyard, so those are the ones that it is exiled with.
  (node) =>
    isKind<Filter>(node, "and") &&
    zonesOf(node).join() === "graveyard" &&
    partsOf(node, "and").some((part) => part.kind === "measures" && part.measure.kind === "counters"),
  // 304.4, 307.4
  (node) =>
    isKind<Filter>(node, "and") &&
    zonesOf(node).join() === "battlefield" &&
    partsOf(node, "and").some((part) => part.kind === "type" && (part.type === "Instant" || part.type === "Sorcery")),
  // All the cards of some sort, wherever they are.
  (node) =>
    isKind<Selector<"each">>(node, "each") &&
    partsOf(node.filter, "and").some(({ kind }) => kind === "card") &&
    zonesOf(node.filter).length === 0 &&
    !partsOf(node.filter, "and").some(({ kind }) => kind === "is"),
  // One card of some sort, wherever it is.
  (node) => {
    const filter = factsOf(node).slot?.filter;
    return (
      filter?.kind === "and" &&
      filter.of.some(({ kind }) => kind === "card") &&
      zonesOf(filter).length === 0 &&
      !filter.of.some(({ kind }) => kind === "is")
    );
  },
  // "An instant card or a card", of which the second takes in the first.
  (node) => partsOf(node, "or").some(({ kind }) => kind === "card"),
  // "Creatures except creatures".
  (node) => {
    const parts = partsOf(node, "and");
    const unplaced = (filter: Filter): string => canonical(partsOf(filter, "and").filter(({ kind }) => kind !== "in"));
    return parts.some((part) => part.kind === "not" && parts.some((other) => unplaced(part.of) === canonical([other])));
  },
  // 506.3: nothing enters both attacking and blocking.
  (node) => node.attacking !== undefined && node.blocking !== undefined,
  // In "A, then B unless a player pays", A has been done before there is anything to pay for.
  (node, { text }) => {
    const { at = 0, end = 0 } = isBranch(node.effect) ? factsOf(node.effect) : {};
    return node.kind === "unless" && text.slice(at, end).includes(", then ");
  },
  // 614.16: more counters than would be put on are the same event, changed.
  (node) =>
    contains(node.event, ({ kind }) => kind === "countersPut") &&
    isBranch(node.with) &&
    node.with.kind === "instead" &&
    contains(node.with, ({ kind }) => kind === "putCounters"),
  // After revealing until several are found, "those cards" are all of them, unless that would leave no "rest".
  (node, _wording, { unbound }) =>
    node.kind === "firstInLibrary" &&
    (factsOf(node).bare === true) !== contains(unbound, ({ kind }) => kind === "rest"),
];

/** The ways of binding a pronoun that yield to any other reading. */
const LAST_RESORTS: ReadonlySet<Preference> = new Set(["only in passing", "what it was chosen from"]);

export function makesSense(rival: Rival, wording: Wording): boolean {
  if (rival.contests.some(({ rule }) => LAST_RESORTS.has(rule))) return false;
  return !contains(rival.unbound, (node) => SENSELESS.some((test) => test(node, wording, rival)));
}
