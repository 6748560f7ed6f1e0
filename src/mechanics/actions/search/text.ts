import type { Amount } from "../../../ir/amount.ts";
import { chooseExactly, recalling, withEffects } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { inOrder } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import { allOf } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import { YOU } from "../../../ir/selector.ts";
import type { Zone } from "../../../ir/terms.ts";
import {
  ability,
  amount,
  anyOf,
  asFilter,
  condition,
  didSo,
  each,
  effect,
  eventKind,
  factsOf,
  feature,
  inPlace,
  inZone,
  list,
  manaCost,
  narrowed,
  not,
  noun,
  number,
  objects,
  opt,
  outcome,
  phrase,
  playerModifier,
  players,
  playerVerb,
  plural,
  postModifier,
  REPLACED_OR_FORBIDDEN,
  rider,
  rule,
  said,
  sentence,
  singular,
  staticSentence,
  statics,
  type Text,
  t,
  whose,
  words,
  zonesOf,
} from "../../../oracle/index.ts";
import { holder } from "../../../oracle/nouns/players.ts";
import { CARD } from "../../../oracle/nouns/vocabulary.ts";
import { canonical } from "../../../oracle/tree.ts";
import { castingRider } from "../../casting/play/text/cards.ts";
import { thirdPerson } from "../../flow/text/clauses.ts";
import { whereXIs } from "../../flow/text/variables.ts";
import { insteadOf } from "../../replacement/text.ts";
import { destination } from "../move/destinations.ts";
import { GATHERED } from "../move/nouns.ts";
import "./ir.ts";

const zone = words<Zone>({ "library(ies)": "library", graveyard: "graveyard", hand: "hand" });

const isOnlyCard = (filter: Filter): boolean => filter.kind === "card";

/** 701.23b: cards with a stated quality need not be found. */
function sought(some: Selector): Selector | undefined {
  if (some.kind === "union") {
    const parts = some.of.map(sought);
    return parts.every((part) => part !== undefined) ? { ...some, of: parts } : undefined;
  }
  if ((some.kind !== "choose" && some.kind !== "each") || zonesOf(some.filter).length > 0) return undefined;
  return some.kind === "each" || (isOnlyCard(some.filter) && !some.together) ? some : { ...some, min: 0 };
}

function search(of: Selector, zones: readonly Zone[], some: Selector): Effect<"search"> | undefined {
  const cards = factsOf(some).slot || of.kind === "choose" ? undefined : sought(some);
  return cards && { kind: "search", of, zones, objects: narrowed(cards, anyOf(...zones.map(inZone))) };
}

const wanted = noun("cards to find");

export const searching: Text = [
  playerVerb("search", {
    instruction: phrase(t`${whose} ${list(zone, "and")} for ${wanted}`, search),
    object: "(a library|libraries)",
    event: (player) => ({ kind: "searches", player }),
  }),
  rule(effect, t`search(es) ${whose} ${list(zone, "and/or|or", 2)} for ${wanted}`, (of, zones, some) => {
    const node = search(of, zones, some);
    return node && { ...node, either: true };
  }),
  outcome("search", (node) => ({ done: node.zones.length === 1 ? ["searched", GATHERED] : ["searched"] })),
  rule(condition, t`(you|they|that player) search|searched|searches your|their library this way`, () =>
    didSo("searched"),
  ),
  rule(playerModifier, t`who searched|searches (their|a) library this way`, () =>
    said<Filter>({ kind: "doer", name: "" }, { pronoun: { wants: "outcome", done: "searched", ofSeveral: true } }),
  ),

  playerVerb("search your|their library", { event: (player) => ({ kind: "searches", player, own: true }) }),
  eventKind("searches", REPLACED_OR_FORBIDDEN, ({ player }) => ({ player })),
  rule(
    insteadOf,
    t`that player searches the top ${number} cards of that library instead`,
    (count) => (event) => (event.kind === "searches" ? { kind: "searchTop", count } : undefined),
  ),
  rule(wanted, t`${objects}`, (some) => some),
  rule(wanted, t`a number of ${plural} equal to ${amount}`, (filter, size) =>
    said<Selector>(chooseExactly(size, filter), { plural: true, as: "noun" }),
  ),
  rule(feature, t`mana cost ${list(manaCost, "or")}`, (costs) =>
    anyOf(...costs.map((mana): Filter => ({ kind: "manaCost", mana }))),
  ),
  rule(
    statics,
    t`spells and abilities ${holder} control can't cause their controller to search their library`,
    (who) => [{ kind: "cant", event: { kind: "searches", player: asFilter(who), own: true, byOwnEffect: true } }],
  ),
  rule(staticSentence, t`you control ${players} while they're searching their libraries`, (who) => [
    { kind: "controlSearches", players: who },
  ]),
  rule(
    staticSentence,
    t`while ${holder} is searching their library, they exile each card they find. you may play those cards for as long as they remain exiled ${opt(t`, and ${castingRider}`)}`,
    (who, manner) => [{ kind: "exileFinds", players: who, manner: manner ?? {} }],
  ),
  rule(ability, t`while you're searching your library, you may cast ~ from your library`, () =>
    withEffects([{ kind: "castWhileSearching" }], { zones: [] }),
  ),
  rule(effect, t`search(es) the ${list(zone, "and")} of ${players} for ${wanted}`, (zones, of, some) =>
    search(of, zones, some),
  ),
  rule(
    effect,
    t`search(es) ${whose} ${zone}, ${zone} and/or ${zone} for ${wanted}`,
    (of, first, second, third, some) => {
      const node = search(of, [first, second, third], some);
      return node && { ...node, either: true };
    },
  ),
  rule(effect, t`${effect}, where x is ${amount}, ${thirdPerson}`, (first, x, next) => {
    const defined = first.kind === "search" ? whereXIs(first, x) : undefined;
    return defined && inOrder(defined, next);
  }),
  rule(postModifier, t`that could enchant ${objects}`, (host) =>
    factsOf(host).plural || host.kind === "choose" ? undefined : { kind: "couldEnchant", host },
  ),
  rule(sentence, t`${effect} and exile the rest. put the chosen cards ${destination}`, (node, where) => {
    if (node.kind !== "search") return undefined;
    const found = recalling("found");
    const rest = each(allOf(CARD, inPlace({ zones: node.zones, owner: node.of }), not(asFilter(found))));
    return inOrder(
      { kind: "remember", name: found.name, effect: node },
      { kind: "move", objects: rest, to: "exile" },
      { kind: "move", objects: found, ...where },
    );
  }),
  // Nothing need be found (701.23b), so all that the offer changes is how many may be.
  rule(
    rider,
    t`if ${condition}, you may search your library for a additional ${singular}`,
    (test, filter) => (before) => {
      if (
        before.kind !== "search" ||
        before.of.kind !== "you" ||
        before.objects.kind !== "choose" ||
        before.objects.max !== 1
      )
        return undefined;
      if (canonical(before.objects.filter) !== canonical(allOf(filter, inZone("library")))) return undefined;
      const max: Amount = { kind: "depending", condition: test, ifSo: 2, otherwise: 1 };
      return { ...before, objects: said({ ...before.objects, max }, { plural: true }) };
    },
  ),
  rule(effect, t`search your ${zone}, ${zone}, and/or outside the game for ${wanted}`, (first, second, some) => {
    const node = search(YOU, [first, second, "outside"], some);
    return node && { ...node, either: true };
  }),
];
