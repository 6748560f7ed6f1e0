import { when } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import type { Instructions, Modal } from "../../../ir/instructions.ts";
import { ACTOR, SELF } from "../../../ir/selector.ts";
import {
  amount,
  body,
  category,
  clause,
  condition,
  contains,
  costPhrase,
  count,
  duration,
  each,
  elliptical,
  factsOf,
  flag,
  imperative,
  instruction,
  instructions,
  list,
  located,
  measure,
  number,
  oneOf,
  ordinal,
  perEach,
  phrase,
  players,
  rider,
  rule,
  said,
  sentence,
  sentences,
  specific,
  type Text,
  t,
  worded,
  words,
} from "../../../oracle/index.ts";
import { negated } from "../../../oracle/nouns/conditions.ts";
import { saysOther } from "../../../oracle/nouns/lists.ts";
import { measures } from "../../../oracle/nouns/modifiers.ts";
import { playerNoun } from "../../../oracle/nouns/players.ts";
import { placed } from "../../../oracle/said.ts";
import { canonical, hasKind } from "../../../oracle/tree.ts";
import { withImpliedChoices } from "../../choices/implied.ts";
import { withArrivals } from "../../continuous/types/arrivals.ts";
import { withEmergedFrom } from "../../keywords/emerge/sacrificed.ts";
import { withLinkedTokens } from "../../linked-abilities/tokens.ts";
import { afterThen, isPluralSubject, series } from "./clauses.ts";
import { lacksDuration, lasting } from "./durations.ts";
import { instead, orElse } from "./instead.ts";
import { label } from "./labels.ts";
import { asProcess, counting, tallyIs } from "./repetition.ts";
import { substituted, whereXIs, withDefinitions } from "./variables.ts";

const isBare = (effect: Effect): boolean => factsOf(effect).imperative === true;
const endsInMay = (effect: Effect | undefined): boolean =>
  effect?.kind === "may" ||
  (effect?.kind === "by" && endsInMay(effect.effect)) ||
  (effect?.kind === "sequence" && endsInMay(effect.effects.at(-1)));

/** A verb without a subject belongs to the "may", "you" or "they" before it, whose own series has read it. */
const continuesSubject = (parts: readonly Effect[]): boolean =>
  parts.some((part, index) => {
    const before = parts[index - 1];
    // What is joined to a villainous choice is part of its second option.
    if (before?.kind === "by" && before.effect.kind === "villainousChoice") return true;
    // After "except", it is one more exception of the copy.
    const isException =
      part.kind === "continuous" &&
      lacksDuration(part) &&
      contains(before, ({ except }) => Array.isArray(except) && except.length > 0);
    // After "the next time …, instead", it is a part of what happens instead.
    const isInstead =
      before?.kind === "continuous" && (isBare(part) || hasKind(part, "setLife")) && hasKind(before, "instead");
    if (isException || isInstead) return true;
    if (before?.kind !== "by" || !isBare(part)) return false;
    // In a list that has other subjects too, the verbs of "you" are no series of their own.
    const isMixed = parts.length > 2 && parts.slice(1).some((other) => !isBare(other));
    if (isMixed && before.players.kind === "you" && !endsInMay(before)) return false;
    return before.players.kind === "you" || endsInMay(before) || isPluralSubject(before.players);
  });

/** In "for as long as it remains exiled, you may play it if …", the condition is asked when the card is played. */
const isStandingPermission = (effect: Effect): boolean =>
  effect.kind === "continuous" &&
  effect.duration.lasts === "indefinitely" &&
  effect.effects.some(({ kind }) => kind === "mayPlay");

/** A clause with what may trail it. */
export const trailed = instruction("clause with a condition");
export const clauses = series(trailed, continuesSubject);
/** A sentence without a leading condition. */
export const plain = instruction("plain sentence");
/** The sentences so far, one by one. */
export const passage = category<readonly Effect[]>("passage");

export const passageBreak = oneOf(
  t`${passage} .|¶`,
  phrase(t`${passage} ¶ ${label}`, (before, labelled) => labelled && before),
);

/** In "each player reveals a card, then puts it … if it's a land card", the condition is asked of what was revealed. */
function onLastStep(does: Effect, text: string, test: Condition): Effect | undefined {
  const steps = does.kind === "by" && does.effect.kind === "sequence" ? does.effect.effects : [];
  const last = steps.at(-1);
  const asksOfIt = contains(test, (node) => factsOf(node).pronoun?.wants === "object");
  return does.kind === "by" && last && asksOfIt && text.includes(", then ")
    ? { ...does, effect: inOrder(...steps.slice(0, -1), when(test, last)) }
    : undefined;
}

