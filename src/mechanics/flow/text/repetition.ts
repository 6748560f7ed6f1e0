import type { Ability } from "../../../ir/ability.ts";
import type { Amount } from "../../../ir/amount.ts";
import { doneBy, stepsOf, when } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import { allOf, conjunctsOf } from "../../../ir/filter.ts";
import {
  abilityRider,
  amend,
  anyOf,
  citing,
  clause,
  condition,
  contains,
  effect,
  factsOf,
  isKind,
  list,
  number,
  ordinal,
  perEach,
  phrase,
  players,
  plural,
  rewrite,
  rider,
  rule,
  sentence,
  type Text,
  t,
  typeWord,
} from "../../../oracle/index.ts";
import { canonical } from "../../../oracle/tree.ts";
import { suchThat } from "../../triggers/looking-back.ts";
import "../ir.ts";

const TALLY: Effect = { kind: "tally" };
const TALLIED: Amount = { kind: "tallied" };
export const tallyIs = (right: number): Condition => ({ kind: "compare", left: TALLIED, comparison: "=", right });
const anyTally = (nths: readonly number[]): Condition =>
  nths.length === 1 && nths[0] ? tallyIs(nths[0]) : { kind: "or", of: nths.map(tallyIs) };

/** Instructions that ask how often they have resolved begin by counting this time. */
export function counting(effect: Effect): Effect {
  return contains(effect, (node) => ("abilities" in node ? "skip" : node.kind === "tallied"))
    ? inOrder(TALLY, effect)
    : effect;
}

const repeats = (effect: Effect): boolean =>
  contains(effect, (node) => ("abilities" in node ? "skip" : node.kind === "again"));

/** The instructions up to one that says when to repeat them are one process. Undefined if several say so. */
export function asProcess(effect: Effect): Effect | undefined {
  if (!repeats(effect)) return effect;
  const steps = stepsOf(effect);
  const last = steps.findIndex(repeats);
  const rest = steps.slice(last + 1);
  if (last < 1 || rest.some(repeats)) return undefined;
  return inOrder({ kind: "process", effect: rest.length > 0 ? inOrder(...steps.slice(0, last + 1)) : effect }, ...rest);
}

const ROUND: Amount = { kind: "recalled", name: "round" };
const NEXT_ROUND: Effect = { kind: "define", name: "round", amount: { kind: "sum", of: [ROUND, 1] } };

/** Follows the instructions for the one card type that they name, and then for each of `others` in its place. */
function repeatedFor(process: Effect, others: readonly Filter[]): Effect | undefined {
  const named = new Set<Filter>();
  contains(process, (node) => {
    if (isKind<Filter<"type">>(node, "type")) named.add(node);
    return !!factsOf(node).slot && "skip";
  });
  const [first, another] = named;
  if (!first || another) return undefined;
  const inRound = (filter: Filter, index: number): Filter =>
    allOf(filter, suchThat({ kind: "compare", left: ROUND, comparison: "=", right: index + 1 }));
  const effect = rewrite(process, (node) =>
    Object.is(node, first) ? anyOf(...[first, ...others].map(inRound)) : undefined,
  );

  return { kind: "repeat", times: others.length + 1, effect: inOrder(NEXT_ROUND, effect) };
}

/** 603.2h */
export function onlyOnceEachTurn(found: Ability): Ability | undefined {
  if (found.kind !== "triggered" || !("effect" in found.body)) return undefined;
  const once = amend(found.body.effect, "may", (may) => ({ ...may, effect: inOrder(may.effect, TALLY) }));
  const effect: Effect | undefined = once && when(tallyIs(0), once);
  return (
    effect && {
      ...found,
      event: citing({ kind: "while", of: found.event, condition: tallyIs(0) }, "603.2h"),
      body: { ...found.body, effect },
    }
  );
}

export const repetition: Text = [
  rule(condition, t`(this is|it's) the ${list(ordinal, "or")} time this ability has resolved this turn`, anyTally),
  rule(condition, t`it's the ${list(ordinal, "or")} time`, anyTally),
  rule(abilityRider, t`do this only once each turn`, () => onlyOnceEachTurn),
  rule(
    rider,
    t`[then] repeat this process for ${list(
      phrase(t`a ${typeWord}`, ({ filter }) => filter),
      "and",
    )}`,
    (kinds) => (before) => repeatedFor(before, kinds),
  ),
  rule(effect, t`repeat this process`, () => ({ kind: "again" })),
  rule(perEach, t`times this ability has resolved this turn`, () => TALLIED),
  rule(effect, t`repeat this process once`, () => ({ kind: "again", once: true })),
  rule(
    clause,
    t`${players} may repeat this process (any number of times|as many times as you choose|as many times as they choose)`,
    (who) => (factsOf(who).distributive ? undefined : doneBy(who, { kind: "again", optional: true })),
  ),
  rule(
    rider,
    t`[then] repeat this process for ${plural} with mana values ${list(number, "and")}`,
    (noun, values) => (before) => {
      const inRound = (first: Amount): Amount =>
        values.reduce<Amount>(
          (otherwise, ifSo, at) => ({
            kind: "depending",
            condition: { kind: "compare", left: ROUND, comparison: "=", right: at + 2 },
            ifSo,
            otherwise,
          }),
          first,
        );
      const effect = rewrite(before, (node) =>
        isKind<Filter<"measures">>(node, "measures") && node.measure.kind === "manaValue"
          ? { ...node, amount: inRound(node.amount) }
          : undefined,
      );
      const isSame = conjunctsOf(noun).every((part) => contains(before, (node) => canonical(node) === canonical(part)));
      return isSame && effect !== before
        ? { kind: "repeat", times: values.length + 1, effect: inOrder(NEXT_ROUND, effect) }
        : undefined;
    },
  ),
  rule(
    sentence,
    t`${clause}, then repeats this process for ${list(
      phrase(t`a ${typeWord}`, ({ filter }) => filter),
      "and",
    )}`,
    repeatedFor,
  ),
];
