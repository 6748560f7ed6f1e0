/** State triggers, triggers on the first of something, and effects on how often abilities trigger. */

import { each, whenever, withEffects, YOU_OWN } from "../../ir/build.ts";
import type { Condition } from "../../ir/condition.ts";
import { allOf, IS_SELF } from "../../ir/filter.ts";
import { type EventRole, leavesOf, type Pattern } from "../../ir/pattern.ts";
import { SELF, YOU } from "../../ir/selector.ts";
import {
  ability,
  afterObject,
  alternatives,
  anObject,
  anyOf,
  anyones,
  aPlayer,
  body,
  type Category,
  category,
  condition,
  contains,
  type EventOf,
  event,
  eventsFor,
  factsOf,
  fitsFrame,
  history,
  inZone,
  keywordName,
  located,
  not,
  objects,
  objectVerbPhrase,
  oneOf,
  opt,
  ordinal,
  placedAs,
  playerVerbPhrase,
  plural,
  rule,
  sentences,
  staticSentence,
  statics,
  type Text,
  t,
  type VerbPhrase,
  words,
} from "../../oracle/index.ts";
import { measured } from "../../oracle/nouns/amounts.ts";
import { compare, negated, objectState } from "../../oracle/nouns/conditions.ts";
import { measures } from "../../oracle/nouns/modifiers.ts";
import { endsWith } from "../../oracle/nouns/verb-objects.ts";
import { hasKind, isAbility, withPronounAs } from "../../oracle/tree.ts";
import { transitiveVerb } from "../../oracle/verbs.ts";
import { staticAbility, unconditional } from "../flow/text/abilities.ts";
import { withDefinitions } from "../flow/text/variables.ts";
import { furtherEvents } from "./events.ts";
import { suchThat } from "./looking-back.ts";
import "./ir.ts";

/** "A creature dying", "you casting a spell". */
export const triggerCause = category<Pattern>("cause of a trigger");
const doing = (verbs: Category<VerbPhrase>): Category<EventOf> => alternatives(eventsFor("trigger", verbs, "gerund"));

const STATES: ReadonlySet<Condition["kind"]> = new Set(["exists", "compare", "fits", "not"]);

/** Something that is so for a while, as against something that happens or was done. */
const gameState = located(condition, (test, span) => {
  const isPast = contains(
    test,
    (node) => node.kind === "occurred" || factsOf(node).pronoun?.done !== undefined || node.kind === "did",
  );
  const isWordedAsState = /\b(controls?|has|have|there (is|are)|are on|power is|toughness is)\b/i.test(span.text);
  // A state has no roles, so nothing could stand for the player that it singles out.
  const singlesOut = /\bother than\b/i.test(span.text);
  return STATES.has(test.kind) && !isPast && isWordedAsState && !singlesOut ? test : undefined;
});

/** "For the first time each turn" is counted for each subject by itself. */
function nthTime(of: Pattern, nth: number): Pattern | undefined {
  const [leaf] = leavesOf(of);
  if (!leaf || hasKind(of, "nthThisTurn")) return undefined;
  if (of.kind === "oneOrMore") return { kind: "nthThisTurn", of, nth, ...(of.per ? { per: of.per } : {}) };
  const hasObject =
    "object" in leaf || leaf.kind === "damage" || leaf.kind === "targeted" || leaf.kind === "countersPut";
  const isPlayers = "player" in leaf && leaf.player !== undefined;
  const per: EventRole | undefined = isPlayers ? "player" : hasObject ? "object" : undefined;
  return per && { kind: "nthThisTurn", of, nth, per };
}

