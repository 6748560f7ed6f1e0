/** Effects that change how much damage is dealt, or to what (614.1a, 614.9). */

import type { Amount } from "../../../../ir/amount.ts";
import { leavesOf, type Pattern } from "../../../../ir/pattern.ts";
import type { Selector } from "../../../../ir/selector.ts";
import type { Replacement, Static } from "../../../../ir/static.ts";
import {
  amount,
  anything,
  aThing,
  type Category,
  clause,
  continuous,
  count,
  duration,
  factsOf,
  number,
  numeral,
  oneOf,
  opt,
  phrase,
  rule,
  statics,
  type Text,
  t,
  times,
  words,
} from "../../../../oracle/index.ts";
import { rounding } from "../../../../oracle/nouns/amounts.ts";
import { said } from "../../../../oracle/said.ts";
import { insteadOf, optionallyInsteadOf, wouldEvent } from "../../../replacement/text.ts";
import { type Described, someDamage } from "./described.ts";
import { everyTime, forItsDuration, isDamage, less, shield, THAT_DAMAGE } from "./preventing.ts";

type Change = (event: Pattern) => Replacement | undefined;

const plus = (more: Amount): Amount => ({ kind: "sum", of: [THAT_DAMAGE, more] });

const newAmount: Category<Amount> = oneOf<Amount>(
  phrase(t`${words({ "double|twice": 2, triple: 3 })} that [much] damage`, (by) => times(by, THAT_DAMAGE)),
  phrase(t`that much damage plus ${amount}`, plus),
  phrase(t`that much damage plus an amount of damage equal to ${amount}`, plus),
  phrase(t`that much damage minus ${number}`, (by) => less(THAT_DAMAGE, by)),
  phrase(t`half that damage ${rounding}`, (round): Amount => ({ kind: "quotient", of: THAT_DAMAGE, by: 2, round })),
  t`${numeral} damage`,
  t`damage equal to ${amount}`,
);

const sameSource = words({ "(it|he|she|that source|that creature|that spell)": true });

/** Whether the words after "to" only repeat who was to be dealt the damage. */
function isSameRecipient(event: Pattern, to: Selector | null): boolean {
  if (!to) return true;
  return leavesOf(event).every((leaf) => {
    if (leaf.kind !== "damage" || !leaf.to) return false;
    const wanted = factsOf(to).pronoun;
    if (wanted) return "noun" in wanted;
    return leaf.to.kind === "is" && leaf.to.of.kind === to.kind && ["you", "self", "attached"].includes(to.kind);
  });
}

const resized = phrase(
  t`${sameSource} deals ${newAmount} ${opt(t`to ${anything}`)}`,
  (_source, size, to): Change =>
    (event) =>
      isDamage(event) && isSameRecipient(event, to) ? { kind: "changeDamage", amount: size } : undefined,
);

const newRecipient = phrase(t`to ${anything}`, (to) => (to.kind === "choose" || factsOf(to).plural ? undefined : to));

const redirected = phrase(
  t`(that damage is dealt|it deals that damage|that source deals that damage|that spell deals that damage|that creature deals that damage) ${newRecipient}`,
  (to): Change =>
    (event) =>
      isDamage(event) ? { kind: "redirect", to } : undefined,
);

const changed = oneOf(resized, redirected);

/** After "to creatures you control", "that creature" would be taken for each of those, so it must be one that was chosen. */
function alwaysRedirected(damage: Described, to: Selector): Static[] | undefined {
  const wanted = factsOf(to).pronoun;
  const isUnclear = wanted !== undefined && !wanted.done && damage.to !== undefined && factsOf(damage.to).plural;
  const chosen = wanted?.wants === "object" ? said(to, { pronoun: { ...wanted, done: "chosen" } }) : undefined;
  const meant = isUnclear ? chosen : to;
  return meant && everyTime(damage, { kind: "redirect", to: meant });
}

export const changingDamage: Text = [
  rule(insteadOf, t`${changed} instead`, (change) => change),
  rule(insteadOf, t`instead ${changed}`, (change) => change),
  rule(statics, t`all ${someDamage} is dealt ${newRecipient} instead`, (damage, to) =>
    damage.duration ? undefined : alwaysRedirected(damage, to),
  ),
  rule(clause, t`all ${someDamage} is dealt ${newRecipient} instead`, (damage, to) =>
    forItsDuration(damage, alwaysRedirected(damage, to)),
  ),
  rule(
    insteadOf,
    t`instead that source deals that much damage to you and ${clause}`,
    (effect) => (event) =>
      event.kind === "damage" && event.to?.kind === "is" && event.to.of.kind === "you"
        ? { kind: "alongWith", effect }
        : undefined,
  ),
  rule(clause, t`the next ${count} ${someDamage} is dealt ${newRecipient} instead`, (size, damage, to) => {
    const raised = damage.duration && shield(size, damage);
    return raised && { ...raised, to };
  }),
  rule(statics, t`${words({ double: 2, triple: 3 })} all ${someDamage}`, (by, damage) =>
    damage.duration ? undefined : everyTime(damage, { kind: "changeDamage", amount: times(by, THAT_DAMAGE) }),
  ),
  rule(clause, t`if ${wouldEvent} ${duration} to ${aThing}, ${insteadOf}`, (pattern, lasts, to, change) => {
    if (pattern.kind !== "damage" || pattern.to) return undefined;
    const event = { ...pattern, to };
    const replacement = change(event);
    return replacement && continuous([{ kind: "replace", event, with: replacement }], lasts);
  }),
  rule(
    optionallyInsteadOf,
    t`you may have that damage dealt ${newRecipient} instead`,
    (to) => (event) => (isDamage(event) ? { kind: "redirect", to } : undefined),
  ),
];
