import type { Amount } from "../../../ir/amount.ts";
import { CANDIDATE, chooseExactly, controlledBy, doneBy, ownedBy, recalling } from "../../../ir/build.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { ACTOR, type Selector } from "../../../ir/selector.ts";
import {
  clause,
  each,
  inZone,
  list,
  not,
  oneOf,
  opt,
  phrase,
  plural,
  rule,
  type Text,
  t,
  times,
  words,
} from "../../../oracle/index.ts";
import { countOf } from "../../../oracle/nouns/amounts.ts";
import { CARD } from "../../../oracle/nouns/vocabulary.ts";
import { canonical } from "../../../oracle/tree.ts";
import { discardSoMany } from "../discard/text.ts";

/** "Each player chooses a number of lands they control equal to …, then sacrifices the rest", and the same for other things. */

const FEWEST: Amount = { kind: "recalled", name: "fewest" };
const PLAYERS = each({ kind: "player" });

/** The fewest is counted afresh for each part. */
function evenedOut(theirs: (player: Selector) => Filter, effect: Effect): Effect {
  const amount: Amount = { kind: "extreme", of: countOf(each(theirs(CANDIDATE))), among: PLAYERS, take: "least" };
  return inOrder({ kind: "define", name: "fewest", amount }, doneBy(PLAYERS, effect));
}

function sacrificingDown(filter: Filter): Effect {
  const theirs = (player: Selector): Filter => allOf(filter, controlledBy(player));
  const kept: Selector = {
    kind: "bind",
    name: "kept",
    of: chooseExactly(FEWEST, theirs(ACTOR)),
  };
  const rest = each(allOf(theirs(ACTOR), not({ kind: "is", of: recalling("kept") })));
  return evenedOut(theirs, inOrder({ kind: "select", of: kept }, { kind: "sacrifice", objects: rest }));
}

const inHand = (player: Selector): Filter => allOf(CARD, inZone("hand"), ownedBy(player));

/** The cards that are kept stay hidden, so it is the others that are picked. */
const DISCARDING_DOWN = evenedOut(
  inHand,
  discardSoMany({ kind: "sum", of: [countOf(each(inHand(ACTOR))), times(-1, FEWEST)] }),
);

const part = oneOf(words({ "discard(s) cards": DISCARDING_DOWN }), phrase(t`sacrifice(s) ${plural}`, sacrificingDown));

export const balance: Text = [
  rule(
    clause,
    t`each player chooses a number of ${plural} they control equal to the number of ${plural} controlled by the player who controls the fewest, then sacrifices the rest ${opt(t`. (players|each player) ${list(part, "and")} the same way`)}`,
    (filter, again, more) =>
      canonical(filter) === canonical(again) ? inOrder(sacrificingDown(filter), ...(more ?? [])) : undefined,
  ),
];
