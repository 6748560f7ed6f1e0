import type { Amount } from "../../../ir/amount.ts";
import { chooseOne, controlledBy, doneBy, modify, ofSubtype, recalling, selectAs, when } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { isKind } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";
import { ACTOR, SELF } from "../../../ir/selector.ts";
import {
  ability,
  anyOf,
  clause,
  contains,
  continuous,
  costPhrase,
  count,
  each,
  effect,
  factsOf,
  imperative,
  inZone,
  narrowed,
  not,
  objects,
  perEach,
  phrase,
  placedAs,
  players,
  plural,
  pronoun,
  rewrite,
  rule,
  said,
  sentence,
  sentences,
  singular,
  type Text,
  t,
  times,
  words,
} from "../../../oracle/index.ts";
import { countOf } from "../../../oracle/nouns/amounts.ts";
import { compare, negated } from "../../../oracle/nouns/conditions.ts";
import { bareNoun, object } from "../../../oracle/nouns/objects.ts";
import { playerNoun } from "../../../oracle/nouns/players.ts";
import { CARD, PERMANENT } from "../../../oracle/nouns/vocabulary.ts";
import { unplace } from "../../../oracle/said.ts";
import { canonical, hasKind } from "../../../oracle/tree.ts";
import { passage, plain, trailed } from "../../flow/text/sentences.ts";
import { destination } from "../move/destinations.ts";
import { theRest } from "../move/nouns.ts";
import { move } from "../move/text.ts";
import { sameFor } from "./same-for.ts";

const startingWithYou = phrase(t`starting with (you|the next opponent in turn order), ${clause}`, (does) =>
  does.kind === "by" && does.players.kind === "each" && hasKind(does, "choose") ? does : undefined,
);

const everyPlayer = placedAs("noun", phrase(t`${playerNoun}`, each), { plural: true, distributive: true });

/** Each of those that were just spoken of. */
const eachCard = placedAs("noun", words({ card: pronoun({ wants: "object", plural: true, noun: CARD }) }), {
  distributive: true,
});

