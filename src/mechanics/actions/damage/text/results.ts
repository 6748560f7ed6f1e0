/** Sentences that go on from the damage of the sentence before. */

import type { Amount, Measure } from "../../../../ir/amount.ts";
import { doneBy, ofType, when } from "../../../../ir/build.ts";
import { type Effect, inOrder } from "../../../../ir/effect.ts";
import { allOf, type Filter } from "../../../../ir/filter.ts";
import { PLAYER } from "../../../../oracle/binding/knowledge.ts";
import {
  action,
  clause,
  count,
  each,
  factsOf,
  measure,
  not,
  objects,
  oneOf,
  opt,
  rider,
  rule,
  singular,
  type Text,
  t,
  words,
} from "../../../../oracle/index.ts";
import { LIFE, lesserOf, measured, simpleAmount } from "../../../../oracle/nouns/amounts.ts";
import { EXCESS_MOVED } from "../ir.ts";
import { withExcessToController } from "./dealing.ts";

const DEALT = { kind: "recalled", name: "damage dealt" } as const;
const CAP = { kind: "recalled", name: "life or loyalty before" } as const;

/** Life for the damage, but no more than the recipient had to lose. */
function draining(hit: Effect<"dealDamage">, most: Amount | null): Effect {
  const ifIt = (filter: Filter, what: Measure, otherwise: Amount): Amount => ({
    kind: "depending",
    condition: { kind: "fits", subject: hit.to, filter },
    ifSo: measured(what, hit.to),
    otherwise,
  });
  const loyalty = ifIt(ofType("Planeswalker"), { kind: "counters", counter: "loyalty" }, Number.MAX_SAFE_INTEGER);
  return inOrder(
    { kind: "define", name: CAP.name, amount: ifIt(PLAYER, LIFE, loyalty) },
    { kind: "remember", name: DEALT.name, effect: hit },
    {
      kind: "gainLife",
      amount: lesserOf(
        lesserOf(most === null ? DEALT : lesserOf(DEALT, most), CAP),
        ifIt(ofType("Creature"), { kind: "toughness" }, CAP),
      ),
    },
  );
}

const toLose = t`the player's life total before the damage was dealt, the planeswalker's loyalty before the damage was dealt, or the ${words({ "creature's toughness": true })}`;

export const damageResults: Text = [
  rule(
    rider,
    t`you gain life equal to the damage dealt, but not more [life] than ${opt(t`${simpleAmount},`)} ${oneOf(toLose)}`,
    (most, isCapped) => (before) =>
      isCapped && before.kind === "dealDamage" && factsOf(before.to).slot?.max === 1
        ? draining(before, most)
        : undefined,
  ),
  rule(
    rider,
    t`if excess damage would be dealt to that creature this way, instead that damage is dealt to that creature's controller and ${clause}`,
    (next) => (before) => {
      const moved = withExcessToController(before);
      return moved && inOrder(moved, when({ kind: "did", name: EXCESS_MOVED }, next));
    },
  ),
  rule(
    rider,
    t`that creature deals damage equal to its ${measure} divided as its controller chooses among any number of ${objects}`,
    (what, among) => (before) => {
      const source =
        before.kind === "dealDamage" && factsOf(before.to).slot?.max === 1 && factsOf(among).pronoun
          ? before.to
          : undefined;
      const divided: Effect | undefined = source && {
        kind: "divideDamage",
        source,
        amount: measured(what, source),
        among,
      };
      return source && divided && inOrder(before, doneBy({ kind: "controllerOf", of: source }, divided));
    },
  ),
  // What fits both descriptions is dealt the sum at once.
  rule(
    action,
    t`deal(s) ${count} damage to each ${singular} and ${count} additional damage to each ${singular}`,
    (size, first, more, second) => (source) => {
      const part = (amount: Amount, ...filters: readonly Filter[]): Effect => ({
        kind: "dealDamage",
        source,
        amount,
        to: each(allOf(...filters)),
      });
      const effects = [
        part({ kind: "sum", of: [size, more] }, first, second),
        part(size, first, not(second)),
        part(more, second, not(first)),
      ];
      return { kind: "simultaneously", effects };
    },
  ),
  // 118.12a: the payment is made or not, and each way has its damage.
  rule(rider, t`if they do, ~ deals ${count} damage to the permanent or player`, (amount) => (before) => {
    if (before.kind !== "unless" || before.effect.kind !== "dealDamage") return undefined;
    const name = "paid to lessen";
    const offer: Effect = {
      kind: "remember",
      name,
      effect: { kind: "may", effect: { kind: "pay", cost: before.cost } },
    };
    const { effect: hit } = before;
    const size: Amount = { kind: "depending", condition: { kind: "did", name }, ifSo: amount, otherwise: hit.amount };
    return inOrder(doneBy(before.payer, offer), { ...hit, amount: size });
  }),
];
