import { recalling } from "../../../ir/build.ts";
import { THIS_TURN } from "../../../ir/duration.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import { fit, YES } from "../../../oracle/binding/knowledge.ts";
import { body, sentences } from "../../../oracle/categories.ts";
import {
  action,
  amend,
  anObject,
  clause,
  contains,
  continuous,
  description,
  each,
  effect,
  eventKind,
  instructions,
  isKind,
  NOTICE_ONLY,
  objects,
  objectVerb,
  oneOf,
  phrase,
  plural,
  rider,
  rule,
  staticSentence,
  type Text,
  t,
  worded,
  words,
} from "../../../oracle/index.ts";
import { doneThisWay } from "../../../oracle/nouns/objects.ts";
import { specific } from "../../../oracle/rule.ts";
import { rewriteSome } from "../../../oracle/tree.ts";
import { insteadOf } from "../../replacement/text.ts";
import "./ir.ts";

/** Applies to every destruction in the sentence before. */
function withoutRegeneration(before: Effect): Effect | undefined {
  return rewriteSome(before, (node) =>
    isKind<Effect>(node, "destroy") ? { kind: "withoutRegeneration", effect: node } : undefined,
  );
}

const whatWasDestroyed = oneOf(
  words({ "it|they": true }),
  phrase(t`that|those|the ${description}`, (_noun) => true),
);

/** Of the sweeps in the sentence before, only what fits the noun can't be regenerated. */
const withoutRegenerationOf =
  (noun: Filter) =>
  (before: Effect): Effect | undefined =>
    rewriteSome(before, (node) => {
      if (!isKind<Effect<"destroy">>(node, "destroy")) return undefined;
      const { objects: all } = node;
      if (all.kind !== "each" || fit(all.filter, noun) === YES) return { kind: "withoutRegeneration", effect: node };
      return { kind: "withoutRegeneration", effect: node, only: noun };
    });

const barred = (affected: Selector): Effect => continuous([{ kind: "cantBeRegenerated", affected }], THIS_TURN);

export const regeneration: Text = [
  rule(effect, t`regenerate(s) ${objects}`, (object) => ({ kind: "regenerate", object })),
  rule(
    rider,
    t`when it regenerates this way, ${worded(instructions)}`,
    ({ value: body, text }) =>
      (before) =>
        amend(before, "regenerate", (found) => ({ ...found, afterwards: { kind: "reflexive", body, text } })),
  ),
  rule(rider, t`${whatWasDestroyed} can't be regenerated`, (_what) => withoutRegeneration),
  rule(rider, t`[a] ${description} destroyed this way can't be regenerated`, withoutRegenerationOf),
  rule(effect, t`${effect} and it can't be regenerated`, withoutRegeneration),
  rule(
    action,
    t`can't be regenerated this turn`,
    () => (affected) => (affected.kind === "choose" ? undefined : barred(affected)),
  ),
  rule(
    rider,
    t`${clause} if it regenerates this way`,
    (afterwards) => (before) => amend(before, "regenerate", (found) => ({ ...found, afterwards })),
  ),
  rule(clause, t`a ${doneThisWay} can't be regenerated this turn`, barred),
  rule(staticSentence, t`if ${anObject} would be destroyed, regenerate it|him|her`, (object) => [
    { kind: "replace", event: { kind: "moves", verb: "destroy", object }, with: { kind: "regenerate" } },
  ]),
  // Healed before the damage is marked, only that damage remains.
  rule(
    insteadOf,
    t`instead that damage is dealt, but all other damage already dealt to ${objects} is healed`,
    (object) => (event) => (event.kind === "damage" ? { kind: "first", effect: { kind: "heal", object } } : undefined),
  ),
  rule(staticSentence, t`${plural} can't be regenerated this turn`, (filter) =>
    contains(filter, ({ when }) => when === "this turn")
      ? [{ kind: "cantBeRegenerated", affected: each(filter) }]
      : undefined,
  ),
  // 701.69a
  rule(effect, t`heal(s) all damage [already] dealt to ${objects}`, (object) => ({ kind: "heal", object })),
  rule(clause, t`all damage [already] dealt to ${objects} is healed`, (object) => ({ kind: "heal", object })),
  rule(
    insteadOf,
    t`remove all damage marked on it instead`,
    () => (event) =>
      event.kind === "moves" && event.verb === "destroy"
        ? { kind: "instead", effect: { kind: "heal", object: recalling("object") } }
        : undefined,
  ),
  // 603.12
  specific(
    rule(sentences, t`${effect}. when it regenerates this way, ${worded(body)}`, (before, { value, text }) =>
      amend(before, "regenerate", (found) => ({ ...found, afterwards: { kind: "reflexive", body: value, text } })),
    ),
  ),
  eventKind("regenerates", NOTICE_ONLY, ({ object }) => ({ object })),
  objectVerb("regenerate", { event: (object) => ({ kind: "regenerates", object }) }),
];
