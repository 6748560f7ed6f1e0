/** The sentence frames of replacement effects and "can't" effects (614), into which any event can be plugged. */

import { type Effect, inOrder } from "../../ir/effect.ts";
import { leavesOf, type Pattern } from "../../ir/pattern.ts";
import type { Selector } from "../../ir/selector.ts";
import { YOU } from "../../ir/selector.ts";
import type { Replacement, Static } from "../../ir/static.ts";
import {
  alternatives,
  anObject,
  aPlayer,
  asFilter,
  category,
  clause,
  condition,
  contains,
  continuous,
  duration,
  during,
  type EventOf,
  eventsFor,
  factsOf,
  hasTarget,
  imperative,
  objectVerbPhrase,
  oneOf,
  phrase,
  playerPredicate,
  playerVerbPhrase,
  predicate,
  rule,
  sentence,
  sentences,
  someObjects,
  staticSentence,
  statics,
  type Text,
  t,
  words,
} from "../../oracle/index.ts";
import { placed } from "../../oracle/said.ts";
import { type Branch, hasKind, isAbility, isBranch } from "../../oracle/tree.ts";
import { withDefinitions } from "../flow/text/variables.ts";
import "./ir.ts";

type Change = (event: Pattern) => Replacement | undefined;

/** "A creature would die", "you would draw a card". Every verb makes one already. */
export const wouldEvent = category<Pattern>("would event", (value, span) => placed(value, "event", span));
/** All that follows the event's comma, with its "instead": "exile it instead", "prevent that damage". */
export const insteadOf = category<Change>("instead of");
/** The same for "you may …": "you may exile it instead". */
export const optionallyInsteadOf = category<Change>("optionally instead of");
/** What follows an object's "can't". Every verb does, so add only what is said nowhere else: "be equipped". */
export const forbidden = category<EventOf>("forbidden");
/** The same for a player: "cast more than one spell each turn". */
export const playerForbidden = category<EventOf>("forbidden to players");

/** Zone changes and damage are changed in place, by wordings of their own, so that they stay the same event. */
function followedInstead(effect: Effect): Change {
  return (event) => {
    const kinds: readonly string[] = leavesOf(event).map(({ kind }) => kind);
    const isSpared =
      leavesOf(event).every((leaf) => leaf.kind === "moves" && leaf.verb === "destroy") &&
      !hasKind(effect, "move", "regenerate");
    if (!isSpared && (kinds.includes("moves") || kinds.includes("enters"))) return undefined;
    if (kinds.includes("damage") && hasKind(effect, "dealDamage")) return undefined;
    // Several events can't be replaced as one, but the tokens of one instruction are a single event.
    if (hasKind(event, "oneOrMore") && kinds.some((kind) => kind !== "creates")) return undefined;
    return { kind: "instead", effect: withDefinitions(effect) };
  };
}

const withoutYou = (effect: Effect): Effect =>
  effect.kind === "by" && effect.players.kind === "you" ? effect.effect : effect;
const isOptional = (effect: Effect): boolean => {
  const first = effect.kind === "sequence" ? effect.effects[0] : effect;
  return first?.kind === "may" || (first?.kind === "by" && isOptional(first.effect));
};

/** A last sentence such as "~ enters with a counter on it" is an ability of its own. */
function endsInStaticAbility(effect: Effect): boolean {
  const last = effect.kind === "sequence" ? effect.effects.at(-1) : undefined;
  return last?.kind === "continuous" && last.effects.some(({ kind }) => kind === "replace");
}

const saidInstead = oneOf(t`${sentence} instead`, t`instead ${sentence}`);

type Made = (event: Pattern) => Static<"replace"> | undefined;

const making =
  (change: Change, optional: boolean): Made =>
  (event) => {
    const replacement = change(event);
    return replacement && { kind: "replace", event, with: replacement, ...(optional ? { optional } : {}) };
  };

const outcome = oneOf(
  phrase(t`${insteadOf}`, (change) => making(change, false)),
  phrase(t`${optionallyInsteadOf}`, (change) => making(change, true)),
);

const only = (node: Static | undefined): Static[] | undefined => node && [node];

const cant =
  (happens: EventOf) =>
  (subject: Selector): Static[] | undefined => {
    const event = happens(asFilter(subject));
    return event && [{ kind: "cant", event }];
  };

/** What follows an object's "would". */
export const objectWould = eventsFor("would", objectVerbPhrase, "plain");

