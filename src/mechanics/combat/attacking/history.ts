/** Words for what has attacked or blocked (608.2i). */

import type { Amount } from "../../../ir/amount.ts";
import type { Condition } from "../../../ir/condition.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { eitherOf, type Pattern } from "../../../ir/pattern.ts";
import { YOU } from "../../../ir/selector.ts";
import {
  anObject,
  asFilter,
  bound,
  type Category,
  condition,
  continuous,
  description,
  each,
  factsOf,
  history,
  howMany,
  objects,
  oneOf,
  phrase,
  playerModifier,
  playerState,
  plural,
  postModifier,
  rule,
  said,
  sentence,
  specific,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { countOf } from "../../../oracle/nouns/amounts.ts";
import { compare } from "../../../oracle/nouns/conditions.ts";
import { period } from "../../looking-back/past-tense.ts";
import { happened, suchThat, THIS_ONE } from "../../triggers/looking-back.ts";
import { defender } from "./events.ts";

const did = (event: Pattern): Filter => suchThat(happened(event, "this turn"));
/** The same attacks and blocks, in this combat only. */
function inThisCombat(event: Pattern): Pattern | undefined {
  if (event.kind === "attacks" || event.kind === "blocks") return { ...event, thisCombat: true };
  const parts = event.kind === "anyOf" ? event.of.map(inThisCombat) : [undefined];
  return parts.every((part) => part !== undefined) ? eitherOf(parts) : undefined;
}
const faced = (as: Pattern<"faces">["as"], other: Filter): Filter =>
  did({ kind: "faces", object: THIS_ONE, other, as });

/** The creatures, each counted once, that took part in such an event this turn. */
const attackersIn = (event: Pattern): Amount => ({
  kind: "occurred",
  event: { kind: "nthThisTurn", of: event, nth: 1, per: "object" },
  when: "this turn",
  take: "events",
});

const force: Category<Condition> = oneOf(
  phrase(t`${anObject}`, (object) => happened({ kind: "attacks", by: asFilter(YOU), object }, "this turn")),
  phrase(t`${howMany} ${plural}`, (size, object) =>
    compare(attackersIn({ kind: "attacks", by: asFilter(YOU), object }), size),
  ),
);

export const combatHistory: Text = [
  rule(postModifier, t`${anObject} blocked this turn`, (blocker) => faced("attacker", blocker)),
  rule(period, t`this combat`, () => (event) => {
    const narrowed = event && inThisCombat(event);
    return narrowed && { kind: "occurred", event: narrowed, when: "this turn", take: "events" };
  }),
  rule(
    playerModifier,
    t`${oneOf<Filter | null>(anObject, words({ you: null }))} [has] [already] attacked ${period}`,
    (object, within) => {
      const times = within({ kind: "attacks", defender: THIS_ONE, ...(object ? { object } : { by: asFilter(YOU) }) });
      return times && suchThat(compare(times, { comparison: ">=", amount: 1 }));
    },
  ),
  rule(playerState, t`attacked ${defender} during their last turn`, (target) => (subject) => ({
    kind: "fits",
    subject,
    filter: { kind: "attackedLastTurn", defender: target },
  })),

  rule(history, t`was|were blocked by ${anObject} this turn`, (other) => faced("attacker", other)),
  rule(history, t`blocked or was|were blocked by ${anObject} this turn`, (other) => faced("either", other)),
  rule(history, t`attacked during (its controller's|their controller's) last turn`, () => ({
    kind: "attackedLastTurn",
  })),
  rule(history, t`attacked during your last turn`, () =>
    allOf({ kind: "attackedLastTurn" }, { kind: "controlledBy", player: { kind: "you" } }),
  ),

  // The one is mentioned, so that "that creature" can mean it.
  specific(
    rule(playerState, t`attacked with exactly one ${description} this combat`, (object) => (player) => {
      const attackers = attackersIn({ kind: "attacks", by: asFilter(player), object, thisCombat: true });
      const { at = 0, end = 0 } = factsOf(object);
      const attacked = did({ kind: "attacks", object: THIS_ONE, thisCombat: true });
      const theOne = said(each(allOf(object, attacked)), { as: "noun", at, end, plural: false });
      return {
        kind: "and",
        of: [
          compare(attackers, { comparison: "=", amount: 1 }),
          compare(countOf(theOne), { comparison: "<=", amount: 1 }),
        ],
      };
    }),
  ),
  rule(playerState, t`been attacked this step`, () => (player) => ({
    kind: "and",
    of: [
      { kind: "during", steps: ["attackers"] },
      happened({ kind: "attacks", defender: asFilter(player), thisCombat: true }, "this turn"),
    ],
  })),
  rule(
    sentence,
    t`during any turn you attacked with ${force}, you may ${words({ play: "both", cast: "spells" })} ${objects}`,
    (test, what, cards) =>
      factsOf(cards).pronoun
        ? continuous(
            [{ kind: "mayPlay", player: YOU, card: allOf(asFilter(cards), suchThat(test)), what }],
            INDEFINITELY,
          )
        : undefined,
  ),
  // A combat has one declaration of attackers, so they attacked together.
  rule(
    playerState,
    t`attacked with ${plural} with total power ${bound} this combat`,
    (object, size) => (player) =>
      happened(
        {
          kind: "attacks",
          by: asFilter(player),
          object,
          company: { of: object, ...size, byPower: true },
          thisCombat: true,
        },
        "this turn",
      ),
  ),
  rule(condition, t`none of ${objects} attacked you`, (of) => {
    const event = inThisCombat({ kind: "attacks", object: asFilter(of), defender: asFilter(YOU) });
    return (
      event && compare({ kind: "occurred", event, when: "this turn", take: "events" }, { comparison: "=", amount: 0 })
    );
  }),
];
