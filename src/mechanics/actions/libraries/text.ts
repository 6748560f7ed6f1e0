import type { Amount } from "../../../ir/amount.ts";
import { atLeast, doneBy, ofType, ownedBy, recalling, selectAs, when } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { inOrder } from "../../../ir/effect.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { ACTOR, type Selector, YOU } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import {
  amount,
  anyOf,
  aPlayer,
  CANDIDATE,
  type Category,
  clause,
  condition,
  count,
  description,
  each,
  effect,
  event,
  eventKind,
  factsOf,
  imperative,
  inZone,
  list,
  measure,
  narrowed,
  not,
  noun,
  number,
  numeral,
  type Outcome,
  objects,
  oneOf,
  outcome,
  payable,
  perEach,
  placedAs,
  playerPredicate,
  players,
  playerVerb,
  plural,
  postModifier,
  pronoun,
  REPLACED_OR_FORBIDDEN,
  rule,
  said,
  sentence,
  singular,
  statics,
  type Text,
  t,
  whose,
  words,
  zonesOf,
} from "../../../oracle/index.ts";
import { countOf } from "../../../oracle/nouns/amounts.ts";
import { negated } from "../../../oracle/nouns/conditions.ts";
import { doneThisWay, object } from "../../../oracle/nouns/objects.ts";
import { CARD } from "../../../oracle/nouns/vocabulary.ts";
import { hasKind } from "../../../oracle/tree.ts";
import { suchThat } from "../../triggers/looking-back.ts";
import { cardsEqualTo } from "../discard/text.ts";
import { destination } from "../move/destinations.ts";
import { isLocated } from "../move/nouns.ts";
import "./ir.ts";
import { GATHERED, withOnePlace } from "../move/nouns.ts";

const HAND_SHOWN = "hand shown";
const handOf = (player: Selector): Selector => each(allOf(CARD, inZone("hand"), ownedBy(player)));
const topOf = (player: Selector, size: Amount): Selector => ({ kind: "topOfLibrary", player, count: size });

/** For the count of `topOf`. Of several libraries, each is counted by itself. */
const sizeOf = (player: Selector): Amount =>
  countOf(each(allOf(inZone("library"), ownedBy(player.kind === "each" ? CANDIDATE : player))));

function participlesOf({ objects: cards }: { readonly objects: Selector }, done: readonly string[]): string[] {
  if (cards.kind === "topOfLibrary" || (cards.kind === "among" && cards.of.kind === "everyPile"))
    return [...done, GATHERED];
  const isHand = cards.kind === "each" && factsOf(cards).at === undefined;
  return isHand ? [...done, HAND_SHOWN, GATHERED] : [...done];
}

const handled = (node: { readonly objects: Selector }): Outcome =>
  participlesOf(node, []).includes(HAND_SHOWN) ? { handles: CARD } : {};

const found = noun("cards to be reached");
/** As its owner. */
const thatLibrary = placedAs("noun", words({ "that library": pronoun({ wants: "player", plural: false }) }));

/** "Cards from the top of your library", as the library's owner. */
const fromTheTop = oneOf(t`cards from the top of ${whose} library`, t`cards from the top of ${thatLibrary}`);

const dig = (verb: "reveal" | "exile", player: Selector, cards: Selector): Effect | undefined =>
  cards.kind === "firstInLibrary" ? { kind: "dig", verb, found: { ...cards, player } } : undefined;

const untilReached = (verb: string, done: string): Category<Selector> =>
  oneOf(
    t([`until (you|they|that player) ${verb}`, ""], found),
    t([`until (you have|they have|that player has) ${done}`, "[this way]"], found),
    t(["until", `is|are ${done}`], found),
  );

const shown = words({ "reveal(s)": "reveal", "look(s) at": "look" });
const visible = (cards: Selector, to: "all" | "you"): Static[] => [{ kind: "visible", cards, to }];

