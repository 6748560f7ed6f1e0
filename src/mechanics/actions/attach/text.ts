import type { Amount } from "../../../ir/amount.ts";
import { CANDIDATE, ofSubtype, onEntering } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import { SELF } from "../../../ir/selector.ts";
import { fit, YES } from "../../../oracle/binding/knowledge.ts";
import {
  adjective,
  anObject,
  anyOf,
  anything,
  asFilter,
  aThing,
  condition,
  contains,
  didSo,
  type EventOf,
  each,
  effect,
  event,
  eventKind,
  FORBIDDEN_ONLY,
  factsOf,
  feature,
  inZone,
  NOTICE_ONLY,
  narrowed,
  not,
  objects,
  objectVerb,
  outcome,
  payable,
  phrase,
  plural,
  postModifier,
  predicate,
  quality,
  rewrite,
  rider,
  rule,
  said,
  singular,
  staticSentence,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { compare, some, thereAre } from "../../../oracle/nouns/conditions.ts";
import { reference } from "../../../oracle/nouns/modifiers.ts";
import { bareNoun, fitting, object } from "../../../oracle/nouns/objects.ts";
import { hasKind } from "../../../oracle/tree.ts";
import { suchThat } from "../../triggers/looking-back.ts";
import { actionOn } from "../keyword-action/text.ts";

const AURA: Filter = ofSubtype("Aura");
const EQUIPMENT: Filter = ofSubtype("Equipment");
const bears = (attachment: Filter): Filter => ({ kind: "bears", attachment });

/** In "unattach it", "it" is not the creature. */
function anAttachment(some: Selector): Selector {
  const wanted = factsOf(some).pronoun;
  return wanted?.wants === "object" ? said(some, { pronoun: { ...wanted, expects: anyOf(AURA, EQUIPMENT) } }) : some;
}

/** "The same controller" is that of what they are attached to now, and they move together or not at all. */
function attaching(some: Selector, host: Selector): Effect {
  const isMoved = host.kind === "choose" && hasKind(some, "attachedTo");
  const beside = rewrite(host, (node) =>
    isMoved && node.kind === "shares" && node.trait === "controller"
      ? { ...node, with: { kind: "hostOf", of: some } }
      : undefined,
  );
  return beside === host
    ? { kind: "attach", objects: some, host }
    : { kind: "attach", objects: some, host: beside, together: true };
}

export const attach: Text = [
  rule(effect, t`attach(es) ${objects} to ${anything}`, attaching),
  actionOn("unattach", (some) => ({ kind: "unattach", objects: anAttachment(some) })),
  rule(effect, t`unattach(es) ${objects} from ${objects}`, (some, host) =>
    some.kind === "each" || some.kind === "choose"
      ? { kind: "unattach", objects: narrowed(some, { kind: "attachedTo", host }) }
      : undefined,
  ),
  payable("unattach"),
  outcome("attach", () => ({ done: "attached" })),
  outcome("unattach", () => ({ done: "unattached" })),

  rule(adjective, t`enchanted`, () => bears(AURA)),
  rule(adjective, t`equipped`, () => bears(EQUIPMENT)),
  rule(adjective, t`modified`, () => ({ kind: "modified" })),
  rule(quality, t`enchanted by ${anObject}`, (aura) => bears(allOf(AURA, aura))),
  rule(postModifier, t`enchanted by ${anObject}`, (aura) => bears(allOf(AURA, aura))),
  rule(postModifier, t`put onto the battlefield with ${objects}`, (source) =>
    source.kind === "self" || source.kind === "grantor" ? { kind: "putWith", source } : undefined,
  ),
  rule(feature, t`${anObject} attached to it|them`, bears),
  [objects, anything].map((sort) =>
    rule(sort, t`the ${singular} ${objects} (is|'s) attached to`, (known, of) =>
      of.kind === "choose" ? undefined : said({ kind: "among", of: { kind: "hostOf", of }, filter: known }, { known }),
    ),
  ),

  objectVerb("become attached to", {
    event: phrase(
      t`${aThing}`,
      (host): EventOf =>
        (object) => ({ kind: "becomesAttached", object, host }),
    ),
  }),
  objectVerb("become unattached from", {
    event: phrase(
      t`${anObject}`,
      (host): EventOf =>
        (object) => ({ kind: "becomesUnattached", object, host }),
    ),
  }),
  rule(
    rider,
    t`only ${plural} can be enchanted this way`,
    (hosts) => (effect) =>
      effect.kind === "move" && effect.to === "battlefield" ? { kind: "enchantingOnly", hosts, effect } : undefined,
  ),
  rule(effect, t`${effect} attached to ${plural}`, (move, hosts) =>
    move.kind === "move" && move.to === "battlefield" && contains(move.objects, (node) => node.subtype === "Aura")
      ? { kind: "enchantingOnly", hosts, effect: move }
      : undefined,
  ),
  rule(condition, t`one or more ${plural} become attached to that creature this way`, (filter) => ({
    kind: "exists",
    of: fitting("attached", filter, true, true),
  })),
  rule(event, t`${anObject} enters attached to ${anObject}`, (object, host) => ({
    kind: "becomesAttached",
    object,
    host,
    entering: true,
  })),
  rule(predicate, t`can be attached only to ${anObject}`, (host) => (subject) => [
    { kind: "cant", event: { kind: "becomesAttached", object: asFilter(subject), host: not(host) } },
  ]),
  eventKind("becomesAttached", FORBIDDEN_ONLY, ({ object, host }) => ({ object, other: host })),
  eventKind("becomesUnattached", NOTICE_ONLY, ({ object, host }) => ({ object, other: host })),
  rule(quality, t`enchanted by ${some}`, ({ size, filter }) =>
    size.comparison === ">=" && size.amount === 1
      ? undefined
      : suchThat(thereAre(size, each(allOf(filter, { kind: "attachedTo", host: CANDIDATE })))),
  ),
  rule(quality, t`enchanted by ${plural}`, (aura) => bears({ kind: "and", of: [AURA, aura] })),
  rule(postModifier, t`enchanting ${reference}`, (host) => ({ kind: "attachedTo", host })),
  rule(condition, t`a ${singular} was attached to ${objects}`, (attachment, subject) =>
    factsOf(subject).pronoun ? { kind: "fits", subject, filter: bears(attachment) } : undefined,
  ),
  // Only a host that it could be attached to is ever offered (608.2d).
  rule(effect, t`attach(es) ${objects} to ${objects} it can enchant`, (aura, host) =>
    host.kind === "choose"
      ? { kind: "attach", objects: aura, host: narrowed(host, not({ kind: "is", of: { kind: "hostOf", of: aura } })) }
      : undefined,
  ),
  rule(anObject, t`the ${singular} put onto the battlefield with ~`, (filter) =>
    allOf(filter, inZone("battlefield"), { kind: "putWith", source: SELF }),
  ),
  rule(objects, t`the ${singular} put onto the battlefield with ~`, (filter) =>
    each(allOf(filter, inZone("battlefield"), { kind: "putWith", source: SELF })),
  ),
  rule(feature, t`enchant creature`, () => ({ kind: "enchantsCreatures" })),
  // The cost unattached it, from the object that has the ability or from that one's host.
  rule(condition, t`it was unattached from ${anObject}`, (filter) => {
    const subject: Selector = { kind: "hostOf", of: { kind: "union", of: [{ kind: "grantor" }, SELF] } };
    const of: Amount = { kind: "depending", condition: { kind: "fits", subject, filter }, ifSo: 1, otherwise: 0 };
    return {
      kind: "and",
      of: [didSo("unattached"), compare({ kind: "amountAsActivated", of }, { comparison: "=", amount: 1 })],
    };
  }),
  rule(
    staticSentence,
    t`as ~ enters, choose a ${singular} it could be attached to. if you do, it enters attached to that ${bareNoun}`,
    (host, { noun }) => (fit(host, noun) === YES ? [onEntering({ kind: "entersAttached", host })] : undefined),
  ),
  rule(effect, t`attach(es) to ${objects} ${objects}`, (host, some) =>
    factsOf(host).plural ? undefined : attaching(some, host),
  ),
  rule(object, t`a ${singular} at random ~ can enchant`, (noun) => ({
    kind: "choose",
    filter: allOf(noun, suchThat({ kind: "fits", subject: SELF, filter: { kind: "couldEnchant", host: CANDIDATE } })),
    min: 1,
    max: 1,
    atRandom: true,
  })),
];
