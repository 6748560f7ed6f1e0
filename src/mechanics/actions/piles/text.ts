import { chooseExactly, chooseOne, controlledBy, doneBy, ofType, recalling, selectAs } from "../../../ir/build.ts";
import { THIS_TURN } from "../../../ir/duration.ts";
import type { Effect } from "../../../ir/effect.ts";
import { inOrder } from "../../../ir/effect.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { ACTOR, type Selector } from "../../../ir/selector.ts";
import { PERMANENT_TYPES } from "../../../ir/terms.ts";
import { continuous } from "../../../oracle/build.ts";
import {
  anyOf,
  asFilter,
  type Category,
  contains,
  description,
  each,
  effect,
  factsOf,
  narrowed,
  not,
  number,
  objects,
  oneOf,
  outcome,
  phrase,
  players,
  plural,
  postModifier,
  pronoun,
  rewrite,
  rider,
  rule,
  said,
  sentence,
  singular,
  specific,
  type Text,
  t,
  whose,
  words,
  zonesOf,
} from "../../../oracle/index.ts";
import { bareNoun } from "../../../oracle/nouns/objects.ts";
import { playerNoun } from "../../../oracle/nouns/players.ts";
import { CARD } from "../../../oracle/nouns/vocabulary.ts";
import { hasKind } from "../../../oracle/tree.ts";
import { passage } from "../../flow/text/sentences.ts";
import { put, someOfAKind } from "../counters/text/verbs.ts";
import { destination } from "../move/destinations.ts";
import { isLocated, movable } from "../move/nouns.ts";
import "./ir.ts";

const pile = (chooser?: Selector): Selector =>
  said<Selector>(
    { kind: "pile", of: pronoun({ wants: "object", done: "separated" }), ...(chooser ? { chooser } : {}) },
    { plural: true, known: CARD },
  );

const thePile: Category<Selector> = oneOf(
  words({ "(one pile|that pile|the chosen pile)": pile() }),
  phrase(t`the pile of your|their choice`, () => pile(ACTOR)),
  words({ "their chosen pile": said<Selector>({ kind: "ownPile" }, { plural: true }) }),
  phrase(t`the pile of ${players}'s choice`, (chooser) => pile(chooser)),
);

const exiledPile = phrase(
  t`exile(s) ${movable} in a|another ${words({ "face-down": true, "face-up": false })} pile`,
  (some, faceDown) => ({ objects: some, faceDown }),
);

/** Where nothing was revealed or looked at, "the other" and "the rest" are what is left of the piles. */
function withRestOfPiles(before: readonly Effect[], next: Effect): readonly Effect[] | undefined {
  const has = (...kinds: readonly unknown[]): boolean => contains(before, ({ kind }) => kinds.includes(kind));
  if (!has("separate", "exilePiles") || has("reveal", "look", "dig", "search")) return undefined;
  const changed = rewrite(next, (node) =>
    node.kind === "rest" ? { ...node, of: pronoun({ wants: "object", done: "separated" }) } : undefined,
  );
  return changed === next ? undefined : [...before, changed];
}

interface Kept {
  readonly choice: Selector;
  readonly among: Filter;
}

const choicesIn = (some: Selector): readonly Selector[] => (some.kind === "union" ? some.of : [some]);

function kept(choice: Selector, among?: Filter): Kept | undefined {
  const filters = choicesIn(choice).flatMap((part) => (part.kind === "choose" ? [part.filter] : []));
  if (filters.length < choicesIn(choice).length) return undefined;
  if (among) return { choice: narrowed(choice, among), among };
  // The rest are the others of the same description, which several descriptions leave in doubt.
  return filters.length === 1 && isLocated(choice) ? { choice, among: anyOf(...filters) } : undefined;
}

const keeping: Category<Kept> = oneOf(
  phrase(t`${objects}`, (choice) => kept(choice)),
  phrase(t`from [among] the ${plural} ${objects}`, (among, choice) =>
    factsOf(among).modified ? kept(choice, among) : undefined,
  ),
  phrase(t`${objects} from among the ${plural}`, (choice, among) =>
    factsOf(among).modified ? kept(choice, among) : undefined,
  ),
  phrase(t`a ${singular} of each permanent type`, (among) => {
    const of = PERMANENT_TYPES.map((type): Selector => chooseOne(ofType(type)));
    return kept({ kind: "union", of }, among);
  }),
);

const verbs = words({
  "sacrifice(s)": "sacrifice",
  "discard(s)": "discard",
  "destroy(s)": "destroy",
  "exile(s)": "exile",
  "tap(s)": "tap",
});

function theRest(
  { choice, among }: Kept,
  verb: "sacrifice" | "discard" | "destroy" | "exile" | "tap",
): Effect | undefined {
  const rest: Selector = { kind: "unchosen", choice, among };
  if (verb === "exile") return { kind: "move", objects: rest, to: "exile" };
  if (verb === "tap") return { kind: "tap", what: rest };
  return zonesOf(among)[0] === (verb === "discard" ? "hand" : "battlefield")
    ? { kind: verb, objects: rest }
    : undefined;
}

/** "Each player chooses a creature they control. Destroy the rest." */
function andTheRest(before: Effect, verb: "destroy" | "exile"): Effect | undefined {
  if (before.kind === "by") {
    const own = andTheRest(before.effect, verb);
    return own && { ...before, effect: own };
  }
  const some = before.kind === "select" ? kept(before.of) : undefined;
  return some && zonesOf(some.among)[0] === "battlefield" ? theRest(some, verb) : undefined;
}

