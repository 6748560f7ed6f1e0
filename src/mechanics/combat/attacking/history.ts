/** Words for what has attacked or blocked (608.2i). */
import type { Amount } from "../../../ir/amount.ts";
import type { Condition } from "../../../ir/condition.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import type { Selector } from "../../../ir/selector.ts";
import { YOU } from "../../../ir/selector.ts";
import {
  amount,
  anObject,
  asFilter,
  type Category,
  condition,
  continuous,
  description,
  each,
  factsOf,
  history,
  howMany,
  not,
  objects,
  oneOf,
  opt,
  perEach,
  phrase,
  playerModifier,
  playerState,
  plural,
  postModifier,
  rule,
  said,
  sentence,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { compare, negated } from "../../../oracle/nouns/conditions.ts";
import { happened, suchThat, THIS_ONE } from "../../triggers/looking-back.ts";
import { defender } from "./events.ts";

const period = words<{ readonly thisCombat?: true }>({ "this turn": {}, "this combat": { thisCombat: true } });
const did = (...of: readonly Pattern[]): Filter =>
  suchThat(happened(of.length === 1 && of[0] ? of[0] : { kind: "anyOf", of }, "this turn"));
const attacked = (when: { readonly thisCombat?: true }, target: Filter | null = null): Pattern => ({
  kind: "attacks",
  object: THIS_ONE,
  ...(target ? { defender: target } : {}),
  ...when,
});
const faced = (as: Pattern<"faces">["as"], other: Filter): Filter =>
  did({ kind: "faces", object: THIS_ONE, other, as });

/** The creatures, each counted once, that took part in such an event this turn. */
const attackersIn = (event: Pattern): Amount => ({
  kind: "occurred",
  event: { kind: "nthThisTurn", of: event, nth: 1, per: "object" },
  when: "this turn",
  take: "events",
});

const attackedWith: Category<(player: Selector) => Condition> = oneOf(
  phrase(
    t`${opt(defender)} ${period}`,
    (target, when) => (player: Selector) =>
      happened(
        { kind: "attacks", by: asFilter(player), ...(target ? { defender: target } : {}), ...when },
        "this turn",
      ),
  ),
  phrase(t`with ${howMany} ${description} ${period}`, (size, object, when) => (player: Selector): Condition => {
    const test = compare(attackersIn({ kind: "attacks", by: asFilter(player), object, ...when }), size);
    if (size.comparison !== "=" || size.amount !== 1 || !when.thisCombat) return test;
    // The one is mentioned, so that "that creature" can mean it.
    const { at = 0, end = 0 } = factsOf(object);
    const theOne = said(each(allOf(object, did(attacked(when)))), { as: "noun", at, end, plural: false });
    return {
      kind: "and",
      of: [test, { kind: "compare", left: { kind: "count", of: theOne }, comparison: "<=", right: 1 }],
    };
  }),
  phrase(
    t`with ${plural} ${period}`,
    (object, when) => (player: Selector) =>
      happened({ kind: "attacks", by: asFilter(player), object, ...when }, "this turn"),
  ),
);

const force: Category<Condition> = oneOf(
  phrase(t`${anObject}`, (object) => happened({ kind: "attacks", by: asFilter(YOU), object }, "this turn")),
  phrase(t`${howMany} ${plural}`, (size, object) =>
    compare(attackersIn({ kind: "attacks", by: asFilter(YOU), object }), size),
  ),
);

export const combatHistory: Text = [
  rule(postModifier, t`${anObject} blocked this turn`, (blocker) => faced("attacker", blocker)),
  rule(postModifier, t`you attacked with this turn`, () =>
    did({ kind: "attacks", object: THIS_ONE, by: asFilter({ kind: "you" }) }),
  ),
  rule(playerModifier, t`${anObject} [has] [already] attacked ${period}`, (object, when) =>
    did({ kind: "attacks", object, defender: THIS_ONE, ...when }),
  ),
  rule(playerState, t`attacked ${defender} during their last turn`, (target) => (subject) => ({
    kind: "fits",
    subject,
    filter: { kind: "attackedLastTurn", defender: target },
  })),
  rule(playerModifier, t`you attacked ${period}`, (when) =>
    did({ kind: "attacks", by: asFilter({ kind: "you" }), defender: THIS_ONE, ...when }),
  ),

  rule(history, t`[has|have] attacked ${opt(defender)} ${period}`, (target, when) => did(attacked(when, target))),
  rule(history, t`(didn't attack|hasn't attacked) ${period}`, (when) => not(did(attacked(when)))),
  rule(history, t`blocked ${period}`, (when) => did({ kind: "blocks", object: THIS_ONE, ...when })),
  rule(history, t`attacked or blocked ${period}`, (when) =>
    did(attacked(when), { kind: "blocks", object: THIS_ONE, ...when }),
  ),
  rule(history, t`(was|were|has been) blocked this turn`, () => did({ kind: "becomesBlocked", object: THIS_ONE })),
  rule(history, t`blocked or was|were blocked this turn`, () =>
    did({ kind: "blocks", object: THIS_ONE }, { kind: "becomesBlocked", object: THIS_ONE }),
  ),
  rule(history, t`blocked ${anObject} this turn`, (other) => faced("blocker", other)),
  rule(history, t`was|were blocked by ${anObject} this turn`, (other) => faced("attacker", other)),
  rule(history, t`blocked or was|were blocked by ${anObject} this turn`, (other) => faced("either", other)),
  rule(history, t`attacked during (its controller's|their controller's) last turn`, () => ({
    kind: "attackedLastTurn",
  })),
  rule(history, t`attacked during your last turn`, () =>
    allOf({ kind: "attackedLastTurn" }, { kind: "controlledBy", player: { kind: "you" } }),
  ),

  rule(playerState, t`attacked ${attackedWith}`, (test) => test),
  rule(
    playerState,
    t`(didn't attack|haven't attacked|hasn't attacked) ${attackedWith}`,
    (test) => (player) => negated(test(player)),
  ),
  rule(playerState, t`been attacked this step`, () => (player) => ({
    kind: "and",
    of: [
      { kind: "during", steps: ["attackers"] },
      happened({ kind: "attacks", defender: asFilter(player), thisCombat: true }, "this turn"),
    ],
  })),
  rule(condition, t`${howMany} ${description} attacked ${period}`, (size, object, when) =>
    compare(attackersIn({ kind: "attacks", object, ...when }), size),
  ),
  rule(perEach, t`time ${anObject} has attacked this turn`, (object) => ({
    kind: "occurred",
    event: { kind: "attacks", object },
    when: "this turn",
    take: "events",
  })),
  rule(amount, t`the number of ${plural} you attacked with this turn`, (object) =>
    attackersIn({ kind: "attacks", object, by: asFilter({ kind: "you" }) }),
  ),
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
];