/** A sentence that begins with what it is done for, or for how long. */
const leading = located(sentence, (effect, { first }) => (first === "for" || first === "until" ? effect : undefined));

const replacement = oneOf(
  elliptical,
  phrase(t`${plain}`, (effect) => (): Effect | undefined => effect),
);

function reflexive(before: readonly Effect[], test: Condition, value: Instructions | Modal, text: string): Effect {
  const trigger: Effect = { kind: "reflexive", body: value, text };
  const effect = "effect" in value ? value.effect : undefined;
  const first = effect?.kind === "sequence" ? effect.effects[0] : effect;
  // 603.4: an "if" straight after the trigger condition is also checked as it would trigger.
  const isIntervening = first?.kind === "if" && /^if /i.test(text);
  return inOrder(...before, when(test, isIntervening ? when(first.condition, trigger) : trigger));
}

/** After "if …, choose a color", the sentence that uses the choice is under the same condition. */
function followedBy(before: readonly Effect[], next: Effect): readonly Effect[] {
  const last = before.at(-1);
  const onlyChooses = last?.kind === "if" && !last.otherwise && last.ifSo.kind === "chooseWord";
  return onlyChooses && hasKind(next, "chosen")
    ? [...before.slice(0, -1), { ...last, ifSo: inOrder(last.ifSo, next) }]
    : [...before, next];
}

const declined = located(
  phrase(t`if you don't ${imperative}`, (verb) =>
    verb.kind === "sacrifice"
      ? {
          verb,
          test: said<Condition>(
            { kind: "did", name: "" },
            { pronoun: { wants: "outcome", like: { kind: verb.kind } } },
          ),
        }
      : undefined,
  ),
  ({ verb, test }, span) => ({ verb, test: placed(test, "condition", span) }),
);

