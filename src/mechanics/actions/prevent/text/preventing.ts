import type { Amount } from "../../../../ir/amount.ts";
import { not, recalling, when } from "../../../../ir/build.ts";
import type { Condition } from "../../../../ir/condition.ts";
import { THIS_TURN } from "../../../../ir/duration.ts";
import { type Effect, inOrder } from "../../../../ir/effect.ts";
import { IS_SELF } from "../../../../ir/filter.ts";
import { leavesOf, type Pattern } from "../../../../ir/pattern.ts";
import type { Selector } from "../../../../ir/selector.ts";
import type { Replacement, Static } from "../../../../ir/static.ts";
import { instructions } from "../../../../oracle/categories.ts";
import {
  amend,
  anObject,
  aThing,
  body,
  clause,
  condition,
  contains,
  continuous,
  count,
  effect,
  elliptical,
  event,
  eventKind,
  factsOf,
  flag,
  isKind,
  NOTICE_ONLY,
  oneOf,
  opt,
  phrase,
  rewrite,
  rider,
  rule,
  sentence,
  sentences,
  singular,
  staticSentence,
  statics,
  type Text,
  t,
  thatMuch,
  times,
  UNSTATED,
  worded,
  words,
} from "../../../../oracle/index.ts";
import { rounding, simpleAmount } from "../../../../oracle/nouns/amounts.ts";
import { compare } from "../../../../oracle/nouns/conditions.ts";
import { hasKind, withPronounAs } from "../../../../oracle/tree.ts";
import { withDefinitions } from "../../../flow/text/variables.ts";
import { insteadOf, optionallyInsteadOf, wouldEvent } from "../../../replacement/text.ts";
import { sharing } from "../../damage/text/dealing.ts";
import { damagePattern, sortOfDamage } from "../../damage/text/events.ts";
import { PREVENTED, PREVENTED_SOURCE } from "../ir.ts";
import { type Described, patternOf, simplePattern, someDamage } from "./described.ts";

export const THAT_DAMAGE: Amount = { kind: "recalled", name: "amount" };
export const less = (from: Amount, by: Amount): Amount => ({ kind: "sum", of: [from, times(-1, by)] });
export const isDamage = (pattern: Pattern): boolean => leavesOf(pattern).every(({ kind }) => kind === "damage");

const PREVENT_ALL: Replacement<"prevent"> = { kind: "prevent" };
const preventSome = (amount: Amount): Replacement<"prevent"> => ({ kind: "prevent", amount });

const preventThat = oneOf<Replacement<"prevent">>(
  words({ "prevent that damage": PREVENT_ALL }),
  phrase(t`prevent ${count} of that damage`, preventSome),
  phrase(
    t`prevent ${count} damage that (spell|source|creature) would deal to that (permanent or player|permanent|player|creature)`,
    preventSome,
  ),
  phrase(t`prevent all but ${count} of that damage`, (kept) => preventSome(less(THAT_DAMAGE, kept))),
  phrase(t`prevent half that damage ${rounding}`, (round) =>
    preventSome({ kind: "quotient", of: THAT_DAMAGE, by: 2, round }),
  ),
);

const speaksOfPrevented = (tree: unknown): boolean =>
  contains(tree, (node) => factsOf(node).pronoun?.done === "prevented");

/** The rest of a prevention effect. With `allAmounts`, "that much" too is what was prevented. */
function following(rest: Effect, allAmounts: boolean): Effect {
  return rewrite(withDefinitions(rest), (node) => {
    const wanted = factsOf(node).pronoun;
    const isPrevented = wanted?.wants === "amount" && (wanted.done === "prevented" || (allAmounts && !wanted.done));
    return isPrevented ? { kind: "recalled", name: PREVENTED } : undefined;
  });
}

const extended = <T extends { readonly afterwards?: Effect }>(node: T, rest: Effect): T => ({
  ...node,
  afterwards: node.afterwards ? inOrder(node.afterwards, rest) : rest,
});

/** Adds to the one prevention effect of the sentences before. */
function withRest(before: Effect, rest: Effect): Effect | undefined {
  let found = 0;
  const changed = rewrite(before, (node) => {
    if (!isKind<Replacement<"prevent">>(node, "prevent") && !isKind<Effect<"raiseShield">>(node, "raiseShield"))
      return undefined;
    found++;
    return extended(node, following(rest, true));
  });
  return found === 1 ? changed : undefined;
}

