import type { Condition } from "../../../ir/condition.ts";
import { type Duration, INDEFINITELY, THIS_TURN } from "../../../ir/duration.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { Instructions, Modal } from "../../../ir/instructions.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { ACTOR, type Selector } from "../../../ir/selector.ts";
import { sortOf } from "../../../oracle/binding/knowledge.ts";
import {
  amount,
  anyones,
  anything,
  body,
  type Category,
  category,
  clause,
  condition,
  contains,
  costPhrase,
  count,
  description,
  duration,
  each,
  elliptical,
  event,
  factsOf,
  imperative,
  instructions,
  isKind,
  list,
  located,
  oneOf,
  perEach,
  phrase,
  players,
  rewrite,
  rider,
  rule,
  said,
  sentence,
  sentences,
  specific,
  step,
  type Text,
  t,
  worded,
  words,
  zonesOf,
} from "../../../oracle/index.ts";
import { countOf } from "../../../oracle/nouns/amounts.ts";
import { negated } from "../../../oracle/nouns/conditions.ts";
import { doneThisWay } from "../../../oracle/nouns/objects.ts";
import { playerNoun } from "../../../oracle/nouns/players.ts";
import { placed } from "../../../oracle/said.ts";
import { withImpliedChoices } from "../../choices/implied.ts";
import { withArrivals } from "../../continuous/types/arrivals.ts";
import { isPluralSubject, series } from "./clauses.ts";
import { lacksDuration, lasting } from "./durations.ts";
import { instead } from "./instead.ts";
import { label } from "./labels.ts";
import { counting } from "./repetition.ts";
import { whereXIs, withDefinitions, withDifference } from "./variables.ts";

const instruction = (name: string): Category<Effect> =>
  category(name, (value, span) => placed(value, "instruction", span));

const isBare = (effect: Effect): boolean => factsOf(effect).imperative === true;
const endsInMay = (effect: Effect | undefined): boolean =>
  effect?.kind === "may" ||
  (effect?.kind === "by" && endsInMay(effect.effect)) ||
  (effect?.kind === "sequence" && endsInMay(effect.effects.at(-1)));

/** A verb without a subject belongs to the "may", "you" or "they" before it, whose own series has read it. */
const continuesSubject = (parts: readonly Effect[]): boolean =>
  parts.some((part, index) => {
    const before = parts[index - 1];
    // After "except", it is one more exception of the copy.
    const isException =
      part.kind === "continuous" &&
      lacksDuration(part) &&
      contains(before, ({ except }) => Array.isArray(except) && except.length > 0);
    if (isException) return true;
    if (before?.kind !== "by" || !isBare(part)) return false;
    return before.players.kind === "you" || endsInMay(before) || isPluralSubject(before.players);
  });

/** A clause with what may trail it. */
const trailed = instruction("clause with a condition");
const clauses = series(trailed, continuesSubject);
/** A sentence without a leading condition. */
const plain = instruction("plain sentence");
/** The sentences so far, one by one. */
const passage = category<readonly Effect[]>("passage");

const passageBreak = oneOf(
  t`${passage} .|¶`,
  phrase(t`${passage} ¶ ${label}`, (before, labelled) => labelled && before),
);

const when = (test: Condition, ifSo: Effect, otherwise?: Effect): Effect => ({
  kind: "if",
  condition: test,
  ifSo,
  ...(otherwise ? { otherwise } : {}),
});

function delayed(pattern: Pattern, effect: Effect, text: string, lasts: Duration = INDEFINITELY, once = true): Effect {
  const ability = { kind: "triggered", text, event: pattern, body: { targets: [], effect } } as const;
  return { kind: "delayed", ability, duration: lasts, once };
}

const stepBegins = (
  steps: Pattern<"stepBegins">["steps"],
  player: Pattern<"stepBegins">["player"] = { kind: "player" },
): Pattern => ({
  kind: "stepBegins",
  steps: steps.length > 2 ? steps.slice(0, 1) : steps,
  player,
});

/** "At the beginning of the next end step". */
export const later = category<Pattern>("later");

/** Its targets are chosen with the ability's own, and it recalls them (603.7c). */
function postponed(effect: Effect, pattern: Pattern, text: string): Effect {
  const targets: Effect[] = [];
  contains(effect, (node) => {
    if (isKind<Selector>(node, "target") && factsOf(node).slot) targets.push({ kind: "select", of: node });
    return "abilities" in node && "skip";
  });
  return inOrder(...targets, delayed(pattern, effect, text));
}

const replacement = oneOf(
  elliptical,
  phrase(t`${plain}`, (effect) => (): Effect | undefined => effect),
);

function reflexive(before: readonly Effect[], test: Condition, value: Instructions | Modal, text: string): Effect {
  return inOrder(...before, when(test, { kind: "reflexive", body: value, text }));
}

