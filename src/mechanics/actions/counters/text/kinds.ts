/** Words that single out a kind of counter, which is then "that kind". */

import { inOrder } from "../../../../ir/effect.ts";
import { knownOf, sortOf } from "../../../../oracle/binding/knowledge.ts";
import type { Text } from "../../../../oracle/index.ts";
import {
  anything,
  effect,
  feature,
  list,
  objects,
  oneOf,
  outcome,
  phrase,
  rewrite,
  rule,
  sentence,
  specific,
  t,
  thatMuch,
  words,
} from "../../../../oracle/index.ts";
import { group } from "../../../../oracle/nouns/amounts.ts";
import { passage, plain } from "../../../flow/text/sentences.ts";
import { KIND_IN_QUESTION, kindAlone, ONE_OF_THAT_KIND } from "./verbs.ts";

const kindOrSize = oneOf(kindAlone, words({ "-1/-1": "-1/-1" }));

export const kindsOfCounter: Text = [
  rule(
    effect,
    t`choose(s) a [kind of] counter on ${oneOf(
      objects,
      phrase(t`${anything}`, (some) => (sortOf(knownOf(some)) === "object" ? undefined : some)),
    )}`,
    (on) => ({ kind: "chooseCounterKind", on }),
  ),
  rule(effect, t`give(s) ${anything} another counter of that kind`, (on) => ({
    kind: "putCounters",
    on,
    ...ONE_OF_THAT_KIND,
  })),
  rule(
    effect,
    t`choose a kind of counter at random that ${objects} doesn't have on it from among ${list(kindOrSize, "and", 2)}`,
    (lackedBy, kinds) => ({ kind: "drawCounterKind", lackedBy, kinds }),
  ),
  outcome("chooseCounterKind", () => ({ amount: KIND_IN_QUESTION })),
  outcome("drawCounterKind", () => ({ amount: KIND_IN_QUESTION })),
  rule(feature, t`a counter of that kind on it`, () => ({ kind: "hasThatKind", chosen: ONE_OF_THAT_KIND.amount })),
  rule(effect, t`remove(s) that counter from ${objects}`, (from) => ({
    kind: "removeCounters",
    from,
    ...ONE_OF_THAT_KIND,
  })),
  // The sentence that uses each choice is a part of the same round.
  specific(
    rule(passage, t`${passage}. ${sentence}`, (before, next) => {
      const last = before.at(-1);
      return last?.kind === "forEach" && last.effect.kind === "chooseCounterKind"
        ? before.with(-1, { ...last, effect: inOrder(last.effect, next) })
        : undefined;
    }),
  ),
  rule(effect, t`put(s) one of each of those kinds of counters on ${objects}`, (on) => ({
    kind: "putThoseKinds",
    on,
    kinds: thatMuch({ unit: "counters" }),
  })),
  rule(sentence, t`for each kind of counter on|among ${group}, ${plain}`, (on, does) => {
    const effect = rewrite(does, (node) => (Object.is(node, ONE_OF_THAT_KIND.amount) ? 1 : undefined));
    return effect === does ? undefined : { kind: "forEachCounterKind", on, effect };
  }),
];