export const sentenceRules: Text = [
  rule(trailed, t`${clause} [as well|too]`, (only) => only),
  rule(trailed, t`${worded(clause)} if ${condition}`, ({ value: does, text }, test) =>
    isStandingPermission(does) ? undefined : (onLastStep(does, text, test) ?? when(test, does)),
  ),
  rule(trailed, t`${clause} unless ${condition}`, (does, test) => when(negated(test), does)),
  rule(trailed, t`${clause} unless ${players} ${list(costPhrase, "and")}`, (does, payer, cost) => {
    const isSubject = does.kind === "by" && factsOf(payer).pronoun !== undefined && does.players.kind !== "you";
    if (isSubject) return { ...does, effect: { kind: "unless", effect: does.effect, payer: ACTOR, cost: cost.flat() } };
    // "Unless a player …": any of them may, and nobody picks which.
    if (payer.kind === "choose")
      return { kind: "unless", effect: does, payer: { kind: "each", filter: payer.filter }, cost: cost.flat() };
    return factsOf(payer).plural && !factsOf(payer).pronoun
      ? undefined
      : { kind: "unless", effect: does, payer, cost: cost.flat() };
  }),
  rule(
    trailed,
    t`${worded(clause)} ${oneOf(
      words({ twice: 2 }),
      phrase(t`${count} times`, (n) => n),
      t`a number of times equal to ${amount}`,
      t`once for each ${perEach}`,
    )}`,
    ({ value: effect, text }, times) => (text.includes(", then ") ? undefined : { kind: "repeat", times, effect }),
  ),

  rule(plain, t`${clauses}`, (effect) => effect),
  rule(plain, t`${duration}, ${clauses}`, (lasts, effect) => lasting(effect, lasts)),
  rule(plain, t`${plain}, where x is ${amount}`, whereXIs),
  rule(plain, t`${plain}, where x is ${amount}, [then|and] ${clauses}`, (first, x, next) =>
    whereXIs(inOrder(first, next), x),
  ),

  rule(sentence, t`${plain}`, (effect) => effect),
  rule(sentence, t`${clauses}, then ${leading}`, (first, next) => inOrder(first, afterThen(next))),
  rule(sentence, t`if ${condition}, ${plain}`, (test, effect) => when(test, effect)),
  rule(sentence, t`${clauses}, then if ${condition}, ${plain}`, (first, test, effect) =>
    inOrder(first, when(test, effect)),
  ),

  rule(passage, t`${sentence}`, (first) => [first]),
  rule(passage, t`${passage}. ${flag("then [,]")} ${sentence}`, (before, then, next) =>
    followedBy(before, then ? afterThen(next) : next),
  ),
  specific(
    rule(passage, t`${passage}. ${rider}`, (before, change) => {
      const last = before.at(-1);
      const amended = last && change(last);
      if (amended) return [...before.slice(0, -1), amended];
      const whole = before.length > 1 ? change(inOrder(...before)) : undefined;
      return whole && [whole];
    }),
  ),
  rule(
    rider,
    t`${rider}, where x is ${amount}`,
    (change, x) =>
      (
        before, // "Other" could set aside the subject of either sentence.
      ) =>
        hasKind(before, "x") || saysOther(x) ? undefined : whereXIs(change(before), x),
  ),
  rule(passage, t`${passage}. otherwise, ${sentence}`, (before, otherwise) => {
    const last = before.at(-1);
    // After two questions about what "it" is, "otherwise" may mean that neither holds.
    const asksOfIt = (each: Effect | undefined): boolean =>
      each?.kind === "if" && each.condition.kind === "fits" && !!factsOf(each.condition.subject).pronoun;
    if (asksOfIt(last) && asksOfIt(before.at(-2))) return undefined;
    return last?.kind === "if" && !last.otherwise ? [...before.slice(0, -1), orElse(last, otherwise)] : undefined;
  }),
  rule(passage, t`${passage}. if (it doesn't|it isn't|it wasn't|it's not), ${plain}`, (before, otherwise) => {
    const last = before.at(-1);
    const asksWhatItHas =
      last?.kind === "if" && !last.otherwise && last.condition.kind === "fits" && !factsOf(last).instead;
    return asksWhatItHas ? [...before.slice(0, -1), orElse(last, otherwise)] : undefined;
  }),
  rule(passage, t`${passageBreak} [then] if ${condition}, ${replacement} instead`, instead),
  rule(passage, t`${passageBreak} [then] if ${condition}, instead ${replacement}`, instead),
  rule(
    passage,
    t`${passageBreak} if ${condition}, ${replacement} instead and ${clause}`,
    (before, test, change, more) => {
      const changed = instead(before, test, change);
      const last = changed?.at(-1);
      return changed && last?.kind === "if" && last.condition === test && last !== before.at(-1)
        ? [...changed.slice(0, -1), { ...last, ifSo: inOrder(last.ifSo, more) }]
        : undefined;
    },
  ),
  // It restates an offer of an earlier sentence.
  rule(passage, t`${passage}. ${declined}, ${plain}`, (before, { verb, test }, effect) =>
    contains(before, (node) => node.kind === "may" && canonical(node.effect) === canonical(verb))
      ? [...before, when(negated(test), effect)]
      : undefined,
  ),
  rule(passage, t`${passageBreak} ${replacement} instead if ${condition}`, (before, change, test) =>
    instead(before, test, change),
  ),

  rule(sentences, t`${passage}`, (all) => inOrder(...all)),
  // 603.12: the rest of the paragraph is the reflexive ability.
  rule(sentences, t`${passage}. when ${condition}, ${worded(body)}`, (before, test, { value, text }) =>
    !(factsOf(test).exclusive && contains(value, (node) => factsOf(node).exclusive === true)) &&
    contains(test, (node) => factsOf(node).pronoun?.wants === "outcome" || factsOf(node).pronoun?.done !== undefined)
      ? reflexive(before, test, value, text)
      : undefined,
  ),
  rule(instructions, t`${phrase(t`${sentences}`, asProcess)}`, (effect) => ({
    targets: [],
    effect: withArrivals(withImpliedChoices(counting(withEmergedFrom(withDefinitions(withLinkedTokens(effect)))))),
  })),
  rule(body, t`${instructions}`, (only) => only),
  // 608.2h
  rule(plain, t`${plain}, where x is ${amount} as this ability resolves`, (effect, x) => {
    const defined = substituted(whereXIs(effect, { kind: "recalled", name: "X" }));
    return defined && inOrder({ kind: "define", name: "X", amount: x }, defined);
  }),
  rule(
    sentences,
    t`${sentence}. when its ${measure} becomes ${number} this way, ${worded(body)}`,
    (change, what, size, { value, text }) => {
      if (
        change.kind !== "continuous" ||
        !change.effects.every((node) => node.kind === "modify" && node.affected.kind === "self")
      )
        return undefined;
      const isSo: Condition = {
        kind: "still",
        subject: SELF,
        filter: measures(what, { comparison: "=", amount: size }),
      };
      return when(isSo, change, inOrder(change, when(isSo, { kind: "reflexive", body: value, text })));
    },
  ),
  rule(
    sentences,
    t`${passage}. when this ability resolves for the ${ordinal} time this turn, ${worded(body)}`,
    (before, nth, { value, text }) => inOrder(...before, when(tallyIs(nth), { kind: "reflexive", body: value, text })),
  ),

  rule(condition, t`(you don't|you didn't) ${imperative} [this way]`, (verb) => {
    // Only a restatement says nothing new: its objects are "it", "the card" or "a card".
    const isNew = contains(verb, (node) =>
      factsOf(node).pronoun ? "skip" : node.kind === "type" || node.kind === "subtype" || !!factsOf(node).slot,
    );
    if (isNew || !["move", "play", "reveal"].includes(verb.kind)) return undefined;
    const like = { kind: verb.kind, to: "to" in verb ? verb.to : undefined };
    return negated(said<Condition>({ kind: "did", name: "" }, { pronoun: { wants: "outcome", like } }));
  }),
  rule(plain, t`unless ${players} ${list(costPhrase, "and")}, ${clauses}`, (payer, cost, effect) =>
    factsOf(payer).plural ? undefined : { kind: "unless", effect, payer, cost: cost.flat() },
  ),
  rule(plain, t`unless ${condition}, ${clauses}`, (test, effect) => when(negated(test), effect)),
  rule(trailed, t`${clause} unless any ${playerNoun} ${list(costPhrase, "and")}`, (effect, who, cost) => ({
    kind: "unless",
    effect,
    payer: each(who),
    cost: cost.flat(),
  })),
  rule(plain, t`unless any player ${list(costPhrase, "and")}, ${clauses}`, (cost, effect) => ({
    kind: "unless",
    effect,
    payer: each({ kind: "player" }),
    cost: cost.flat(),
  })),
  rule(elliptical, t`${elliptical}, where x is ${amount}`, (short, x) => (replaced) => whereXIs(short(replaced), x)),
  rule(elliptical, t`${elliptical} and ${clause}`, (short, next) => (replaced) => {
    const [first, , third] = replaced.kind === "sequence" ? replaced.effects : [];
    const changed = first && !third ? short(first) : undefined;
    return changed?.kind === "create" ? inOrder(changed, next) : undefined;
  }),
  rule(passage, t`${passage}. otherwise, ${elliptical}`, (before, short) => {
    const last = before.at(-1);
    if (last?.kind !== "if" || last.otherwise) return undefined;
    const otherwise = short(last.ifSo);
    return otherwise && [...before.slice(0, -1), { ...last, otherwise }];
  }),
  rule(plain, t`as long as ${condition}, ${clauses}`, (test, effect) =>
    test.kind === "still" ? lasting(effect, { lasts: "while", condition: test }) : undefined,
  ),
  rule(plain, t`${clauses}, and ${duration}, ${clauses}`, (first, lasts, more) => {
    const next = lacksDuration(first) ? undefined : lasting(more, lasts);
    return next && inOrder(first, next);
  }),
  rule(condition, t`you can't ${imperative}`, (verb) =>
    verb.kind === "sacrifice" && verb.objects.kind === "choose" && verb.objects.max === 1
      ? negated(
          said<Condition>({ kind: "did", name: "" }, { pronoun: { wants: "outcome", like: { kind: verb.kind } } }),
        )
      : undefined,
  ),
  // The second clause repeats the duration that the sentence began with.
  rule(plain, t`${duration}, ${clause} [,] and ${clause}`, (lasts, first, second) => {
    const timed = lasting(first, lasts);
    return timed && second.kind === "continuous" && second.duration === lasts ? inOrder(timed, second) : undefined;
  }),
  rule(
    elliptical,
    t`only ${clause}`,
    (fewer) => (replaced) =>
      [fewer, replaced].every(
        (each) => each.kind === "continuous" && each.effects.every(({ kind }) => kind === "modify"),
      )
        ? fewer
        : undefined,
  ),
];
