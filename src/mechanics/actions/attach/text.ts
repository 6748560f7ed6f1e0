import { allOf, type Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import { SELF } from "../../../ir/selector.ts";
import {
  adjective,
  anObject,
  anyOf,
  anything,
  asFilter,
  aThing,
  condition,
  contains,
  type EventOf,
  each,
  effect,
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
  rider,
  rule,
  said,
  singular,
  type Text,
  t,
  transitive,
} from "../../../oracle/index.ts";
import { some, thereAre } from "../../../oracle/nouns/conditions.ts";
import { CANDIDATE, reference } from "../../../oracle/nouns/modifiers.ts";
import { suchThat } from "../../triggers/looking-back.ts";

const AURA: Filter = { kind: "subtype", subtype: "Aura" };
const EQUIPMENT: Filter = { kind: "subtype", subtype: "Equipment" };
const bears = (attachment: Filter): Filter => ({ kind: "bears", attachment });

/** In "unattach it", "it" is not the creature. */
function anAttachment(some: Selector): Selector {
  const wanted = factsOf(some).pronoun;
  return wanted?.wants === "object" ? said(some, { pronoun: { ...wanted, expects: anyOf(AURA, EQUIPMENT) } }) : some;
}

export const attach: Text = [
  rule(effect, t`attach(es) ${objects} to ${anything}`, (some, host) => ({ kind: "attach", objects: some, host })),
  transitive("unattach", { instruction: (some) => ({ kind: "unattach", objects: anAttachment(some) }) }),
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
  rule(objects, t`the ${singular} ${objects} (is|'s) attached to`, (known, of) =>
    of.kind === "choose" ? undefined : said({ kind: "among", of: { kind: "hostOf", of }, filter: known }, { known }),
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
  rule(quality, t`enchanted by ${plural}`, (aura) => bears(allOf(AURA, aura))),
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
];
