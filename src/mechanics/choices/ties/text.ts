import type { Measure } from "../../../ir/amount.ts";
import { chooseOne, controlledBy, doneBy, recalling, when } from "../../../ir/build.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { ACTOR, type Selector } from "../../../ir/selector.ts";
import {
  clause,
  each,
  imperative,
  inZone,
  measure,
  phrase,
  players,
  plural,
  rule,
  sentences,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { countOf, measured } from "../../../oracle/nouns/amounts.ts";
import { compare } from "../../../oracle/nouns/conditions.ts";
import { measures } from "../../../oracle/nouns/modifiers.ts";
import { bareNoun } from "../../../oracle/nouns/objects.ts";
import { canonical } from "../../../oracle/tree.ts";
import { passage } from "../../flow/text/sentences.ts";

const GREATEST: Selector = recalling("greatest");

function pickGreatest(noun: Filter, what: Measure): Effect {
  const own = allOf(noun, controlledBy(ACTOR));
  const filter = allOf(own, measures(what, { comparison: "=", amount: measured(what, each(own), "greatest") }));
  return {
    kind: "remember",
    name: "greatest",
    effect: { kind: "select", of: chooseOne(filter) },
  };
}

const tieBreak = phrase(
  t`if two or more ${bareNoun} a player controls are tied for greatest, (that player chooses one|their controller chooses one of them)`,
  ({ noun }) => noun,
);

/** What has the greatest number among a player's own permanents, which that player picks if several do. */
export const ties: Text = [
  rule(
    sentences,
    t`each player sacrifices the ${bareNoun} they control with the greatest ${measure} unless they pay that ${bareNoun}'s mana cost. ${tieBreak}`,
    ({ noun }, what, again, tied) => {
      const effect: Effect = { kind: "sacrifice", objects: GREATEST };
      const unless: Effect = { kind: "unless", effect, payer: ACTOR, cost: [{ kind: "manaCostOf", object: GREATEST }] };
      // 101.4: each player picks and decides before the next does either.
      const inTurn: Effect = doneBy(recalling("payer"), inOrder(pickGreatest(noun, what), unless));
      return [again.noun, tied].every((each) => canonical(each) === canonical(noun))
        ? { kind: "forEach", of: each({ kind: "player" }), name: "payer", effect: inTurn }
        : undefined;
    },
  ),
  rule(
    sentences,
    t`${players} exchange control of the ${bareNoun} you each control with the greatest ${measure}. then exchange control of ${plural} the same way. ${tieBreak}`,
    (two, first, what, second, tied) => {
      const exchange = (noun: Filter): Effect =>
        inOrder(
          { kind: "remember", name: "both", effect: doneBy(two, pickGreatest(noun, what)) },
          { kind: "exchangeControl", objects: recalling("both"), duration: INDEFINITELY },
        );
      return two.kind === "union" && two.of.length === 2 && canonical(tied) === canonical(inZone("battlefield"))
        ? inOrder(exchange(first.noun), exchange(second))
        : undefined;
    },
  ),
  rule(
    passage,
    t`${clause}. the player who reveals the card with the greatest ${measure} may ${imperative}. if two or more cards are tied for greatest, the target or targets remain unchanged`,
    (revealing, what, change) => {
      if (revealing.kind !== "by" || revealing.effect.kind !== "reveal" || change.kind !== "chooseNewTargets")
        return undefined;
      const shown: Selector = recalling("shown");
      const filter = measures(what, { comparison: "=", amount: measured(what, shown, "greatest") });
      const best: Selector = { kind: "among", of: shown, filter };
      const offer: Effect = doneBy({ kind: "ownerOf", of: best }, { kind: "may", effect: change });
      return [
        { kind: "remember", name: "shown", effect: revealing },
        when(compare(countOf(best), { comparison: "=", amount: 1 }), offer),
      ];
    },
  ),
];
