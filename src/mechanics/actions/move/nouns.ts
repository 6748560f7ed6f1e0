/** The nouns that only verbs which move cards take. */

import type { Amount } from "../../../ir/amount.ts";
import { chooseExactly, chooseOne } from "../../../ir/build.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Zone } from "../../../ir/terms.ts";
import { knownOf } from "../../../oracle/binding/knowledge.ts";
import {
  amount,
  anyOf,
  bound,
  description,
  each,
  factsOf,
  feature,
  filterOf,
  inPlace,
  inZone,
  list,
  measure,
  narrowed,
  not,
  noun,
  number,
  objects,
  participle,
  place,
  plural,
  postModifier,
  pronoun,
  rule,
  said,
  separated,
  singular,
  specific,
  surplus,
  type Text,
  t,
  times,
  whose,
  worded,
  zonesOf,
} from "../../../oracle/index.ts";
import { countOf } from "../../../oracle/nouns/amounts.ts";
import { reference } from "../../../oracle/nouns/modifiers.ts";
import { bareNoun, object, range } from "../../../oracle/nouns/objects.ts";
import { CARD } from "../../../oracle/nouns/vocabulary.ts";
import { unplace } from "../../../oracle/said.ts";
import { hasKind } from "../../../oracle/tree.ts";
import "./ir.ts";

/** The participle of an instruction that sets out some cards for later ones to share out. */
export const GATHERED = "gathered";

/** The participle of an instruction that may put cards into a graveyard. */
export const BURIED = "put into a graveyard";

/** The participle of an instruction that exiles one chosen card, whose name is then "that name". */
export const EXILED_ALONE = "exiled alone";

/** `objects` whose whereabouts the words give, and "your graveyard", "the rest", "one". */
export const movable = noun("objects to move");
const wholeZone = noun("whole zone");

export const isParticular = (filter: Filter): boolean =>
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

/** "A creature card or a land card" is one choice. */
export function oneOfThem(parts: readonly Selector[]): Selector | undefined {
  if (!parts.every(isPlainChoice)) return undefined;
  const filter = anyOf(...parts.map((part) => part.filter));
  return said<Selector>(chooseOne(filter), { plural: false });
}