/** 614.12a. What is entering is not on the battlefield yet, so it can get counters only by entering with them (122.6). */
export function beforeEntering(effect: Effect): Replacement | undefined {
  const isOnItself = (node: Branch): boolean =>
    node.kind === "putCounters" && isBranch(node.on) && node.on.kind === "self";
  if (
    effect.kind === "putCounters" &&
    effect.least === undefined &&
    (effect.on.kind === "self" || factsOf(effect.on).pronoun)
  )
    return { kind: "entersWithCounters", counter: effect.counter, amount: effect.amount };
  return contains(effect, (node) => (isAbility(node) ? "skip" : isOnItself(node)))
    ? undefined
    : { kind: "first", effect };
}

const eachTurn = words<Selector | null>({ "each turn": null, "during each of your turns": YOU });

const skipped = words({ draw: "draws", step: "stepBegins", turn: "turnBegins" });
const skipping = oneOf(t`you may skip that ${skipped} instead`, t`instead you may skip that ${skipped}`);

export const replacementFrames: Text = [
  rule(wouldEvent, t`${someObjects} would ${alternatives(objectWould)}`, (some, happens) => {
    const pattern = happens(some.filter);
    return pattern && (some.oneOrMore ? { kind: "oneOrMore", of: pattern } : pattern);
  }),
  rule(
    wouldEvent,
    t`${aPlayer} would ${alternatives(eventsFor("would", playerVerbPhrase, "plain"))}`,
    (player, happens) => happens(player),
  ),
  rule(wouldEvent, t`${wouldEvent} or ${wouldEvent}`, (one, other) =>
    one.kind === "moves" && other.kind === "moves" ? { kind: "anyOf", of: [one, other] } : undefined,
  ),
  rule(wouldEvent, t`${wouldEvent} while ${condition}`, (of, test) => ({ kind: "while", of, condition: test })),
  rule(wouldEvent, t`${wouldEvent} ${during}`, (of, test) => ({ kind: "while", of, condition: test })),

  rule(insteadOf, t`${saidInstead}`, (effect) => (isOptional(effect) ? undefined : followedInstead(effect))),
  rule(optionallyInsteadOf, t`${saidInstead}`, (said) => {
    const effect = withoutYou(said);
    return effect.kind === "may" ? followedInstead(effect.effect) : undefined;
  }),

  rule(optionallyInsteadOf, t`you may instead ${imperative}`, followedInstead),
  rule(statics, t`if ${wouldEvent}, ${outcome}`, (event, made) => only(made(event))),
  rule(statics, t`the first time ${wouldEvent} ${eachTurn}, ${outcome}`, (of, turnOf, made) => {
    const node = made(of);
    const first: Pattern = { kind: "nthThisTurn", of, nth: 1, per: "player" };
    if (!node || !leavesOf(of).every(({ kind }) => kind === "creates")) return undefined;
    return [{ ...node, event: turnOf ? { kind: "while", of: first, condition: { kind: "during", turnOf } } : first }];
  }),
  rule(staticSentence, t`if ${wouldEvent}, you may instead ${sentences}`, (event, effect) =>
    hasTarget(effect) || effect.kind !== "sequence" ? undefined : only(making(followedInstead(effect), true)(event)),
  ),
  // 614.10b
  rule(staticSentence, t`if ${wouldEvent}, ${skipping}. if you do, ${sentences}`, (event, kind, effect) =>
    hasTarget(effect) || !leavesOf(event).every((leaf) => leaf.kind === kind)
      ? undefined
      : only(making(followedInstead(effect), true)(event)),
  ),
  rule(clause, t`(if|each time) ${wouldEvent} ${duration}, ${outcome}`, (event, lasts, made) => {
    const node = made(event);
    return node && continuous([node], lasts);
  }),
  rule(clause, t`the next time ${wouldEvent} ${duration}, ${outcome}`, (event, lasts, made) => {
    const node = made(event);
    return node && continuous([{ ...node, with: { kind: "once", of: node.with } }], lasts);
  }),

  rule(staticSentence, t`as ${anObject} enters, ${sentences}`, (object, effect) => {
    const change =
      hasTarget(effect) || endsInStaticAbility(effect) ? undefined : beforeEntering(withDefinitions(effect));
    return change && [{ kind: "replace", event: { kind: "enters", object }, with: change }];
  }),

  rule(forbidden, t`${eventsFor("can't", objectVerbPhrase, "plain")}`, (event) => event),
  rule(playerForbidden, t`${eventsFor("can't", playerVerbPhrase, "plain")}`, (event) => event),
  rule(predicate, t`can't ${alternatives(forbidden)}`, cant),
  rule(playerPredicate, t`can't ${alternatives(playerForbidden)}`, cant),
  // What follows the first sentence is part of what happens instead.
  rule(staticSentence, t`if ${wouldEvent}, ${saidInstead}. [then] ${sentences}`, (event, first, rest) =>
    isOptional(first) || hasTarget(rest)
      ? undefined
      : only(making(followedInstead(inOrder(first, rest)), false)(event)),
  ),
];