/** 603.12: "When damage is prevented this way, …" */
const reflexive = phrase(t`when ${condition}, ${worded(body)}`, (test, { value, text }): Effect | undefined =>
  speaksOfPrevented(test) ? when(test, { kind: "reflexive", body: value, text }) : undefined,
);

const prevents = phrase(t`${preventThat} ${opt(t`(and|,) ${sentence}`)}`, (node, rest) =>
  rest ? extended(node, following(rest, false)) : node,
);
const ofDamage = (node: Replacement) => (pattern: Pattern) => (isDamage(pattern) ? node : undefined);

/** Without a duration it is also a static ability. */
export function everyTime(damage: Described, replacement: Replacement): Static[] | undefined {
  const pattern = patternOf(damage);
  return pattern && [{ kind: "replace", event: pattern, with: replacement }];
}

export function forItsDuration(damage: Described, effects: readonly Static[] | undefined): Effect | undefined {
  return effects && damage.duration && continuous(effects, damage.duration);
}

/** 615.7, 615.11: "each" has a shield of its own, and "you and/or" share one. */
export function shield(amount: Amount, damage: Described): Effect<"raiseShield"> | undefined {
  const { to, duration = UNSTATED } = damage;
  const isShared = !to || (to.kind === "union" && factsOf(to).at === undefined);
  const pattern = simplePattern(isShared ? damage : { ...damage, to: undefined });
  if (!pattern || to?.kind === "choose") return undefined;
  return { kind: "raiseShield", amount, event: pattern, ...(isShared ? {} : { around: to }), duration };
}

function dividedShield(amount: Amount, damage: Described): Effect | undefined {
  const around: Selector | undefined = damage.to && sharing(damage.to, amount);
  const whole = around && shield(amount, damage);
  return whole && { ...whole, amount: undefined, around };
}

const unpreventable = (pattern: Pattern | undefined, norRedirected: boolean): Static[] | undefined =>
  pattern && [{ kind: "unpreventable", event: pattern, ...(norRedirected ? { norRedirected } : {}) }];
const cantBePrevented = phrase(
  t`can't be prevented ${flag("or dealt instead to another permanent or player")}`,
  (norRedirected) => norRedirected,
);

const neverPrevented = phrase(t`if ${wouldEvent}, that damage ${cantBePrevented}`, (pattern, nor) =>
  isDamage(pattern) ? unpreventable(pattern, nor) : undefined,
);

const PREVENTED_AMOUNT = thatMuch({ unit: "damage", done: "prevented" });
const ANY_PREVENTED: Condition = { kind: "compare", left: PREVENTED_AMOUNT, comparison: ">", right: 0 };

/** 615.13: it triggers each time, and "that creature" is the source of the damage. */
const wheneverPrevented = phrase(
  t`whenever damage from ${anObject} is prevented this way [this turn], ${worded(instructions)}`,
  (filter, { value, text }): Effect => {
    const subject: Selector = recalling(PREVENTED_SOURCE);
    const does = rewrite(value, (node) => {
      const wanted = factsOf(node).pronoun;
      return wanted?.wants === "object" && wanted.noun && !wanted.plural ? subject : undefined;
    });
    return when(
      { kind: "and", of: [ANY_PREVENTED, { kind: "fits", subject, filter }] },
      { kind: "reflexive", body: does, text },
    );
  },
);