/** In "a creature card and a land card from your graveyard", the last place is that of all. Undefined if there is none. */
export function withOnePlace(some: Selector): Selector | undefined {
  if (some.kind === "topOfLibrary" && some.player.kind === "each") return said(some, { plural: true });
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

export function theRest(plural: boolean, done = GATHERED): Selector {
  return said<Selector>({ kind: "rest", of: pronoun({ wants: "object", done }) }, { plural, known: CARD });
}

/** Some of what an earlier instruction dealt with: "a creature card milled this way". */
export function someOf(size: { readonly min: Amount; readonly max: Amount | "any" }, group: Selector): Selector {
  const choice: Selector = { kind: "choose", filter: { kind: "is", of: group }, ...size };
  return said(choice, { plural: size.max !== 1, known: knownOf(group) });
}

/** "A card from your hand for each …", "the top card of your library for each …". */
export function soManyTimes(some: Selector, factor: Amount): Selector | undefined {
  if (some.kind === "topOfLibrary") return said({ ...some, count: times(some.count, factor) }, { plural: true });
  if (some.kind !== "choose" || some.max === "any") return undefined;
  return said({ ...some, min: times(some.min, factor), max: times(some.max, factor) }, { plural: true });
}

/** Without one of these, "an exiled card" is one that a linked ability exiled (607.2a). */
const isAnyInExile = (filter: Filter): boolean =>
  filter.kind === "and" &&
  filter.of.some(
    (part) =>
      part.kind === "ownedBy" ||
      part.kind === "named" ||
      part.kind === "keyword" ||
      hasKind(part, "counters", "faceDown"),
  );
const exiled = (filter: Filter): Filter | undefined =>
  isAnyInExile(filter) && zonesOf(filter).length === 0
    ? said(allOf(filter, inZone("exile")), factsOf(unplace(filter)))
    : undefined;

function allBut(done: string): Selector {
  const thatCard = pronoun({ wants: "object", plural: false, noun: CARD });
  const filter = allOf(CARD, not({ kind: "is", of: thatCard }));
  return said<Selector>(
    { kind: "among", of: pronoun({ wants: "object", done, plural: true }), filter },
    { plural: true },
  );
}

const namesOwner = (tree: unknown): boolean => hasKind(tree, "ownedBy");

export const movableNouns: Text = [
  rule(movable, t`${objects}`, withOnePlace),

  rule(movable, t`${list(objects, "or", 2)}`, (parts) => {
    const whole = withOnePlace({ kind: "union", of: parts });
    return whole?.kind === "union" ? oneOfThem(whole.of) : undefined;
  }),
  rule(wholeZone, t`${place}`, (where) =>
    where.zones.includes("exile") || where.zones.includes("command")
      ? undefined
      : said(each(allOf(CARD, inPlace(where))), { plural: true }),
  ),
  rule(movable, t`${wholeZone}`, (all) => all),
  rule(movable, t`${objects} and ${list(wholeZone, "and")}`, (first, more) =>
    // "All opponents' hands and graveyards" is one place.
    isLocated(first) && !(zonesOf(knownOf(first)).join() === "hand" && namesOwner(first) && !namesOwner(more))
      ? said<Selector>({ kind: "union", of: [first, ...more] }, { plural: true })
      : undefined,
  ),
  // In "this card and target land card from your graveyard", both are from there.
  specific(
    rule(movable, t`${worded(objects)} and ${objects}`, ({ value: first, text }, second) => {
      const zones = zonesOf(knownOf(second));
      if (first.kind !== "self" || !/^this card$/i.test(text) || zones.join() !== "graveyard") return undefined;
      return said<Selector>({ kind: "union", of: [said(first, { zones }), second] }, { plural: true });
    }),
  ),
  rule(
    movable,
    t`the (rest|rest of the cards|rest of those cards|rest of them|remaining cards|other cards|others)`,
    () => theRest(true),
  ),
  rule(movable, t`the rest of the|those ${participle} cards`, (done) => theRest(true, done)),
  rule(movable, t`the rest of the cards ${participle} this way`, (done) => theRest(true, done)),
  rule(movable, t`the other`, () => theRest(false)),
  rule(movable, t`${range}`, (size) =>
    typeof size.max === "number"
      ? said<Selector>(
          { kind: "choose", filter: { kind: "is", of: theRest(true) }, ...size },
          { plural: size.max !== 1, known: CARD },
        )
      : undefined,
  ),
  rule(movable, t`all cards revealed this way that weren't put onto the battlefield`, () => theRest(true)),
  rule(movable, t`all other cards ${participle} this way`, allBut),
  rule(movable, t`the cards in|from ${place}`, (where) => said(each(allOf(CARD, inPlace(where))), { plural: true })),

  rule(objects, t`those|that ${participle} ${bareNoun}`, (done, { noun: what, plural }) =>
    pronoun({ wants: "object", done, noun: what, ...(plural === undefined ? {} : { plural }) }),
  ),

  rule(singular, t`exiled ${singular}`, exiled),
  [description, plural].map((some) => rule(some, t`exiled ${some}`, exiled)),
  [singular, description].map((some) =>
    rule(some, t`face-up exiled ${some}`, (filter) =>
      exiled(said(allOf(filter, not({ kind: "faceDown" })), factsOf(unplace(filter)))),
    ),
  ),
  rule(postModifier, t`(not|that weren't|that wasn't) ${participle} this way`, (done) =>
    not({ kind: "is", of: pronoun({ wants: "object", done }) }),
  ),
  rule(place, t`graveyards and|or libraries`, () => ({ zones: ["graveyard", "library"] })),
  rule(objects, t`${objects} that each have a different ${measure} ${bound}`, (some, what, limit) => {
    const limited = narrowed(unplace(some), { kind: "measures", measure: what, ...limit });
    const { slot } = factsOf(limited);
    if (!slot || slot.together || what.kind !== "manaValue") return undefined;
    const all = said<Selector>({ kind: "target", slot: -1 }, { ownSlot: true });
    const left: Amount = { kind: "variety", trait: "mana value", among: all };
    return said(limited, {
      slot: { ...slot, together: { kind: "compare", left, comparison: "=", right: countOf(all) } },
    });
  }),
  rule(feature, t`the same name as ${reference} or ${reference}`, (first, second) =>
    anyOf(...[first, second].map((other): Filter => ({ kind: "shares", trait: "name", with: other }))),
  ),
  rule(movable, t`${separated(wholeZone, ",")}, and ${objects}`, (zones, last) =>
    zones.length > 1 && isLocated(last)
      ? said<Selector>({ kind: "union", of: [...zones, last] }, { plural: true })
      : undefined,
  ),
  rule(movable, t`all but ${number} of ${objects}`, (spared, group) => {
    const filter = allOf(
      { kind: "is", of: group },
      not({ kind: "is", of: someOf({ min: spared, max: spared }, group) }),
    );
    return factsOf(group).pronoun ? said(each(filter), { plural: true }) : undefined;
  }),
  rule(movable, t`all but ${number} ${description}`, (spared, filter) =>
    zonesOf(filter).length > 0 && !hasKind(filter, "each")
      ? said<Selector>(chooseExactly(surplus(countOf(each(filter)), spared), filter), { plural: true })
      : undefined,
  ),
  rule(object, t`the ${plural}`, (filter) =>
    hasKind(filter, "exiledWith") ? said(each(filter), { plural: true }) : undefined,
  ),
  rule(movable, t`${whose} hand, graveyard, and ${objects}`, (owner, last) =>
    isLocated(last)
      ? said<Selector>(
          { kind: "union", of: [each(allOf(CARD, inPlace({ zones: ["hand", "graveyard"], owner }))), last] },
          { plural: true },
        )
      : undefined,
  ),
  rule(movable, t`cards from ${place} equal to ${amount}`, (where, size) =>
    said<Selector>(chooseExactly(size, allOf(CARD, inPlace(where))), { plural: true }),
  ),
  rule(postModifier, t`that weren't|wasn't put there this way`, () =>
    not({ kind: "is", of: { kind: "wholeOf", of: pronoun({ wants: "object", done: BURIED }) } }),
  ),
  rule(movable, t`the cards you revealed this way`, () =>
    pronoun({ wants: "object", done: "revealed", plural: true, byYou: true }),
  ),
];