const toTheOther = oneOf<(other: Selector) => Effect>(
  phrase(t`put ${someOfAKind} on the other`, (counters) => (other) => put(other, counters)),
  phrase(t`return the other ${destination}`, (where) => (other) => ({ kind: "move", objects: other, ...where })),
);

export const piles: Text = [
  rule(effect, t`separate(s) ${objects} into (two piles|a face-down pile and a face-up pile)`, (some) => ({
    kind: "separate",
    objects: some,
  })),
  outcome("separate", () => ({ done: "separated" })),
  rule(effect, t`choose(s) (one of those piles|a pile|one of the piles)`, () => ({ kind: "choosePile" })),
  rule(objects, t`${thePile}`, (cards) => cards),
  rule(effect, t`separate(s) the ${plural} into two piles`, (filter) =>
    factsOf(filter).modified ? { kind: "separate", objects: each(filter) } : undefined,
  ),
  rule(effect, t`choose(s) one of ${whose} piles`, (of) => ({ kind: "choosePile", of })),
  rule(
    sentence,
    t`for each ${playerNoun}, one of their piles is chosen by one of their opponents of their choice`,
    (who) => ({
      kind: "choosePile",
      of: each(who),
      byOpponent: true,
    }),
  ),
  rule(
    objects,
    t`all|the ${description} in the ${words({ "chosen piles": true, "other pile(s)": false })}`,
    (filter, picked) =>
      said<Selector>({ kind: "among", of: { kind: "everyPile", picked }, filter: allOf(filter) }, { plural: true }),
  ),
  // To play cards "from one of those piles" is first to pick one.
  specific(
    rule(passage, t`${passage}. ${sentence}`, (before, next) =>
      hasKind(next, "everyPile") && !hasKind(before, "choosePile")
        ? [...before, { kind: "choosePile" }, next]
        : undefined,
    ),
  ),
  rule(effect, t`${exiledPile}`, (only) => ({ kind: "exilePiles", piles: [only] })),
  specific(
    rule(effect, t`${exiledPile}, then ${exiledPile}`, (first, second) => ({
      kind: "exilePiles",
      piles: [first, second],
    })),
  ),
  outcome("exilePiles", () => ({ done: ["separated", "exiled"] })),
  rule(effect, t`shuffle(s) that pile`, () => ({ kind: "shufflePile" })),
  outcome("shufflePile", () => ({ introduces: { filter: CARD, plural: true } })),
  specific(
    rule(effect, t`shuffle that pile and put it [back] on top of your library`, () => ({
      kind: "move",
      objects: pronoun({ wants: "object", done: "separated" }),
      to: "library",
      order: "random",
    })),
  ),
  rule(effect, t`look(s) at the cards in each pile`, () => ({ kind: "lookAtPiles" })),
  rule(effect, t`turn(s) a pile of your|their choice face up`, () => ({ kind: "turnPileUp" })),
  rule(objects, t`the top card of the (exiled pile|pile you exiled)`, () =>
    said<Selector>({ kind: "topOfPile" }, { known: CARD }),
  ),
  specific(rule(passage, t`${passage}. ${sentence}`, withRestOfPiles)),
  rule(postModifier, t`from ${thePile}`, (of) => ({ kind: "is", of })),
  rule(objects, t`all|the ${description} in ${thePile}`, (filter, of) =>
    said<Selector>({ kind: "among", of, filter: allOf(filter) }, { plural: true }),
  ),
  rule(effect, t`choose(s) ${keeping} (, then|and|, and) ${verbs} the rest`, theRest),
  rule(
    rider,
    t`${words({ destroy: "destroy", exile: "exile" })} the rest`,
    (verb) => (before) => andTheRest(before, verb),
  ),
  rule(objects, t`${objects} except for ${number}`, (all, size) =>
    all.kind === "each" && hasKind(all.filter, "controlledBy", "ownedBy")
      ? said<Selector>(
          { kind: "unchosen", choice: chooseExactly(size, all.filter), among: all.filter },
          { plural: true },
        )
      : undefined,
  ),
  // What is chosen is not "the other", even if it can't be sacrificed.
  rule(sentence, t`${players} chooses and sacrifices ${objects}. ${toTheOther}`, (chooser, one, does) => {
    if (one.kind !== "choose" || one.max !== 1 || one.filter.kind !== "is") return undefined;
    const picked: Selector = recalling("picked");
    const effect = inOrder(selectAs("picked", one), { kind: "sacrifice", objects: picked });
    return inOrder(doneBy(chooser, effect), does({ kind: "among", of: one.filter.of, filter: not(asFilter(picked)) }));
  }),
  // 802.2: in combat, every opponent of the active player is a defending player.
  rule(
    sentence,
    t`for each defending player, separate all ${bareNoun} that player controls into two piles and that player chooses one`,
    ({ noun }) => {
      const defender: Selector = recalling("defender");
      const effect = inOrder(
        { kind: "separate", objects: each(allOf(noun, controlledBy(defender))) },
        doneBy(defender, { kind: "choosePile" }),
      );
      return {
        kind: "forEach",
        of: each({ kind: "opponent", of: { kind: "activePlayer" } }),
        name: "defender",
        effect,
      };
    },
  ),
  rule(sentence, t`only ${plural} in the pile of ${whose} choice can attack this turn`, (all, chooser) => {
    const name = "able to attack";
    const { at = 0, end = 0 } = factsOf(chooser);
    const affected = each(allOf(all, not({ kind: "is", of: recalling(name) })));
    return inOrder(
      selectAs(name, said(pile(chooser), { at, end })),
      continuous([{ kind: "cantAttack", affected }], THIS_TURN),
    );
  }),
];