export const repeatedProcess: Text = [
  rule(sentences, t`repeat the following process ${count} times. ${sentences}`, (times, effect) => ({
    kind: "repeat",
    times,
    effect,
  })),
  sameFor,
  rule(sentences, t`${passage}. [then] repeat this process ${count} more time(s)`, (before, more) => ({
    kind: "repeat",
    times: { kind: "sum", of: [more, 1] },
    effect: inOrder(...before),
  })),
  rule(sentences, t`repeat the following process for each ${everyPlayer} in turn order. ${sentences}`, (of, effect) =>
    // Only what works through a library is done for one player after another (608.2f).
    hasKind(effect, "topOfLibrary") ? { kind: "forEach", of, name: "", effect } : undefined,
  ),
  rule(sentence, t`${startingWithYou}`, (effect) => ({ kind: "oneAfterAnother", effect })),
  rule(sentence, t`${startingWithYou}. repeat this process until no one puts a card onto the battlefield`, (effect) =>
    contains(effect, ({ to }) => to === "battlefield")
      ? { kind: "oneAfterAnother", effect, untilNoneDo: true }
      : undefined,
  ),
  rule(sentence, t`as many times as you choose, you may ${imperative}`, (effect) => ({
    kind: "asOftenAsChosen",
    effect,
  })),
  rule(object, t`a different ${singular} from among them`, (filter) =>
    said<Selector>(chooseOne(allOf(filter, { kind: "is", of: theRest(true) })), { plural: false }),
  ),
  // What was looked at last is still on top.
  rule(
    sentence,
    t`as many times as you choose, you may ${costPhrase}, put those cards ${destination}, then look at ${objects}. then shuffle and put the last cards you looked at this way ${destination}`,
    (cost, aside, looked, kept) => {
      if (looked.kind !== "topOfLibrary") return undefined;
      const [top, name] = [unplace(looked), "looked at last"];
      const round = inOrder({ kind: "pay", cost }, move(top, aside), { kind: "look", objects: looked });
      return inOrder(
        { kind: "asOftenAsChosen", effect: round },
        selectAs(name, top),
        { kind: "shuffle" },
        move(recalling(name), kept),
      );
    },
  ),
  // Only a card that could enter can be chosen, so the process ends when nobody can choose one.
  rule(
    sentence,
    t`${startingWithYou}. repeat this process until all cards exiled this way have been chosen`,
    (does) => {
      const couldEnter = allOf(
        inZone("exile"),
        not({ kind: "is", of: recalling("chosen cards") }),
        PERMANENT,
        anyOf(not(ofSubtype("Aura")), { kind: "couldEnchant", host: each(allOf()) }),
      );
      const effect = rewrite(does, (node) =>
        isKind<Selector<"choose">>(node, "choose") ? narrowed(node, couldEnter) : undefined,
      );
      return contains(does, ({ to }) => to === "battlefield")
        ? { kind: "oneAfterAnother", effect, untilNoneDo: true }
        : undefined;
    },
  ),
  rule(trailed, t`${clause} twice for each ${perEach}`, (effect, many) => ({
    kind: "repeat",
    times: times(2, many),
    effect,
  })),
  rule(plain, t`for each ${eachCard}, ${plain}`, (of, effect) => ({ kind: "forEach", of, name: "", effect })),
  // A spell resolves once, so the cards exiled with it are those exiled this way.
  rule(
    ability,
    t`${effect}. you may put that card into your hand unless it has the same name as another card exiled this way. repeat this process until you put a card into your hand or you exile two cards with the same name, whichever comes first`,
    (exile) => {
      if (
        exile.kind !== "move" ||
        exile.to !== "exile" ||
        exile.objects.kind !== "topOfLibrary" ||
        exile.objects.count !== 1
      )
        return undefined;
      const card = recalling("latest card");
      const namesakes = each(
        allOf(inZone("exile"), { kind: "exiledWith", source: SELF }, { kind: "shares", trait: "name", with: card }),
      );
      const offer = inOrder(
        { kind: "remember", name: "taken", effect: { kind: "may", effect: move(card, { to: "hand" }) } },
        when(negated({ kind: "did", name: "taken" }), { kind: "again" }),
      );
      const round = inOrder(
        { kind: "remember", name: card.name, effect: exile },
        when(compare(countOf(namesakes), { comparison: "=", amount: 1 }), offer),
      );
      return { kind: "spell", text: "", body: { targets: [], effect: { kind: "process", effect: round } } };
    },
  ),
  rule(
    sentences,
    t`${players} mills a card, then repeats this process until a ${singular} or ${count} cards have been put into their graveyard this way, whichever comes first. if one or more ${plural} were put into that graveyard this way, ${imperative} and put one of them ${destination}`,
    (who, sought, most, same, also, where) => {
      if (factsOf(who).plural || canonical(sought) !== canonical(same)) return undefined;
      const buried = (...filters: readonly Filter[]): Selector => ({
        kind: "among",
        of: recalling("milled"),
        filter: allOf({ kind: "wentTo", zone: "graveyard" }, ...filters),
      });
      const soFar: Amount = { kind: "recalled", name: "buried so far" };
      const isFound: Condition = { kind: "exists", of: buried(sought) };
      const goesOn: Condition = {
        kind: "and",
        of: [{ kind: "did", name: "milled" }, negated(isFound), compare(soFar, { comparison: "<", amount: most })],
      };
      return inOrder(
        doneBy(who, { kind: "remember", name: "milled", effect: { kind: "mill", count: 1 } }),
        { kind: "define", name: "buried so far", amount: { kind: "sum", of: [soFar, countOf(buried())] } },
        when(goesOn, { kind: "again" }),
        when(isFound, inOrder(also, move(chooseOne({ kind: "is", of: buried(sought) }), where))),
      );
    },
  ),
  // All the choices are made before any control changes.
  rule(
    sentence,
    t`starting with you and proceeding in the chosen direction, each player chooses a ${bareNoun} controlled by the next player in that direction. each player gains control of the ${bareNoun} they chose`,
    ({ noun }, again) => {
      if (canonical(noun) !== canonical(again.noun)) return undefined;
      const [everyone, name] = [each({ kind: "player" }), "taken in turn"];
      const filter = allOf(noun, controlledBy({ kind: "neighbor", of: ACTOR, side: "chosen" }));
      const choice: Effect = {
        kind: "remember",
        name,
        effect: { kind: "select", of: chooseOne(filter) },
      };
      const affected: Selector = {
        kind: "among",
        of: recalling(name),
        filter: { kind: "is", of: recalling("within reach") },
      };
      return inOrder(
        { kind: "oneAfterAnother", effect: doneBy(everyone, choice), inChosenDirection: true },
        doneBy(
          everyone,
          inOrder(
            selectAs("within reach", each(filter)),
            continuous(modify(affected, { kind: "control", player: ACTOR }), INDEFINITELY),
          ),
        ),
      );
    },
  ),
];