export const triggering: Text = [
  furtherEvents,
  rule(objectState, t`has greater power or toughness than ${objects}`, (other) =>
    other.kind === "choose" || factsOf(other).plural
      ? undefined
      : anyOf(
          ...(["power", "toughness"] as const).map((kind) =>
            measures({ kind }, { comparison: ">", amount: measured({ kind }, other) }),
          ),
        ),
  ),
  // 603.8
  rule(ability, t`when|whenever ${gameState}, ${unconditional}`, (test, does) =>
    whenever({ kind: "state", condition: test }, does),
  ),
  rule(ability, t`when|whenever ${gameState}, if ${condition}, ${body}`, (test, interveningIf, does) => ({
    kind: "triggered",
    text: "",
    event: { kind: "state", condition: test },
    interveningIf,
    body: does,
  })),

  rule(event, t`${event} for the ${ordinal} time each turn`, nthTime),
  rule(
    event,
    t`${event} for the ${ordinal} time during ${oneOf(t`each of ${anyones} turns`, t`${anyones} turn`)}`,
    (pattern, nth, whose) => {
      const of = nthTime(pattern, nth);
      return of && { kind: "while", of, condition: { kind: "during", turnOf: each(whose) } };
    },
  ),

  rule(triggerCause, t`${oneOf(anObject, plural)} ${doing(objectVerbPhrase)}`, (subject, happens) => happens(subject)),
  rule(triggerCause, t`${aPlayer} ${doing(playerVerbPhrase)}`, (player, happens) => happens(player)),

  rule(
    statics,
    t`if ${triggerCause} causes a triggered ability of ${anObject} to trigger, that ability triggers an additional time`,
    (cause, of) => [{ kind: "triggersAgain", of, cause }],
  ),
  rule(
    statics,
    t`if a [triggered] ability of ${anObject} triggers, (that ability|it) triggers an additional time`,
    (of) => [{ kind: "triggersAgain", of }],
  ),

  rule(statics, t`${triggerCause} don't cause abilities ${opt(t`of ${plural}`)} to trigger`, (cause, of) => [
    { kind: "triggersNothing", cause, ...(of ? { of } : {}) },
  ]),
  // 603.8. Whoever controls it controls the ability too.
  rule(
    ability,
    t`when a player other than ~'s owner controls ${placedAs("noun", words({ it: SELF }))}, ${unconditional}`,
    (subject, does) =>
      whenever(
        { kind: "state", condition: negated({ kind: "fits", subject, filter: YOU_OWN }) },
        withPronounAs(does, "player", YOU),
      ),
  ),
  rule(staticSentence, t`as ${event}, ${sentences}`, (pattern, does) => {
    const isOwn =
      (pattern.kind === "transforms" || pattern.kind === "becomesAttached") &&
      pattern.object.kind === "is" &&
      pattern.object.of.kind === "self";
    return isOwn && !contains(does, (node) => (isAbility(node) ? "skip" : !!factsOf(node).slot))
      ? [{ kind: "asItHappens", event: pattern, effect: withDefinitions(does) }]
      : undefined;
  }),
  // "It" is the event, which stays the first whatever happens before the ability resolves.
  rule(event, t`${event}, if it's the ${ordinal} time ${objects} ${history}`, (of, nth, one, past) => {
    const times = past.kind === "suchThat" && past.condition.kind === "compare" ? past.condition.left : undefined;
    if (
      typeof times !== "object" ||
      times.kind !== "occurred" ||
      leavesOf(of).some(({ kind }) => kind !== times.event.kind)
    )
      return undefined;
    const condition: Condition = {
      kind: "fits",
      subject: one,
      filter: suchThat(compare(times, { comparison: "=", amount: nth })),
    };
    return { kind: "while", of, condition };
  }),
  rule(
    staticAbility,
    t`${staticAbility}. ${keywordName} abilities of those creatures|permanents don't trigger`,
    (found, name) => {
      const [only, more] = found.effects;
      return only?.kind === "targetableDespite" && !more
        ? { ...found, effects: [only, { kind: "keywordDoesNotTrigger", keyword: name, of: only.target }] }
        : undefined;
    },
  ),
  rule(
    staticAbility,
    t`if a [triggered] ability of ${anObject} triggers while ${condition}, (that ability|it) triggers an additional time`,
    (of, test) => withEffects([{ kind: "triggersAgain", of }], { condition: test }),
  ),
  rule(triggerCause, t`${transitiveVerb} ${anObject} ${afterObject}`, (read, object, after) =>
    fitsFrame(read, "trigger", "gerund") && endsWith(read, after) ? read.event(undefined, object) : undefined,
  ),
  // A dungeon is the only other thing there that is not played as a card, and no zone change triggers its abilities.
  rule(
    statics,
    t`if ${triggerCause} causes a triggered ability of ~ or a emblem you own to trigger, that ability triggers an additional time`,
    (cause) => {
      const emblem = allOf(inZone("command"), not({ kind: "card" }), YOU_OWN);
      return cause.kind === "moves" ? [{ kind: "triggersAgain", of: anyOf(IS_SELF, emblem), cause }] : undefined;
    },
  ),
];
