import type { Ability } from "../../../ir/ability.ts";
import type { Amount } from "../../../ir/amount.ts";
import { CANDIDATE, chooseExactly, chooseOne, recalling, triggered, YOU_CONTROL, YOU_OWN } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { ACTOR, SELF, type Selector, YOU } from "../../../ir/selector.ts";
import type { Zone } from "../../../ir/terms.ts";
import { counterKind } from "../../../oracle/categories.ts";
import {
  ability,
  anyOf,
  body,
  type Category,
  clause,
  condition,
  contains,
  count,
  description,
  each,
  effect,
  elliptical,
  event,
  factsOf,
  flag,
  functionsIn,
  howMany,
  imperative,
  inPlace,
  instruction,
  inZone,
  isKind,
  linked,
  list,
  measure,
  narrowed,
  not,
  noun,
  objects,
  oneOf,
  opt,
  outcome,
  type Place,
  participle,
  payable,
  perEach,
  phrase,
  place,
  plural,
  postModifier,
  pronoun,
  quality,
  rewrite,
  rider,
  rule,
  said,
  sentence,
  singular,
  specific,
  type Text,
  t,
  transitive,
  worded,
  words,
  zonesOf,
} from "../../../oracle/index.ts";
import { countOf, measured, rounding } from "../../../oracle/nouns/amounts.ts";
import { compare, negated, thereAre } from "../../../oracle/nouns/conditions.ts";
import { filterOfPhrase, nounPhrase } from "../../../oracle/nouns/descriptions.ts";
import { features, measures } from "../../../oracle/nouns/modifiers.ts";
import { range } from "../../../oracle/nouns/objects.ts";
import { CARD } from "../../../oracle/nouns/vocabulary.ts";
import { unplace } from "../../../oracle/said.ts";
import { hasKind, isBranch, rewriteSome, withPronounAs } from "../../../oracle/tree.ts";
import { suchThat } from "../../triggers/looking-back.ts";
import { byVerb } from "../zone-changes/events.ts";
import { destination, destinations, library, manners, withCounters } from "./destinations.ts";
import type { Arrival, Destination } from "./ir.ts";
import {
  BURIED,
  EXILED_ALONE,
  GATHERED,
  isLocated,
  movable,
  movableNouns,
  saidToBeIn,
  soManyTimes,
  someOf,
  theRest,
} from "./nouns.ts";
import { oneOfEachKind } from "./one-of-each.ts";
import { picking } from "./picking.ts";

export function move(some: Selector, where: Destination): Effect<"move"> {
  return { kind: "move", objects: some, ...saidToBeIn(some), ...where };
}

const COMMANDER: Filter = { kind: "commander" };
const YOUR_COMMANDER = allOf(COMMANDER, YOU_OWN);
/** Alone, the word would mean a permanent. */
const commanders = noun("commanders");

function takenFrom(some: Selector, from: Place, where: Destination): Effect | undefined {
  if (!isLocated(some)) return move(narrowed(some, inPlace(from)), where);
  if (some.kind === "self") return move(said(some, { zones: from.zones }), where);
  return factsOf(some).pronoun ? { ...move(some, where), from: from.zones } : undefined;
}

/** "It into your hand", "the rest on the bottom". */
const share = instruction("objects and their destination");

const theTopCard = noun("the top card");
const onTheTop = instruction("what is done with the top of a shuffled library");
const someAgain = noun("some of them");
const shareAgain = instruction("some of them and their destination");

const dependsOnOthers = (part: Effect): boolean => hasKind(part, "rest", "choose");

/** Cards are shared out in the order written. Anything else moves at once. */
function together(parts: readonly Effect[]): Effect | undefined {
  // "The other" and then "the rest" are the rest of two different groups.
  if (parts.filter((part) => part.kind === "move" && part.objects.kind === "rest").length > 1) return undefined;
  return parts.length === 1 || parts.some(dependsOnOthers)
    ? inOrder(...parts)
    : { kind: "simultaneously", effects: parts };
}

