/** The nouns that only verbs which move cards take. */
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Zone } from "../../../ir/terms.ts";
import { type Category, category, each, factsOf, filterOf, inPlace, list, objects, place, pronoun, rule, said, type Text, t, zonesOf, anyOf, narrowed } from "../../../oracle/index.ts";
import { range } from "../../../oracle/nouns/objects.ts";
import { placed } from "../../../oracle/said.ts";
import "./ir.ts";

export const CARD: Filter = { kind: "card" };
/** The participle of an instruction that sets out some cards for later ones to share out. */
export const GATHERED = "gathered";

/** The participle of an instruction that may put cards into a graveyard. */
export const BURIED = "put into a graveyard";

export const noun = (name: string): Category<Selector> => category(name, (value, span) => placed(value, "noun", span));

/** `objects` whose whereabouts the words give, and "your graveyard", "the rest", "one". */
export const movable = noun("objects to move");
const wholeZone = noun("whole zone");

const isParticular = (filter: Filter): boolean =>
  filter.kind === "is" ||
  (filter.kind === "and" && filter.of.some(isParticular)) ||
  (filter.kind === "or" && filter.of.every(isParticular));

/** "A creature card" alone does not say where to look for one. */
export function isLocated(selector: Selector): boolean {
  if (selector.kind === "union") return selector.of.every(isLocated);
  const filter = selector.kind === "among" ? undefined : filterOf(selector);
  return !filter || zonesOf(filter).length > 0 || isParticular(filter);
}

const isPlainChoice = (some: Selector): some is Selector<"choose"> =>
  some.kind === "choose" && some.min === 1 && some.max === 1 && !some.chooser && !some.atRandom;

/** In "a creature card and a land card from your graveyard", the last place is that of all. Undefined if there is none. */
export function withOnePlace(some: Selector): Selector | undefined {
  if (isLocated(some)) return some;
  const last = some.kind === "union" ? some.of.at(-1) : undefined;
  const filter = last && isLocated(last) ? filterOf(last) : undefined;
  if (some.kind !== "union" || filter?.kind !== "and") return undefined;
  const where = filter.of.filter((part) => zonesOf(part).length > 0 || part.kind === "ownedBy" || part.kind === "is");
  if (zonesOf(filter).includes("battlefield")) return undefined;
  return { ...some, of: some.of.map((part) => (isLocated(part) ? part : narrowed(part, allOf(...where)))) };
}

/** The zones that the words put something in which has no description: "~ from your graveyard". */
export function saidToBeIn(selector: Selector): { from?: readonly Zone[] } {
  const { zones } = factsOf(selector);
  return zones ? { from: zones } : {};
}

export function theRest(plural: boolean): Selector {
  return said<Selector>({ kind: "rest", of: pronoun({ wants: "object", done: GATHERED }) }, { plural, known: CARD });
}

export const movableNouns: Text = [
  rule(movable, t`${objects}`, withOnePlace),
  rule(objects, t`${list(objects, "and/or", 2)}`, (parts) => {
    const of = parts.flatMap((part) => (part.kind === "choose" && part.max === 1 ? [{ ...part, min: 0 }] : []));
    return of.length === parts.length ? said<Selector>({ kind: "union", of }, { plural: true }) : undefined;
  }),
  rule(movable, t`${list(objects, "or", 2)}`, (parts) => {
    const whole = withOnePlace({ kind: "union", of: parts });
    const filters = whole?.kind === "union" ? whole.of.flatMap((part) => (isPlainChoice(part) ? [part.filter] : [])) : [];
    return filters.length === parts.length
      ? said<Selector>({ kind: "choose", filter: anyOf(...filters), min: 1, max: 1 }, { plural: false })
      : undefined;
  }),
  rule(wholeZone, t`${place}`, (where) =>
    where.zones.includes("exile") || where.zones.includes("command")
      ? undefined
      : said(each(allOf(CARD, inPlace(where))), { plural: true }),
  ),
  rule(movable, t`${wholeZone}`, (all) => all),
  rule(movable, t`${objects} and ${list(wholeZone, "and")}`, (first, more) =>
    isLocated(first) ? said<Selector>({ kind: "union", of: [first, ...more] }, { plural: true }) : undefined,
  ),
  rule(movable, t`the rest [of the cards|of those cards|of them]`, () => theRest(true)),
  rule(movable, t`(the rest of the revealed cards|the rest of the exiled cards|the others)`, () => theRest(true)),
  rule(movable, t`the other`, () => theRest(false)),
  rule(movable, t`${range}`, (size) =>
    typeof size.max === "number"
      ? said<Selector>(
          { kind: "choose", filter: { kind: "is", of: theRest(true) }, ...size },
          { plural: size.max !== 1, known: CARD },
        )
      : undefined,
  ),
];
