import type { Amount } from "../../../ir/amount.ts";
import { CANDIDATE, chooseOne, doneBy, recalling, selectAs } from "../../../ir/build.ts";
import { inOrder } from "../../../ir/effect.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Comparison } from "../../../ir/terms.ts";
import { PLAYER } from "../../../oracle/binding/knowledge.ts";
import {
  clause,
  didSo,
  each,
  imperative,
  inPlace,
  not,
  playerModifier,
  playerState,
  players,
  plural,
  postModifier,
  pronoun,
  rule,
  type Text,
  t,
  whose,
  words,
} from "../../../oracle/index.ts";
import { countOf } from "../../../oracle/nouns/amounts.ts";
import { compare, simpleCondition } from "../../../oracle/nouns/conditions.ts";
import { object } from "../../../oracle/nouns/objects.ts";
import { CARD } from "../../../oracle/nouns/vocabulary.ts";
import { suchThat } from "../../triggers/looking-back.ts";

/** "The first player", "a second player": players and cards that are told apart by the order in which the text names them. */

const nth = words({ first: 1, second: 2 });
const ALREADY_CHOSEN: Filter = { kind: "is", of: recalling("chosen cards") };

export const playersInOrder: Text = [
  rule(players, t`the ${nth} player`, (place) => pronoun({ wants: "player", plural: false, noun: PLAYER, nth: place })),
  rule(object, t`the first card`, () => pronoun({ wants: "object", plural: false, noun: CARD, nth: 1 })),
  rule(simpleCondition, t`the first player does`, () => didSo()),
  rule(playerModifier, t`who ${playerState} and is ${whose} opponent`, (state, of) => {
    const test = state(CANDIDATE);
    return test && allOf(suchThat(test), { kind: "opponent", of });
  }),
  rule(
    playerModifier,
    t`whose graveyard has ${words<Comparison>({ fewer: "<", more: ">" })} ${plural} in it than ${whose} graveyard does and is ${whose} opponent`,
    (comparison, filter, rival, of) => {
      const counted = (owner: Selector): Amount =>
        countOf(each(allOf(filter, inPlace({ zones: ["graveyard"], owner }))));
      return allOf(suchThat(compare(counted(CANDIDATE), { comparison, amount: counted(rival) })), {
        kind: "opponent",
        of,
      });
    },
  ),
  rule(clause, t`choose a second|third|fourth player to ${imperative}`, (effect) => {
    const name = "further player";
    const of: Selector = chooseOne(allOf(PLAYER, not(ALREADY_CHOSEN)));
    return inOrder(selectAs(name, of), doneBy(recalling(name), effect));
  }),
  rule(postModifier, t`that hasn't been chosen [this way]`, () => not(ALREADY_CHOSEN)),
];