const exileManner: Category<Destination> = phrase(
  t`${flag("face down")} ${opt(withCounters)}`,
  (faceDown, counters): Destination => ({ to: "exile", ...(faceDown ? { faceDown } : {}), ...counters }),
);

const exiledWith = (source: Selector): Filter => allOf(inZone("exile"), { kind: "exiledWith", source });

const STILL_EXILED: Condition = { kind: "still", subject: CANDIDATE, filter: inZone("exile") };

function participlesOf(node: Effect<"move">): string[] {
  if (node.to === "exile" && node.objects.kind === "choose" && node.objects.max === 1) return ["exiled", EXILED_ALONE];
  if (node.to === "exile") return node.objects.kind === "topOfLibrary" ? ["exiled", GATHERED] : ["exiled"];
  if (node.to === "library") return [node.position === "shuffled" ? "shuffled" : "put into a library"];
  return node.to === "graveyard" ? [BURIED] : ["returned", `put into ${node.to}`];
}

/** 113.6m: an ability that has its card moved out of a zone later functions in that zone. */
function whereItWaits(ability: Ability): readonly Zone[] | undefined {
  if (ability.kind !== "triggered") return undefined;
  // 113.6b: "while it's exiled".
  const test = ability.event.kind === "while" ? ability.event.condition : undefined;
  if (test?.kind === "still" && test.subject.kind === "self" && zonesOf(test.filter).join() === "exile")
    return ["exile"];
  if (hasKind(ability.event, "self", "attached")) return undefined;
  let zones: readonly Zone[] | undefined;
  contains(ability.body, (node) => {
    if (isKind<Effect<"move">>(node, "move") && node.objects.kind === "self") zones ??= node.from;
    return "abilities" in node && "skip";
  });
  return zones;
}

const ownZone = words<Zone>({ graveyard: "graveyard", hand: "hand", library: "library" });

type Lots = NonNullable<Arrival["counters"]>;
const onlyFor = ({ counters = [] }: Arrival, onlyIf: Filter): Lots => counters.map((lot) => ({ ...lot, onlyIf }));

/** "A Hero", "an artifact creature", of a permanent that is about to enter. */
const sort = phrase(t`a ${nounPhrase}`, (noun) =>
  noun.terms.some(({ head }) => head) || noun.modifiers.length > 0 ? undefined : filterOfPhrase(noun, true),
);

const lotIfSort = phrase(t`a additional ${counterKind} counter on it if it's ${sort}`, (counter, onlyIf) => ({
  counter,
  amount: 1,
  onlyIf,
}));

const countersByType = oneOf<Lots>(
  phrase(
    t`if ${oneOf(t`it enters as ${sort}`, t`${sort} enters this way`)}, it enters ${withCounters}`,
    (filter, how) => onlyFor(how, filter),
  ),
  phrase(t`it enters ${withCounters} if it's ${sort}`, onlyFor),
  t`(it|each of them) enters with ${list(lotIfSort, "and", 2)}`,
);