const firstOf = (filter: Filter, size: Amount): Selector =>
  said<Selector>(
    { kind: "firstInLibrary", player: ACTOR, filter, count: size },
    { plural: true, known: filter, bare: true },
  );

export const libraries: Text = [
  rule(effect, t`${shown} ${objects}`, (kind, some) => {
    const cards = withOnePlace(some);
    // 708.12: later words would have to be about the card underneath.
    const isHidden = kind === "reveal" && hasKind(some, "faceDown");
    return cards && !isHidden ? { kind, objects: cards } : undefined;
  }),
  rule(effect, t`${shown} ${whose} hand(s)`, (kind, player) => ({ kind, objects: handOf(player) })),
  outcome("reveal", (node) => ({ done: participlesOf(node, ["revealed"]), ...handled(node) })),
  outcome("look", (node) => ({ done: participlesOf(node, []), ...handled(node) })),
  payable("reveal"),
  rule(postModifier, t`from|in it`, () =>
    allOf(inZone("hand"), { kind: "is", of: pronoun({ wants: "object", done: HAND_SHOWN }) }),
  ),
  // After several, "those cards" can be the ones reached or all. Both are tried, so that it is refused where it matters.
  rule(found, t`${count} ${plural}`, (size, filter) =>
    zonesOf(filter).length > 0 ? undefined : firstOf(filter, size),
  ),
  rule(found, t`${count} ${description}`, (size, filter) =>
    zonesOf(filter).length > 0
      ? undefined
      : said<Selector>(
          { kind: "firstInLibrary", player: ACTOR, filter, count: size },
          { plural: size !== 1, known: filter },
        ),
  ),
  rule(found, t`${list(oneOf(t`a ${singular}`), "or", 2)}`, (kinds) => {
    const filter = anyOf(...kinds);
    return kinds.some((kind) => zonesOf(kind).length > 0)
      ? undefined
      : said<Selector>(
          { kind: "firstInLibrary", player: ACTOR, filter, count: 1 },
          { plural: false, known: allOf(CARD, filter) },
        );
  }),
  rule(found, t`a ${singular} for each ${perEach}`, (filter, size) =>
    zonesOf(filter).length > 0
      ? undefined
      : said<Selector>({ kind: "firstInLibrary", player: ACTOR, filter, count: size }, { plural: true, known: filter }),
  ),
  rule(effect, t`reveal(s) ${fromTheTop} ${untilReached("reveal(s)", "revealed")}`, (player, cards) =>
    dig("reveal", player, cards),
  ),
  rule(effect, t`exile(s) ${fromTheTop} ${untilReached("exile(s)", "exiled")}`, (player, cards) =>
    dig("exile", player, cards),
  ),
  outcome("dig", (node) => ({
    done: [node.verb === "reveal" ? "revealed" : "exiled", GATHERED],
    ...(factsOf(node.found).bare ? {} : { introduces: { filter: CARD, plural: true } }),
  })),
  playerVerb("shuffle", { instruction: { kind: "shuffle" }, event: (player) => ({ kind: "shuffles", player }) }),
  rule(effect, t`shuffle(s) ${whose} library`, (of) =>
    of.kind === "you" || factsOf(of).pronoun?.wants === "player" ? undefined : { kind: "shuffle", of },
  ),
  rule(effect, t`shuffle their library`, () => ({ kind: "shuffle" })),
  eventKind("shuffles", REPLACED_OR_FORBIDDEN, ({ player }) => ({ player })),

  rule(objects, t`${count} cards from the top of ${whose} library`, (size, player) =>
    said(topOf(player, size), { plural: true }),
  ),
  rule(objects, t`${cardsEqualTo} from the top of ${whose} library`, (size, player) =>
    said(topOf(player, size), { plural: true }),
  ),
  rule(objects, t`[a number of] cards from the top of ${whose} library equal to ${amount}`, (player, size) =>
    said(topOf(player, size), { plural: true }),
  ),
  rule(objects, t`the bottom card of ${whose} library`, (player) =>
    said<Selector>(
      { kind: "bottomOfLibrary", player, count: 1 },
      { plural: player.kind !== "recall" && factsOf(player).plural === true, known: CARD },
    ),
  ),

  rule(statics, t`you may look at the top card of your library any time`, () => visible(topOf(YOU, 1), "you")),
  rule(statics, t`play with the top card of your library revealed`, () => visible(topOf(YOU, 1), "all")),
  rule(statics, t`play with your hand revealed`, () => visible(handOf(YOU), "all")),
  rule(playerPredicate, t`play(s) with their hand(s) revealed`, () => (who) => visible(handOf(who), "all")),
  rule(
    playerPredicate,
    t`play(s) with the top card of their library(ies) revealed`,
    () => (who) => visible(topOf(who, 1), "all"),
  ),
  // What was looked at is lost in a shuffle, so "the rest" after one is left in doubt.
  outcome("shuffle", (node) => (factsOf(node).at === undefined ? {} : { done: GATHERED })),
  rule(objects, t`the top half of ${whose} library, rounded ${words({ up: "up", down: "down" })}`, (player, round) =>
    said(topOf(player, { kind: "quotient", of: sizeOf(player), by: 2, round }), { plural: true }),
  ),
  rule(
    objects,
    t`all but the bottom ${oneOf(words({ card: 1 }), t`${number} cards`)} of ${whose} library`,
    (kept, player) => said(topOf(player, { kind: "sum", of: [sizeOf(player), -kept] }), { plural: true }),
  ),
  rule(object, t`the top ${oneOf<Amount>(words({ card: 1 }), t`${count} cards`)} of ${thatLibrary}`, (size, player) =>
    said(topOf(player, size), { plural: size !== 1 }),
  ),
  rule(effect, t`shuffle(s) ${thatLibrary}`, (of) => ({ kind: "shuffle", of })),
  rule(
    effect,
    t`shuffle your library, then reveal cards from the top of it ${untilReached("reveal", "revealed")}`,
    (cards) => {
      const digging = dig("reveal", YOU, cards);
      return digging && inOrder({ kind: "shuffle" }, digging);
    },
  ),
  rule(found, t`a number of ${plural} equal to ${amount}`, (filter, size) =>
    zonesOf(filter).length > 0 ? undefined : firstOf(filter, size),
  ),
  rule(found, t`cards with total ${measure} ${numeral} or greater`, (what, total) =>
    firstOf(CARD, { kind: "cardsToTotal", player: ACTOR, measure: what, total }),
  ),
  rule(effect, t`${shown} ${whose} hand and ${objects}`, (kind, player, more) =>
    more.kind === "topOfLibrary" ? { kind, objects: { kind: "union", of: [handOf(player), more] } } : undefined,
  ),
  // Once the game has begun, nothing else shuffles a library.
  rule(event, t`a spell or ability causes ${aPlayer} to shuffle their library`, (player) =>
    hasKind(player, "controllerOf") ? undefined : { kind: "shuffles", player },
  ),
  rule(event, t`a spell or ability causes its controller to shuffle their library`, () => ({
    kind: "shuffles",
    player: { kind: "player" },
    byOwnEffect: true,
  })),
  // Where to reveal from is settled before the card is seen.
  rule(effect, t`reveal ${objects} or ${objects}`, (first, second) => {
    if (first.kind !== "choose" || !isLocated(first) || second.kind !== "topOfLibrary") return undefined;
    const name = "to reveal";

    const pick = (of: Selector): Effect => selectAs(name, of);
    const isEmptyHanded = negated({ kind: "exists", of: recalling(name) });
    return inOrder({ kind: "may", effect: pick(first) }, when(isEmptyHanded, pick(second)), {
      kind: "reveal",
      objects: recalling(name),
    });
  }),
  rule(object, t`the top card of each of ${whose} libraries`, (player) =>
    factsOf(player).plural ? said(topOf(player, 1), { plural: true }) : undefined,
  ),
  rule(clause, t`you may then have ${players} ${imperative}`, (who, does) => ({
    kind: "may",
    effect: doneBy(who, does),
  })),
  rule(effect, t`choose the name of a ${doneThisWay}`, (cards) => ({
    kind: "chooseName",
    of: { kind: "shares", trait: "name", with: cards },
  })),
  rule(effect, t`look at ${whose} hand, ${objects}, and any ${plural}`, (player, top, more) =>
    top.kind === "topOfLibrary"
      ? { kind: "look", objects: { kind: "union", of: [handOf(player), top, each(more)] } }
      : undefined,
  ),
  rule(object, t`a card from the top of ${whose} library`, (player) => said(topOf(player, 1), { plural: false })),
  rule(effect, t`reveal(s) the cards in ${whose} library`, (player) => ({
    kind: "reveal",
    objects: said(topOf(player, sizeOf(player)), { plural: true, as: "noun" }),
  })),
  // Those that are revealed are not among the rest, which are put away whether or not any is.
  rule(clause, t`you may reveal ${objects}, then ${imperative}`, (cards, rest) => {
    if (cards.kind !== "choose" || cards.min !== 0 || rest.kind !== "move" || rest.objects.kind !== "rest")
      return undefined;
    const name = "to reveal";
    return inOrder(
      selectAs(name, cards),
      said<Effect>(
        { kind: "reveal", objects: recalling(name) },
        { at: factsOf(cards).at ?? 0, end: factsOf(cards).end ?? 0 },
      ),
      rest,
    );
  }),
  rule(condition, t`you reveal ${number} cards with different names`, (amount) =>
    atLeast(amount, { kind: "variety", trait: "name", among: pronoun({ wants: "object", done: "revealed" }) }),
  ),
  rule(postModifier, t`of the chosen kind`, () =>
    anyOf(
      ...["land", "nonland"].map((option) =>
        allOf(option === "land" ? ofType("Land") : not(ofType("Land")), suchThat({ kind: "chose", option })),
      ),
    ),
  ),

  rule(
    sentence,
    t`${sentence}. if it is, that player puts the rest of the revealed cards ${destination} and puts the card with the chosen name on top of their library. otherwise, the player shuffles`,
    (digs, where) => {
      if (digs.kind !== "by" || digs.effect.kind !== "dig" || digs.effect.found.kind !== "firstInLibrary")
        return undefined;
      // The card that was found is on top once those above it have gone.
      const ifSo: Effect = {
        kind: "move",
        objects: { kind: "among", of: recalling("dug"), filter: not(digs.effect.found.filter) },
        ...where,
      };
      return {
        ...digs,
        effect: inOrder(
          { kind: "remember", name: "dug", effect: digs.effect, inFull: "or not at all" },
          when({ kind: "did", name: "dug" }, ifSo, { kind: "shuffle" }),
        ),
      };
    },
  ),
  rule(effect, t`choose(s) from it ${objects}`, (cards) =>
    cards.kind === "union" && cards.of.every(({ kind }) => kind === "choose")
      ? {
          kind: "select",
          of: narrowed(
            cards,
            allOf(inZone("hand"), { kind: "is", of: pronoun({ wants: "object", done: HAND_SHOWN }) }),
          ),
        }
      : undefined,
  ),
  // Permanents that go on top of their owners' libraries, which are then shuffled.
  rule(effect, t`${effect}, then those players shuffle their libraries`, (first) =>
    first.kind === "move" &&
    first.to === "library" &&
    first.objects.kind === "union" &&
    first.objects.of.every(({ kind }) => kind === "self" || kind === "target")
      ? inOrder(first, doneBy({ kind: "ownerOf", of: first.objects }, { kind: "shuffle" }))
      : undefined,
  ),
];
