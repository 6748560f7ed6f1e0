/** A sentence that speaks of what happens later, or instead, is a part of that. Binding keeps only the right reading. */

import { doneBy, stepsOf, when } from "../../../ir/build.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import type { Replacement } from "../../../ir/static.ts";
import {
  contains,
  each,
  factsOf,
  imperative,
  not,
  payment,
  rider,
  rule,
  said,
  sentence,
  specific,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { negated } from "../../../oracle/nouns/conditions.ts";
import { hasPronoun } from "../../../oracle/tree.ts";
import { passage, plain } from "./sentences.ts";

function alsoDoing(change: Replacement, next: Effect): Replacement | undefined {
  if (change.kind === "instead") return { ...change, effect: inOrder(change.effect, next) };
  if (change.kind === "moveElsewhere") return { ...change, also: inOrder(...(change.also ? [change.also] : []), next) };
  const of = change.kind === "once" ? alsoDoing(change.of, next) : undefined;
  return of && { kind: "once", of };
}

/** What is said of a particular object could as well be said of it at once. */
const namesObject = (tree: unknown): boolean =>
  contains(tree, (node) => node.kind === "self" || !!factsOf(node).slot || factsOf(node).pronoun?.wants === "object");

function continued(last: Effect, next: Effect): Effect | undefined {
  if (last.kind === "delayed" && "effect" in last.ability.body) {
    const { body } = last.ability;
    return { ...last, ability: { ...last.ability, body: { ...body, effect: inOrder(body.effect, next) } } };
  }
  if (last.kind === "if" && !last.otherwise && last.condition.kind === "did") {
    const ifSo = continued(last.ifSo, next);
    return ifSo && { ...last, ifSo };
  }
  const [only, another] = last.kind === "continuous" ? last.effects : [];
  if (last.kind !== "continuous" || only?.kind !== "replace" || another || namesObject(only.event)) return undefined;
  const change = alsoDoing(only.with, next);
  return change && { ...last, effects: [{ ...only, with: change }] };
}

const UNPAID = "unpaid";

function orIfPaid(unless: Effect<"unless">, ifPaid: Effect): Effect {
  const effect = inOrder({ kind: "define", name: UNPAID, amount: 1 }, unless.effect);
  return inOrder({ ...unless, effect }, when(negated({ kind: "did", name: UNPAID }), ifPaid));
}

export const continuations: Text = [
  rule(passage, t`${passage}. [then] ${sentence}`, (before, next) => {
    const last = before.at(-1);
    // A sentence that has a trigger event and a duration of its own stands by itself.
    if (
      next.kind === "delayed" &&
      next.duration.lasts === "this turn" &&
      contains(next.ability.event, (node) => "targetedBy" in (factsOf(node).pronoun ?? {}))
    )
      return undefined;
    if (!last || !hasPronoun(next)) return undefined;
    const whole = continued(
      last,
      said<Effect>({ kind: "simultaneously", effects: [next] }, { continuesTrigger: true }),
    );
    return whole && [...before.slice(0, -1), whole];
  }),
  // 118.12a: after "unless its controller pays", what they do is pay.
  rule(rider, t`if (they do|that player does|they pay|that player pays), ${sentence}`, (ifPaid) => (before) => {
    if (before.kind !== "unless" || before.payer.kind === "you" || before.payer.kind === "each") return undefined;
    return orIfPaid(before, ifPaid);
  }),
  rule(rider, t`if you pay, ${sentence}`, (ifPaid) => (before) => {
    const steps = stepsOf(before);
    const last = steps.at(-1);
    return last?.kind === "unless" && last.payer.kind === "you"
      ? inOrder(...steps.slice(0, -1), orIfPaid(last, ifPaid))
      : undefined;
  }),
  // 101.4: each player has the option in turn.
  rule(sentence, t`if any player pays ${payment}, ${plain}`, (cost, ifPaid) => {
    const effect: Effect = doneBy(each({ kind: "player" }), { kind: "may", effect: { kind: "pay", cost } });
    return inOrder({ kind: "remember", name: "paid", effect }, when({ kind: "did", name: "paid" }, ifPaid));
  }),
  // After an offer to each of several players, it is asked of each.
  specific(
    rule(passage, t`${passage}. if they don't, they ${imperative}`, (before, effect) => {
      const offer = before.at(-1);
      if (offer?.kind !== "by" || offer.players.kind !== "each" || offer.effect.kind !== "may") return undefined;
      const name = "offer to each";
      const players = each(allOf(offer.players.filter, not({ kind: "doer", name })));
      return [
        ...before.slice(0, -1),
        { ...offer, effect: { kind: "remember", name, effect: offer.effect } },
        doneBy(players, effect),
      ];
    }),
  ),
  rule(
    rider,
    t`if (they don't|that player doesn't), ${sentence}`,
    (ifUnpaid) => (before) =>
      before.kind === "unless" && before.payer.kind === "controllerOf"
        ? { ...before, effect: inOrder(before.effect, ifUnpaid) }
        : undefined,
  ),
];