export const moving: Text = [
  destinations,
  movableNouns,
  picking,
  oneOfEachKind,
  rule(share, t`${movable} ${destination}`, move),
  rule(share, t`${objects} from ${place} ${destination}`, (some, { zones }, where) =>
    factsOf(some).pronoun ? { ...move(some, where), from: zones } : undefined,
  ),
  rule(effect, t`put|puts|return|returns ${list(share, "and")}`, together),
  rule(effect, t`put|puts|return|returns ${share}, and ${share}`, (first, second) => together([first, second])),
  rule(effect, t`put|puts|return|returns ${destination} ${movable}`, (where, some) =>
    where.to === "library" ? undefined : move(some, where),
  ),
  rule(share, t`${oneOf(objects, commanders)} ${destination} from ${place}`, (some, where, from) =>
    takenFrom(some, from, where),
  ),
  rule(effect, t`return(s) from ${place} ${destination} ${objects}`, (from, where, some) =>
    takenFrom(some, from, where),
  ),
  rule(effect, t`shuffle(s) ${movable} into ${library}`, (some, where) =>
    move(some, { ...where, position: "shuffled" }),
  ),

  transitive("exile", {
    instruction: phrase(t`${movable} ${exileManner}`, move),
    event: (player, object) => byVerb("exile", object, player),
    makesNewObject: true,
  }),
  transitive("return", {}),
  rule(effect, t`exile(s) ${objects} from ${place} ${exileManner}`, (some, { zones }, where) =>
    factsOf(some).pronoun || (some.kind === "choose" && some.filter.kind === "is")
      ? { ...move(some, where), from: zones }
      : undefined,
  ),
  // A card in a hand, or else a permanent that was named before.
  rule(effect, t`exile ${worded(objects)} or ${worded(objects)} until ~ leave(s) the battlefield`, (card, permanent) =>
    card.value.kind === "choose" &&
    zonesOf(card.value.filter).join() === "hand" &&
    factsOf(permanent.value).pronoun?.done === "chosen"
      ? {
          kind: "either",
          options: [card, permanent].map(({ text, value }) => ({
            text: `exile ${text}`,
            effect: { kind: "move", objects: value, to: "exile", untilLeaves: SELF },
          })),
        }
      : undefined,
  ),
  rule(effect, t`${effect} until ${objects} leaves the battlefield`, (exile, untilLeaves) =>
    isKind<Effect<"move">>(exile, "move") && exile.to === "exile" && !exile.untilLeaves && !factsOf(untilLeaves).plural
      ? { ...exile, untilLeaves }
      : undefined,
  ),
  rule(effect, t`shuffle(s) ${objects} into ${library} from ${place}`, (some, where, from) =>
    takenFrom(some, from, { ...where, position: "shuffled" }),
  ),
  rule(share, t`${objects} ${destination} except for ${plural}`, (all, where, spared) =>
    all.kind === "each" ? move(narrowed(all, not(spared)), where) : undefined,
  ),
  rule(effect, t`exile(s) ${objects} ${flag("face down")} for each ${perEach}`, (some, faceDown, factor) => {
    const exiled = soManyTimes(some, factor);
    return exiled && isLocated(exiled) ? move(exiled, { to: "exile", ...(faceDown ? { faceDown } : {}) }) : undefined;
  }),
  functionsIn(whereItWaits),
  rule(share, t`${commanders} from ${place} ${destination}`, takenFrom),
  rule(share, t`${objects} onto the battlefield from ${place} ${manners}`, (some, from, arrival) =>
    takenFrom(some, from, { to: "battlefield", ...arrival }),
  ),
  rule(effect, t`${effect}, then ${onTheTop}`, (first, next) =>
    first.kind === "shuffle" && !first.of ? inOrder(first, next) : undefined,
  ),
  rule(onTheTop, t`exile ${theTopCard}`, (cards) => move(cards, { to: "exile" })),
  rule(onTheTop, t`reveal ${theTopCard}`, (cards) => ({ kind: "reveal", objects: cards })),
  rule(theTopCard, t`the top ${count} cards`, (size) =>
    said<Selector>({ kind: "topOfLibrary", player: ACTOR, count: size }, { plural: true }),
  ),
  // Here "them" is all the cards again, and not the rest that the replaced sentence spoke of last.
  rule(
    elliptical,
    t`put ${shareAgain} and ${share}`,
    (some, others) => (replaced) =>
      contains(replaced, (node) => node.kind === "rest" && factsOf(node).plural === true)
        ? inOrder(some, others)
        : undefined,
  ),
  payable("move"),
  outcome("move", (node) => ({ done: participlesOf(node), amount: "cards" })),
  rule(participle, t`(put onto|returned to) the battlefield`, () => "put into battlefield"),
  rule(participle, t`(put into|returned to) (your|a|its owner's|their owners') hand(s)`, () => "put into hand"),

  linked("exiled", each(allOf(CARD, exiledWith(SELF)))),
  rule(postModifier, t`[that was|that were] exiled with ${objects}`, (source) =>
    source.kind === "self" || source.kind === "grantor" || factsOf(source).pronoun ? exiledWith(source) : undefined,
  ),
  rule(quality, t`exiled with ${objects}`, (source) =>
    source.kind === "self" || factsOf(source).pronoun ? exiledWith(source) : undefined,
  ),
  rule(condition, t`(there is|there are) ${opt(howMany)} ${description}`, (size, filter) =>
    hasKind(filter, "exiledWith") ? thereAre(size ?? { comparison: ">=", amount: 1 }, each(filter)) : undefined,
  ),
  rule(commanders, t`(your commander|a commander you own)`, () => chooseOne(YOUR_COMMANDER)),
  rule(commanders, t`all commanders ${flag("you own")}`, (owned) =>
    said(each(owned ? YOUR_COMMANDER : COMMANDER), { plural: true }),
  ),
  rule(theTopCard, t`the top card`, () =>
    said<Selector>({ kind: "topOfLibrary", player: ACTOR, count: 1 }, { plural: false }),
  ),
  rule(someAgain, t`${range} of (them|those cards)`, (size) => someOf(size, theRest(true))),
  rule(shareAgain, t`${someAgain} ${destination}`, move),
  rule(condition, t`any of ${objects} remain(s) exiled`, (of) => ({
    kind: "exists",
    of: { kind: "among", of, filter: suchThat(STILL_EXILED) },
  })),
  // The card comes from that same player's graveyard.
  specific(
    rule(effect, t`${effect} under the control of that creature's owner`, (move) =>
      move.kind === "move" && move.to === "battlefield" && hasKind(move.objects, "ownerOf")
        ? { ...move, controller: "owner" }
        : undefined,
    ),
  ),
  rule(effect, t`put|puts|return|returns ${objects} ${destination} for each ${perEach}`, (some, where, factor) => {
    const moved = some.kind === "choose" ? soManyTimes(some, factor) : undefined;
    return moved && isLocated(moved) ? move(moved, where) : undefined;
  }),
  // The rest go where they are told to even if none is taken, so the choice of how many is all that is optional.
  specific(
    rule(clause, t`you may put ${share} and ${share}`, (first, rest) =>
      first.kind === "move" &&
      first.objects.kind === "choose" &&
      first.objects.max === "any" &&
      rest.kind === "move" &&
      rest.objects.kind === "rest"
        ? inOrder(first, rest)
        : undefined,
    ),
  ),
  rule(share, t`${movable} ${destination} or ${destination}`, (some, first, second) =>
    factsOf(some).pronoun && first.to !== second.to
      ? { kind: "either", options: [first, second].map((where) => ({ text: where.to, effect: move(some, where) })) }
      : undefined,
  ),

  rule(effect, t`return(s) ${objects} ${manners}`, (some, arrival) =>
    factsOf(some).pronoun && arrival.controller ? move(some, { to: "battlefield", ...arrival }) : undefined,
  ),
  rule(participle, t`put into exile`, () => "exiled"),
  rule(effect, t`${effect} until ${event}`, (exile, until) =>
    exile.kind === "move" && exile.to === "exile" && !exile.untilLeaves && !hasKind(until, "moves")
      ? { ...exile, until }
      : undefined,
  ),
  rule(
    rider,
    t`${countersByType}`,
    (more) => (before) =>
      rewriteSome(before, (node) =>
        isKind<Effect<"move">>(node, "move") && node.to === "battlefield"
          ? { ...node, counters: [...(node.counters ?? []), ...more] }
          : undefined,
      ),
  ),
  rule(effect, t`exchange your ${ownZone} and ${ownZone}`, (first, second) => {
    const across = (from: Zone, to: Zone): Effect =>
      move(each(allOf(CARD, inPlace({ zones: [from], owner: YOU }))), { to });
    // 701.12d
    return first === second
      ? undefined
      : { kind: "simultaneously", effects: [across(first, second), across(second, first)] };
  }),
  rule(effect, t`put(s) ${movable} both ${destination} or both ${destination}`, (some, first, second) =>
    first.to === "library" && second.position === "bottom"
      ? {
          kind: "either",
          options: [
            { text: "top", effect: move(unplace(some), first) },
            { text: "bottom", effect: move(unplace(some), second) },
          ],
        }
      : undefined,
  ),
  rule(effect, t`leave the chosen cards in your graveyard and put the rest ${destination}`, (where) =>
    move({ kind: "rest", of: pronoun({ wants: "object", plural: true, noun: CARD, nth: 1 }) }, where),
  ),
  rule(
    sentence,
    t`return ${destination} the ${singular} with the greatest ${measure}. if two or more cards are tied for greatest ${measure}, you choose one of them`,
    (where, among, what, again) => {
      const filter = allOf(among, measures(what, { comparison: "=", amount: measured(what, each(among), "greatest") }));
      return what.kind === again.kind && zonesOf(among).length > 0 ? move(chooseOne(filter), where) : undefined;
    },
  ),
  rule(postModifier, t`you exiled that have ${features}`, (more) =>
    allOf(inZone("exile"), { kind: "exiledByPlayer", player: YOU }, more),
  ),
  rule(
    sentence,
    t`${effect}. when a exiled card enters under your control this way, ${worded(sentence)}`,
    (exile, { value, text }) => {
      if (exile.kind !== "move" || exile.untilLeaves?.kind !== "self") return undefined;
      const name = "exiled until";
      const object = allOf(inZone("battlefield"), { kind: "cameFrom", cards: recalling(name) }, YOU_CONTROL);
      const event: Pattern = {
        kind: "while",
        of: { kind: "enters", object },
        condition: negated({ kind: "still", subject: SELF, filter: inZone("battlefield") }),
      };
      const effect = withPronounAs(value, "object", recalling("object"));
      const ability = triggered(event, effect, { text });
      return inOrder(
        { kind: "remember", name, effect: exile },
        { kind: "delayed", ability, duration: INDEFINITELY, once: false },
      );
    },
  ),
  rule(
    ability,
    t`when|whenever|at ${event}, if ${howMany} cards have been exiled with ~, ${body}`,
    (pattern, size, does) => {
      const exiled = each(allOf(CARD, exiledWith(SELF)));
      // No other cards have been spoken of, and "it" is the source that was just named.
      const bound = rewrite(does, (node) => {
        const wanted = factsOf(node).pronoun;
        return wanted?.wants !== "object" ? undefined : wanted.plural ? exiled : SELF;
      });
      return pattern.kind === "stepBegins"
        ? {
            kind: "triggered",
            text: "",
            event: pattern,
            interveningIf: compare({ kind: "everExiledWith" }, size),
            body: bound,
          }
        : undefined;
    },
  ),
  rule(share, t`${commanders} from ${place} and from ${place} ${destination}`, (all, first, second, where) =>
    all.kind === "each" ? move(narrowed(all, anyOf(inPlace(first), inPlace(second))), where) : undefined,
  ),
  rule(
    share,
    t`${movable} into your hand or graveyard`,
    (some) =>
      factsOf(some).pronoun && {
        kind: "either",
        options: (["hand", "graveyard"] as const).map((to) => ({ text: to, effect: move(some, { to }) })),
      },
  ),
  rule(postModifier, t`that (remains|remain|is still|are still) exiled`, () => suchThat(STILL_EXILED)),
  rule(share, t`half the ${plural} ${destination} ${rounding}`, (filter, where, round) => {
    const size: Amount = { kind: "quotient", of: countOf(each(filter)), by: 2, round };
    return zonesOf(filter).length > 0 ? move(chooseExactly(size, filter), where) : undefined;
  }),
  // The condition says which of them may be chosen.
  rule(clause, t`you may put one of ${objects} ${destination} if it has ${features}`, (group, where, filter) =>
    factsOf(group).pronoun && factsOf(group).plural
      ? {
          kind: "may",
          effect: move(chooseOne(allOf(filter, { kind: "is", of: group })), where),
        }
      : undefined,
  ),
  // The source is the last single thing that was named.
  specific(
    rule(clause, t`${imperative}, then sacrifice it`, (first) =>
      first.kind === "move" &&
      first.objects.kind === "each" &&
      contains(
        first.objects,
        (node) => node.kind === "exiledWith" && isBranch(node.source) && node.source.kind === "self",
      )
        ? inOrder(first, { kind: "sacrifice", objects: SELF })
        : undefined,
    ),
  ),
];
