/** Trigger events that put the patterns of other mechanics together in further ways. */

import { allOf, type Filter } from "../../ir/filter.ts";
import { leavesOf, type MoveVerb, type Pattern } from "../../ir/pattern.ts";
import { sortOf } from "../../oracle/binding/knowledge.ts";
import {
  anObject,
  anyOf,
  aThing,
  type EventOf,
  event,
  eventKind,
  NOTICE_ONLY,
  objectVerb,
  phrase,
  rule,
  singular,
  type Text,
  t,
  transitive,
  words,
  zonesOf,
} from "../../oracle/index.ts";
import { OPPONENT, playersNoun } from "../../oracle/nouns/players.ts";
import { hasKind } from "../../oracle/tree.ts";
import { playerDoes } from "../flow/text/events.ts";

function targeted(target: Filter, by: Filter): Pattern | undefined {
  const zones = zonesOf(by);
  return zones.length === 1 && zones[0] === "stack" ? { kind: "targeted", target, by } : undefined;
}

/** The same events, as one occurrence whoever the players are. */
function byAnyOf(pattern: Pattern | undefined): Pattern | undefined {
  const of = pattern?.kind === "oneOrMore" ? pattern.of : pattern;
  const isPlain =
    of && leavesOf(of).every(({ kind }) => kind === "moves" || kind === "gainsLife" || kind === "losesLife");
  return isPlain && !hasKind(of, "oneOrMore") ? { kind: "oneOrMore", of } : undefined;
}

const stackVerb = words<MoveVerb>({ counters: "counter", destroys: "destroy" });

export const furtherEvents: Text = [
  objectVerb("become the target of", {
    event: phrase(
      t`${anObject}`,
      (by): EventOf =>
        (target) =>
          targeted(target, by),
    ),
  }),
  rule(event, t`${aThing} become(s) the target of ${anObject}`, (target, by) =>
    sortOf(target) === "object" ? undefined : targeted(target, by),
  ),
  rule(event, t`you and/or at least one ${singular} becomes the target of ${anObject}`, (own, by) => {
    const of = targeted({ kind: "or", of: [{ kind: "is", of: { kind: "you" } }, own] }, by);
    return of && { kind: "oneOrMore", of, per: "other" };
  }),

  rule(event, t`one or more ${playersNoun} [each] ${playerDoes}`, (players, happens) => byAnyOf(happens(players))),
  rule(event, t`one or more of your opponents [each] ${playerDoes}`, (happens) => byAnyOf(happens(OPPONENT))),
  transitive("put", {
    after: "onto the battlefield",
    event: (player, object) => player && { kind: "putsOntoBattlefield", object, player },
    makesNewObject: true,
  }),
  eventKind("putsOntoBattlefield", NOTICE_ONLY, ({ player, object }) => ({ player, object })),
  rule(event, t`${anObject} ${stackVerb} ${anObject}`, (cause, verb, object) =>
    zonesOf(cause)[0] === "stack" ? { kind: "moves", verb, object, cause } : undefined,
  ),
  rule(event, t`a spell you've cast is countered`, () => ({
    kind: "moves",
    verb: "counter",
    object: allOf({ kind: "spell" }, { kind: "wasCast", by: { kind: "is", of: { kind: "you" } } }),
  })),
  rule(event, t`${event}, or ${event}, or ${event}`, (first, second, third) => ({
    kind: "anyOf",
    of: [first, second, third],
  })),
  rule(event, t`${anObject} becomes the target of a ability of ${anObject}`, (target, source) =>
    targeted(
      target,
      allOf(anyOf({ kind: "ability", sort: "activated" }, { kind: "ability", sort: "triggered" }), {
        kind: "fromSource",
        source,
      }),
    ),
  ),
];
