import type { Amount } from "../../../ir/amount.ts";
import { CANDIDATE, controlledBy } from "../../../ir/build.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { type Selector, YOU } from "../../../ir/selector.ts";
import {
  amount,
  clause,
  condition,
  each,
  inPlace,
  measure,
  number,
  playerModifier,
  playerPredicate,
  playerState,
  plural,
  pronoun,
  rule,
  said,
  specific,
  statics,
  type Text,
  t,
  times,
} from "../../../oracle/index.ts";
import { countOf, measured, simpleAmount } from "../../../oracle/nouns/amounts.ts";
import { compare } from "../../../oracle/nouns/conditions.ts";
import { measures } from "../../../oracle/nouns/modifiers.ts";
import { object } from "../../../oracle/nouns/objects.ts";
import { canonical } from "../../../oracle/tree.ts";
import { suchThat } from "../../triggers/looking-back.ts";

function soleLeader(filter: Filter): Filter {
  const own = countOf(each(allOf(filter, controlledBy(CANDIDATE))));
  const most: Amount = { kind: "extreme", of: own, among: each({ kind: "player" }), take: "greatest" };
  const leader = allOf({ kind: "player" }, suchThat(compare(own, { comparison: "=", amount: most })));
  return allOf(leader, suchThat(compare(countOf(each(leader)), { comparison: "=", amount: 1 })));
}

/** By how much one number falls short of another, or leads the rest. */
export const margins: Text = [
  rule(amount, t`twice ${simpleAmount} minus ${number}`, (of, less) => ({
    kind: "atLeastZero",
    of: { kind: "sum", of: [times(2, of), -less] },
  })),
  rule(
    playerState,
    t`has|have at least ${number} fewer ${plural} in their graveyard than you do`,
    (gap, filter) => (player) => {
      const counted = (owner: Selector): Amount =>
        countOf(each(allOf(filter, inPlace({ zones: ["graveyard"], owner }))));
      return compare({ kind: "sum", of: [counted(player), gap] }, { comparison: "<=", amount: counted(YOU) });
    },
  ),
  // The greatest number is one player's alone.
  rule(condition, t`a player controls more ${plural} than each other player`, (filter) => ({
    kind: "exists",
    of: each(soleLeader(filter)),
  })),
  rule(statics, t`a player who controls more ${plural} than each other player ${playerPredicate}`, (filter, says) =>
    says(each(soleLeader(filter))),
  ),
  rule(
    clause,
    t`each player who discarded a card with the greatest ${measure} among cards discarded this way loses life equal to that ${measure}`,
    (what, again) => {
      const cards = pronoun({ wants: "object", done: "discarded" });
      const most = measured(what, cards, "greatest");
      const greatest: Selector = {
        kind: "among",
        of: cards,
        filter: measures(what, { comparison: "=", amount: most }),
      };
      return what.kind === again.kind
        ? { kind: "by", players: { kind: "ownerOf", of: greatest }, effect: { kind: "loseLife", amount: most } }
        : undefined;
    },
  ),
  specific(
    rule(
      playerModifier,
      t`who controls fewer ${plural} than the player who controls the most ${plural}`,
      (filter, again) => {
        const theirs = countOf(each(allOf(filter, controlledBy(CANDIDATE))));
        const most: Amount = { kind: "extreme", of: theirs, among: each({ kind: "player" }), take: "greatest" };
        return canonical(filter) === canonical(again)
          ? suchThat(compare(theirs, { comparison: "<", amount: most }))
          : undefined;
      },
    ),
  ),
  rule(object, t`a number of ${plural} less than or equal to ${amount}`, (filter, max) =>
    said<Selector>({ kind: "choose", filter, min: 0, max }, { plural: true }),
  ),
];