/** "For each card" does not mean every card in the game. */
const isAnywhere = (filter: Filter): boolean =>
  sortOf(filter) === "object" && zonesOf(filter).length === 0 && !contains(filter, ({ kind }) => kind === "is");

const forEachOf = oneOf<Selector>(
  phrase(t`of ${anything}`, (some) => (factsOf(some).plural && some.kind !== "choose" ? some : undefined)),
  located(
    phrase(t`${oneOf(description, playerNoun)}`, (filter) => (isAnywhere(filter) ? undefined : each(filter))),
    (all, span) => placed(said(all, { plural: true, distributive: true }), "noun", span),
  ),
  located(doneThisWay, (all, span) => placed(said(all, { plural: true, distributive: true }), "noun", span)),
);

/** "For each opponent, destroy up to one target creature that player controls": any number, no two of one player. */
function targetForEachPlayer(players: Selector, effect: Effect): Effect | undefined {
  if (players.kind !== "each" || sortOf(players.filter) !== "player") return undefined;
  const isThatPlayer = (node: object): boolean => factsOf(node).pronoun?.wants === "player";
  const own = said<Selector>({ kind: "target", slot: -1 }, { ownSlot: true });
  const changed = rewrite(effect, (node) => {
    const { slot } = factsOf(node);
    if (slot?.min !== 0 || slot.max !== 1 || slot.together || !contains(slot, isThatPlayer)) return undefined;
    const filter = rewrite(slot.filter, (part) => (isThatPlayer(part) ? each(players.filter) : undefined));
    const holders: Selector = {
      kind: contains(filter, ({ kind }) => kind === "card") ? "ownerOf" : "controllerOf",
      of: own,
    };
    const together: Condition = { kind: "compare", left: countOf(holders), comparison: "=", right: countOf(own) };
    return said(node, { slot: { filter, min: 0, max: "any", together }, plural: true });
  });
  return changed === effect || contains(changed, isThatPlayer) ? undefined : changed;
}

const repeats = words({ when: true, whenever: false });

