/** The words for what an earlier instruction did with cards, where a participle alone does not say it. */

import { when, YOU_OWN } from "../../../ir/build.ts";
import { allOf, conjunctsOf, type Filter } from "../../../ir/filter.ts";
import { type Selector, YOU } from "../../../ir/selector.ts";
import {
  amount,
  type Category,
  clause,
  condition,
  description,
  didSo,
  each,
  effect,
  factsOf,
  feature,
  flag,
  imperative,
  inZone,
  objects,
  oneOf,
  participle,
  perEach,
  phrase,
  placedAs,
  players,
  postModifier,
  pronoun,
  rule,
  said,
  sentence,
  singular,
  specific,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { countOf } from "../../../oracle/nouns/amounts.ts";
import { negated, simpleCondition, some, thereAre } from "../../../oracle/nouns/conditions.ts";
import { object, range } from "../../../oracle/nouns/objects.ts";
import { whereTo } from "../../../oracle/nouns/this-way.ts";
import { BURIED, EXILED_ALONE, movable, someOf } from "../move/nouns.ts";
import "./ir.ts";

const IN_GRAVEYARD: Filter = { kind: "wentTo", zone: "graveyard" };

/** Those that an instruction was done to, of a description that does not say where they are now. */
function those(done: string, noun: Filter, ...more: readonly Filter[]): Selector {
  const parts = conjunctsOf(noun).filter(({ kind }) => kind !== "in");
  const of = pronoun({ wants: "object", done });
  return said<Selector>({ kind: "among", of, filter: allOf(...parts, ...more) }, { plural: true });
}

const WAYS =
  "(put into a graveyard|put into graveyards|put into their graveyard|that died|that was put into a graveyard|that were put into a graveyard)";
const buried: Category<Selector> = oneOf(
  phrase(t(["", `${WAYS} this way`], description), (noun: Filter) => those(BURIED, noun, IN_GRAVEYARD)),
  phrase(t`${description} put into your graveyard this way`, (noun) => those(BURIED, noun, IN_GRAVEYARD, YOU_OWN)),
);
const eachBuried = placedAs("noun", buried, { distributive: true });

const putWhere = words({
  "onto the battlefield [this way]": "put into battlefield",
  "into your|their hand [this way]": "put into hand",
});

const wereBuried = words<readonly Filter[]>({
  "is|are|was|were put into (a graveyard|graveyards)": [],
  "is|are|was|were put into your graveyard": [YOU_OWN],
  "die|dies|died": [],
});

export const thisWay: Text = [
  rule(perEach, t`${buried}`, (of) => countOf(of)),
  rule(objects, t`[all|each|the] ${buried}`, (all) => all),
  rule(sentence, t`for each ${eachBuried}, ${clause}`, (of, effect) => ({ kind: "forEach", of, name: "", effect })),
  // 400.3: only the cards that you own go to your hand, graveyard or library.
  rule(whereTo, t`to|onto the battlefield`, () => ({ done: "put into battlefield", also: [] })),
  rule(whereTo, t`to|into your hand`, () => ({ done: "put into hand", also: [YOU_OWN] })),
  rule(whereTo, t`to|into (their|its owner's|their owners') hand(s)`, () => ({ done: "put into hand", also: [] })),
  rule(whereTo, t`into your graveyard`, () => ({ done: BURIED, also: [IN_GRAVEYARD, YOU_OWN] })),
  rule(whereTo, t`into your|their library`, () => ({ done: "shuffled", also: [{ kind: "wentTo", zone: "library" }] })),
  rule(condition, t`${some} ${wereBuried} this way`, ({ size, filter }, whose) =>
    thereAre(size, those(BURIED, filter, IN_GRAVEYARD, ...whose)),
  ),
  rule(condition, t`${objects} (dies|is put into a graveyard) this way`, (subject) =>
    factsOf(subject).pronoun
      ? { kind: "exists", of: those(BURIED, { kind: "is", of: subject }, IN_GRAVEYARD) }
      : undefined,
  ),

  // Under several players, what is recalled is each one's own part.
  rule(objects, t`all|the ${description} they ${participle} this way`, (noun, done) => those(done, noun)),
  rule(perEach, t`${description} (they|that player) ${participle} this way`, (noun, done) =>
    countOf(those(done, noun)),
  ),
  // 400.3: only the cards that you own go to your hand.
  specific(
    rule(perEach, t`${description} returned to your hand this way`, (noun) =>
      countOf(those("put into hand", noun, YOU_OWN)),
    ),
  ),
  rule(amount, t`the greatest number of cards a player ${participle} this way`, (done) => ({
    kind: "mostByOnePlayer",
    of: pronoun({ wants: "object", done }),
  })),

  rule(condition, t`you|they don't|didn't put (the card|it|that card) ${putWhere}`, (done) => negated(didSo(done))),
  rule(
    condition,
    t`you ${flag("don't|didn't")} put ${some} ${words({ "onto the battlefield": "put into battlefield", "into your hand": "put into hand" })}`,
    (isDenied, { size, filter }, done) => {
      const test = thereAre(size, those(done, filter));
      return isDenied ? negated(test) : test;
    },
  ),

  rule(players, t`the ${words({ owner: "ownerOf", controller: "controllerOf" })} of ${objects}`, (kind, of) =>
    factsOf(of).plural || of.kind === "choose" ? undefined : { kind, of },
  ),
  rule(objects, t`${range} ${buried}`, someOf),
  rule(perEach, t`card(s) exiled from their hand this way`, () =>
    countOf(
      those("searched", { kind: "card" }, { kind: "wentTo", zone: "exile" }, { kind: "arrived", from: ["hand"] }),
    ),
  ),
  rule(object, t`the ${singular} you sacrificed this way`, (noun) =>
    said<Selector>(
      { kind: "partOf", of: pronoun({ wants: "object", done: "sacrificed", noun }), player: YOU },
      { plural: false },
    ),
  ),
  // 700.4, of what has left the battlefield.
  rule(simpleCondition, t`${objects} didn't die`, (subject) =>
    factsOf(subject).pronoun ? negated({ kind: "fits", subject, filter: IN_GRAVEYARD }) : undefined,
  ),
  rule(effect, t`exile ${movable} again`, (cards) =>
    factsOf(cards).pronoun ? { kind: "move", objects: cards, to: "exile" } : undefined,
  ),
  // 400.3
  rule(
    clause,
    t`the owner of each ${singular} puts that card on ${words({ top: 0, "the bottom": "bottom" })} of their library`,
    (filter, position) => ({
      kind: "move",
      objects: each(filter),
      to: "library",
      position,
    }),
  ),
  rule(movable, t`both cards`, () => {
    const of = ["exiled", "searched"].map((done) => pronoun({ wants: "object", done }));
    return said<Selector>({ kind: "union", of }, { plural: true });
  }),
  rule(postModifier, t`drawn this turn`, () => ({ kind: "arrived", verb: "draw" })),
  rule(feature, t`that name`, () => ({
    kind: "shares",
    trait: "name",
    with: pronoun({ wants: "object", plural: false, done: EXILED_ALONE }),
  })),
  rule(perEach, t`${description} shuffled into your library this way`, (noun) =>
    countOf(those("shuffled", noun, YOU_OWN, { kind: "wentTo", zone: "library" })),
  ),
  // A card that has been played has left exile, and one that has left it otherwise can't be moved (400.7).
  rule(sentence, t`if you haven't played ${objects}, ${imperative}`, (subject, does) =>
    factsOf(subject).pronoun && does.kind === "move" && factsOf(does.objects).pronoun
      ? when({ kind: "still", subject, filter: inZone("exile") }, does)
      : undefined,
  ),
];