export const preventing: Text = [
  rule(statics, t`prevent all ${someDamage}`, (damage) =>
    damage.duration ? undefined : everyTime(damage, PREVENT_ALL),
  ),
  rule(effect, t`prevent all ${someDamage}`, (damage) => forItsDuration(damage, everyTime(damage, PREVENT_ALL))),
  rule(effect, t`prevent the next ${count} ${someDamage}`, (amount, damage) =>
    damage.duration ? shield(amount, damage) : undefined,
  ),
  rule(effect, t`prevent the next ${count} ${someDamage}, divided as you choose`, dividedShield),
  rule(
    elliptical,
    t`prevent the next ${count} damage [this way]`,
    (amount) => (replaced) =>
      amend(replaced, "raiseShield", (found) => (found.amount === undefined ? undefined : { ...found, amount })),
  ),

  rule(insteadOf, t`${prevents}`, ofDamage),
  rule(optionallyInsteadOf, t`you may ${preventThat}`, ofDamage),
  rule(staticSentence, t`if ${wouldEvent}, ${prevents}. ${sentences}`, (pattern, node, rest) =>
    isDamage(pattern) ? [{ kind: "replace", event: pattern, with: extended(node, following(rest, false)) }] : undefined,
  ),
  rule(rider, t`${sentence}`, (rest) => (speaksOfPrevented(rest) ? (before) => withRest(before, rest) : undefined)),
  rule(staticSentence, t`if ${wouldEvent}, ${prevents}. ${reflexive}`, (pattern, node, rest) =>
    isDamage(pattern) ? [{ kind: "replace", event: pattern, with: extended(node, following(rest, true)) }] : undefined,
  ),
  // 603.12
  rule(
    staticSentence,
    t`if ${wouldEvent}, ${prevents}. when one or more counters are removed from ~ this way, ${worded(body)}`,
    (pattern, node, { value, text }) => {
      if (!isDamage(pattern) || node.afterwards?.kind !== "removeCounters") return undefined;
      const removed = { kind: "recalled", name: "counters removed" } as const;
      const does = withPronounAs(value, "amount", removed);
      const afterwards = inOrder(
        { kind: "remember", name: removed.name, effect: node.afterwards },
        when(compare(removed, { comparison: ">", amount: 0 }), { kind: "reflexive", body: does, text }),
      );
      return [{ kind: "replace", event: pattern, with: { ...node, afterwards } }];
    },
  ),
  rule(rider, t`${reflexive}`, (rest) => (before) => withRest(before, rest)),
  rule(simpleAmount, t`the [amount of] damage prevented this way`, () => PREVENTED_AMOUNT),
  rule(condition, t`damage ${opt(t`from ${anObject}`)} is prevented this way`, (filter) =>
    filter
      ? {
          kind: "and",
          of: [ANY_PREVENTED, { kind: "fits", subject: recalling(PREVENTED_SOURCE), filter }],
        }
      : ANY_PREVENTED,
  ),
  rule(event, t`damage that would be dealt to ${aThing} is prevented`, (to) => ({ kind: "damagePrevented", to })),
  eventKind("damagePrevented", NOTICE_ONLY, ({ to }) => ({ object: to, amount: "damage" })),

  rule(statics, t`${sortOfDamage} ${cantBePrevented}`, (sort, nor) => unpreventable(damagePattern(sort), nor)),
  rule(statics, t`${someDamage} ${cantBePrevented}`, (damage, nor) =>
    damage.duration ? undefined : unpreventable(patternOf(damage), nor),
  ),
  rule(clause, t`${someDamage} ${cantBePrevented}`, (damage, nor) =>
    forItsDuration(damage, unpreventable(patternOf(damage), nor)),
  ),
  rule(staticSentence, t`${neverPrevented}`, (effects) => effects),
  // On a spell it is about the damage of the sentence before.
  rule(rider, t`${neverPrevented}`, (effects) => (before) => inOrder(continuous(effects, THIS_TURN), before)),
  // Beside "~ can't be countered", it is the damage that the spell deals.
  rule(statics, t`${statics} and the damage can't be prevented`, (effects) =>
    effects.every(
      (each) =>
        each.kind === "cant" && each.event.kind === "moves" && each.event.verb === "counter" && hasKind(each, "self"),
    )
      ? [...effects, { kind: "unpreventable", event: damagePattern({ source: IS_SELF }) }]
      : undefined,
  ),
  rule(effect, t`prevent all ${someDamage} except ${someDamage}`, (damage, { sort, by, ...more }) =>
    by && !damage.by && Object.keys(more).length === 0 && sort.combat === damage.sort.combat
      ? forItsDuration(damage, everyTime({ ...damage, by: not(by) }, PREVENT_ALL))
      : undefined,
  ),
  rule(rider, t`${wheneverPrevented}`, (rest) => (before) => withRest(before, rest)),
  rule(
    statics,
    t`prevent all ${sortOfDamage} that would be dealt to a ${singular} by another ${singular} if they share a color`,
    (sort, to, source) => {
      const among: Selector = { kind: "union", of: ["object", "other"].map((name) => recalling(name)) };
      const condition = compare({ kind: "mostAlike", trait: "color", among }, { comparison: "=", amount: 2 });
      return [
        {
          kind: "replace",
          event: { kind: "while", of: damagePattern(sort, { source, to }), condition },
          with: PREVENT_ALL,
        },
      ];
    },
  ),
];
