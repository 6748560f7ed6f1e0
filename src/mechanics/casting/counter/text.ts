import { recalling, selectAs, when } from "../../../ir/build.ts";
import { THIS_TURN } from "../../../ir/duration.ts";
import type { Effect } from "../../../ir/effect.ts";
import { inOrder } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import { allOf } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import {
  amend,
  anObject,
  anyOf,
  asFilter,
  type Category,
  clause,
  condition,
  continuous,
  factsOf,
  filterOf,
  functionsIn,
  objects,
  oneOf,
  opt,
  outcome,
  phrase,
  placedAs,
  plural,
  pronoun,
  rider,
  rule,
  said,
  sentence,
  singular,
  statics,
  type Text,
  t,
  target,
  transitive,
  words,
  zonesOf,
} from "../../../oracle/index.ts";
import { object } from "../../../oracle/nouns/objects.ts";
import { CARD } from "../../../oracle/nouns/vocabulary.ts";
import { unplace } from "../../../oracle/said.ts";
import { hasKind } from "../../../oracle/tree.ts";
import { withCounters } from "../../actions/move/destinations.ts";
import { byVerb } from "../../actions/zone-changes/events.ts";
import { forbidden } from "../../replacement/text.ts";
import { abilityNoun } from "../spells/text/events.ts";
import { isSpells } from "../spells/text/nouns.ts";
import "./ir.ts";

const instead = words<NonNullable<Effect<"counter">["to"]>>({
  "exile it": "exile",
  "put it into its owner's hand": "hand",
  "put it on top of its owner's library": "top",
  "put it on the bottom of its owner's library": "bottom",
  "put (it|that card) on your choice of the top or bottom of its owner's library": "top or bottom",
});

const ON_STACK: Filter = anyOf(
  { kind: "spell" },
  { kind: "ability", sort: "activated" },
  { kind: "ability", sort: "triggered" },
);

/** Something that is countered or retargeted is on the stack, which tells what "it" can be. */
export const stackObjects: Category<Selector> = phrase(t`${objects}`, (some) => {
  const wanted = factsOf(some).pronoun;
  if (wanted?.wants === "object") return said(some, { pronoun: { ...wanted, expects: ON_STACK } });
  const filter = filterOf(some);
  return filter && some.kind !== "among" && zonesOf(filter).join() !== "stack" ? undefined : some;
});

const isOwn = (node: Static): boolean =>
  node.kind === "cant" &&
  node.event.kind === "moves" &&
  node.event.verb === "counter" &&
  node.event.object.kind === "is" &&
  node.event.object.of.kind === "self";

const counteredSource = placedAs(
  "noun",
  phrase(t`${oneOf(t`a ability of a ${singular}`, t`a ${singular}'s ability`)}`, (filter) => {
    const of: Selector = { kind: "sourceOfAbility", of: pronoun({ wants: "object", done: "countered" }) };
    return said<Selector>({ kind: "among", of, filter }, { plural: false, known: filter });
  }),
);

export const counter: Text = [
  rule(object, t`target loyalty ability of ${anObject}`, (source) =>
    target({
      filter: allOf({ kind: "ability", sort: "activated" }, { kind: "loyaltyAbility" }, { kind: "fromSource", source }),
      min: 1,
      max: 1,
    }),
  ),
  transitive("counter", {
    instruction: phrase(t`${stackObjects}`, (object): Effect => ({ kind: "counter", object })),
    // An ability that is countered goes to no zone (701.6a).
    event: (player, object) => (hasKind(object, "ability") ? undefined : byVerb("counter", object, player)),
    makesNewObject: true,
    hasPassive: true,
  }),
  outcome("counter", () => ({ done: "countered", amount: "spells" })),
  rule(
    rider,
    t`if that spell is countered this way, ${instead} instead of [putting it] into (its owner's|that player's) graveyard`,
    (to) => (before) => amend(before, "counter", (found) => ({ ...found, to })),
  ),
  rule(
    rider,
    t`if that spell is countered this way, exile it instead of putting it into its owner's graveyard, then ${clause}`,
    (next) => (before) => {
      const exiling: Effect | false = before.kind === "counter" && {
        kind: "remember",
        name: "countered",
        effect: { ...before, to: "exile" },
      };
      return exiling ? inOrder(exiling, when({ kind: "did", name: "countered" }, next)) : undefined;
    },
  ),
  rule(
    rider,
    t`if a ${singular} is countered this way, put that card onto the battlefield under your control instead of into its owner's graveyard`,
    (taken) => (before) => amend(before, "counter", (found) => ({ ...found, taken: allOf(taken, CARD) })),
  ),
  // 113.6g
  functionsIn((ability) => (ability.kind === "static" && ability.effects.some(isOwn) ? ["stack"] : undefined)),
  rule(condition, t`${counteredSource} is countered this way`, (of) => ({ kind: "exists", of })),

  rule(forbidden, t`be countered by ${plural}`, (cause) => (object) => ({
    kind: "moves",
    object,
    verb: "counter",
    cause,
  })),
  rule(
    forbidden,
    t`be countered`,
    () => (object) => (hasKind(object, "ability") ? byVerb("counter", object, undefined) : undefined),
  ),
  rule(
    statics,
    t`if ${placedAs(
      "event",
      phrase(t`${anObject} would counter ${anObject}`, (cause, object): Pattern | undefined =>
        isSpells(object) ? { kind: "moves", object, verb: "counter", cause } : undefined,
      ),
    )}, instead ${sentence}`,
    (event, effect) => [{ kind: "replace", event, with: { kind: "instead", effect } }],
  ),
  // The next sentence is about the exiled card.
  rule(
    rider,
    t`if ${oneOf<Filter | null>(words({ "the spell": null }), t`a ${singular}`)} is countered this way, exile it ${opt(withCounters)} instead of putting it into its owner's graveyard. ${sentence}`,
    (sort, arrival, next) => (before) => {
      if (before.kind !== "counter" || factsOf(before.object).plural) return undefined;
      const effect: Effect = { ...before, to: "exile", ...(arrival?.counters && { counters: arrival.counters }) };
      const exiling = inOrder(
        { kind: "remember", name: "countered", effect },
        when({ kind: "did", name: "countered" }, next),
      );
      return sort ? when({ kind: "fits", subject: before.object, filter: sort }, exiling, unplace(before)) : exiling;
    },
  ),
  rule(rider, t`that permanent's ${abilityNoun} can't be activated this turn`, (ability) => (before) => {
    if (before.kind !== "counter" || ability.source || !hasKind(filterOf(before.object), "fromSource"))
      return undefined;
    const source = asFilter(recalling("source of the ability"));
    return inOrder(
      selectAs("source of the ability", { kind: "sourceOfAbility", of: before.object }),
      before,
      continuous(
        [{ kind: "cant", event: { kind: "activates", player: { kind: "player" }, ability: { ...ability, source } } }],
        THIS_TURN,
      ),
    );
  }),
];