export const sentenceRules: Text = [
  rule(later, t`at the beginning of the next [turn's] ${step}`, (steps) => stepBegins(steps)),
  rule(later, t`at the beginning of ${anyones} next ${step}`, (player, steps) => stepBegins(steps, player)),
  rule(later, t`at [the] end of combat`, () => stepBegins(["end-combat"])),

  rule(trailed, t`${clause}`, (only) => only),
  rule(trailed, t`${clause} if ${condition}`, (does, test) => when(test, does)),
  rule(trailed, t`${clause} unless ${condition}`, (does, test) => when(negated(test), does)),
  rule(trailed, t`${clause} unless ${players} ${list(costPhrase, "and")}`, (does, payer, cost) => {
    const isSubject = does.kind === "by" && factsOf(payer).pronoun !== undefined && does.players.kind !== "you";
    if (isSubject) return { ...does, effect: { kind: "unless", effect: does.effect, payer: ACTOR, cost: cost.flat() } };
    return factsOf(payer).plural && !factsOf(payer).pronoun
      ? undefined
      : { kind: "unless", effect: does, payer, cost: cost.flat() };
  }),
  rule(trailed, t`${worded(clause)} ${later}`, ({ value, text }, pattern) => postponed(value, pattern, text)),
  rule(
    trailed,
    t`${clause} ${oneOf(
      words({ twice: 2 }),
      phrase(t`${count} times`, (n) => n),
    )}`,
    (does, times) => ({ kind: "repeat", times, effect: does }),
  ),

  rule(plain, t`${clauses}`, (effect) => effect),
  rule(plain, t`${duration}, ${clauses}`, (lasts, effect) => lasting(effect, lasts)),
  rule(plain, t`${plain}, where x is ${amount}`, whereXIs),
  rule(plain, t`${plain}, where x is ${amount}, [then|and] ${clauses}`, (first, x, next) =>
    whereXIs(inOrder(first, next), x),
  ),
  rule(
    plain,
    t`for each ${forEachOf}, ${plain}`,
    (of, effect) => targetForEachPlayer(of, effect) ?? { kind: "forEach", of, name: "", effect },
  ),
  rule(plain, t`for each ${perEach}, ${plain}`, (times, effect) =>
    typeof times === "object" && times.kind === "count" ? undefined : { kind: "repeat", times, effect },
  ),
  rule(plain, t`${later}, ${worded(sentence)}`, (pattern, { value, text }) => delayed(pattern, value, text)),
  rule(plain, t`${repeats} ${event} this turn, ${worded(sentence)}`, (once, pattern, { value, text }) =>
    delayed(pattern, value, text, THIS_TURN, once),
  ),
  rule(plain, t`${duration}, whenever ${event}, ${worded(sentence)}`, (lasts, pattern, { value, text }) =>
    delayed(pattern, value, text, lasts, false),
  ),

  rule(sentence, t`${plain}`, (effect) => effect),
  rule(sentence, t`if ${condition}, ${plain}`, (test, effect) => when(test, withDifference(effect, test))),
  rule(sentence, t`${clauses}, then if ${condition}, ${plain}`, (first, test, effect) =>
    inOrder(first, when(test, effect)),
  ),

  rule(passage, t`${sentence}`, (first) => [first]),
  rule(passage, t`${passage}. [then] ${sentence}`, (before, next) => [...before, next]),
  specific(
    rule(passage, t`${passage}. ${rider}`, (before, change) => {
      const last = before.at(-1);
      const amended = last && change(last);
      if (amended) return [...before.slice(0, -1), amended];
      const whole = before.length > 1 ? change(inOrder(...before)) : undefined;
      return whole && [whole];
    }),
  ),
  rule(passage, t`${passage}. otherwise, ${sentence}`, (before, otherwise) => {
    const last = before.at(-1);
    return last?.kind === "if" && !last.otherwise ? [...before.slice(0, -1), { ...last, otherwise }] : undefined;
  }),
  rule(passage, t`${passageBreak} [then] if ${condition}, ${replacement} instead`, instead),
  rule(passage, t`${passageBreak} [then] if ${condition}, instead ${replacement}`, instead),
  rule(passage, t`${passageBreak} ${replacement} instead if ${condition}`, (before, change, test) =>
    instead(before, test, change),
  ),

  // 603.7b: without a duration it triggers once, however much later.
  rule(passage, t`${passage}. when ${event}, ${worded(sentence)}`, (before, pattern, { value, text }) => [
    ...before,
    delayed(pattern, value, text),
  ]),
  // A sentence that speaks of what a delayed ability did is part of that ability. Binding keeps only the right reading.
  rule(passage, t`${passage}. [then] ${sentence}`, (before, next) => {
    const last = before.at(-1);
    if (
      last?.kind !== "delayed" ||
      !("effect" in last.ability.body) ||
      !contains(next, (node) => !!factsOf(node).pronoun)
    )
      return undefined;
    const { body: inner } = last.ability;
    const effect = inOrder(
      inner.effect,
      said<Effect>({ kind: "simultaneously", effects: [next] }, { continuesTrigger: true }),
    );
    return [...before.slice(0, -1), { ...last, ability: { ...last.ability, body: { ...inner, effect } } }];
  }),

  rule(sentences, t`${passage}`, (all) => inOrder(...all)),
  // 603.12: the rest of the paragraph is the reflexive ability.
  rule(sentences, t`${passage}. when ${condition}, ${worded(body)}`, (before, test, { value, text }) =>
    !(factsOf(test).exclusive && contains(value, (node) => factsOf(node).exclusive === true)) &&
    contains(test, (node) => factsOf(node).pronoun?.wants === "deed" || factsOf(node).pronoun?.done !== undefined)
      ? reflexive(before, test, value, text)
      : undefined,
  ),
  rule(instructions, t`${sentences}`, (effect) => ({
    targets: [],
    effect: withArrivals(withImpliedChoices(counting(withDefinitions(effect)))),
  })),
  rule(body, t`${instructions}`, (only) => only),
  rule(condition, t`(you don't|you didn't) ${imperative} [this way]`, (verb) => {
    // Only a restatement says nothing new: its objects are "it", "the card" or "a card".
    const isNew = contains(verb, (node) =>
      factsOf(node).pronoun ? "skip" : node.kind === "type" || node.kind === "subtype" || !!factsOf(node).slot,
    );
    if (isNew || !["move", "play"].includes(verb.kind)) return undefined;
    const like = { kind: verb.kind, to: "to" in verb ? verb.to : undefined };
    return negated(said<Condition>({ kind: "did", name: "" }, { pronoun: { wants: "deed", like } }));
  }),
  rule(plain, t`unless ${players} ${list(costPhrase, "and")}, ${clauses}`, (payer, cost, effect) =>
    factsOf(payer).plural ? undefined : { kind: "unless", effect, payer, cost: cost.flat() },
  ),
  rule(plain, t`unless ${condition}, ${clauses}`, (test, effect) => when(negated(test), effect)),
  rule(trailed, t`${clause} unless any player ${list(costPhrase, "and")}`, (effect, cost) => ({
    kind: "unless",
    effect,
    payer: each({ kind: "player" }),
    cost: cost.flat(),
  })),
  rule(plain, t`unless any player ${list(costPhrase, "and")}, ${clauses}`, (cost, effect) => ({
    kind: "unless",
    effect,
    payer: each({ kind: "player" }),
    cost: cost.flat(),
  })),
];
