/** The spells that a clause takes to have been cast. */

import type { Ability } from "../../../../ir/ability.ts";
import { contains } from "../../../../oracle/tree.ts";
import { thing } from "../../../grammar/nouns.ts";
import type { Clause, NamedCard, Noun, Thing } from "../../../meaning.ts";
import { SUBJECT } from "../../../meaning.ts";
import {
  abilitiesIn,
  admitsPlayers,
  aimsOf,
  hasKind,
  isHarmful,
  isOwnArrival,
  triggersOf,
} from "../../../pairs/traits.ts";
import { fitted } from "../../../pairs/uses.ts";
import { faceOf, targetSlotsIn, zonesIn } from "../../../stage/card-facts.ts";
import { isPermanentCard } from "../../../story/discourse.ts";
import { isState } from "../../../verb.ts";
import { CAST, targeting } from "../../../verbs/casting.ts";
import { COUNTER } from "../../../verbs/countering.ts";
import { DAMAGE, PUT_COUNTERS } from "../../../verbs/life.ts";
import { CONTROL } from "../../../verbs/states.ts";
import { SICK } from "../../../verbs/summoning-sickness.ts";
import { TRIGGER } from "../../../verbs/triggers.ts";
import { ENTER } from "../../../verbs/zones.ts";
import { wayToCast } from "../../keywords.ts";
import { castingAt, castingOf } from "../../spell-verbs.ts";
import {
  cardIn,
  conditionsOf,
  deed,
  definite,
  I,
  inRole,
  isEvent,
  isIt,
  isNamedIn,
  isNew,
  nounsIn,
  OPPONENT,
  otherSide,
  sideOf,
  spellIn,
} from "../nouns-in.ts";
import type { Implication } from "./implication.ts";
import { hostWasThere } from "./presence.ts";

/** Whose it is, if that is said, or if only one player has been spoken of. */
function holderOf(victim: Noun, told: readonly Clause[]): Noun | undefined {
  const own = sideOf(victim) ?? (victim.kind === "thing" ? sideOf(victim.whose) : undefined);
  const sides = new Set(nounsIn(told).flatMap((noun) => sideOf(noun.kind === "thing" ? noun.whose : noun) ?? []));
  return own ?? (sides.size > 1 ? undefined : ([...sides][0] ?? OPPONENT));
}

/** A spell, or a permanent that does something by entering or by being there. */
const actsAtOnce = (card: NamedCard): boolean =>
  !isPermanentCard(card) ||
  abilitiesIn(card).some((each) =>
    each.kind === "triggered" ? isOwnArrival(each.event) : each.kind === "static" && isHarmful(each),
  );

/** "Does Wrath of God kill it?" */
export const causeWasCast: Implication = (said, told) => {
  if (isState(said.verb) || "stacks" in said.verb || said.verb === COUNTER || conditionsOf(said).some(isEvent))
    return undefined;
  const card = cardIn(inRole(said, "means") ?? inRole(said, "doer"));
  const isAtPlayer =
    said.verb === DAMAGE &&
    card &&
    !isPermanentCard(card) &&
    targetSlotsIn(abilitiesIn(card)).some(({ filter }) => admitsPlayers(filter));
  const victim = inRole(said, "object") ?? inRole(said, "other") ?? (isAtPlayer ? OPPONENT : undefined);
  const holder = victim && holderOf(victim, told);
  if (!card || !actsAtOnce(card) || !victim || !holder || isNamedIn(told, card)) return undefined;
  if (said.verb.roles.object && said.verb.roles.object.zones?.[0] !== "battlefield") return undefined;
  const there = isNew(victim, told) ? [deed(CONTROL, holder, victim)] : [];
  // A spell that is aimed at its caster's own creature is cast by that creature's controller.
  const [first, second] = targetSlotsIn(abilitiesIn(card));
  if (second && hasKind(first?.filter, "you") && !contains(first?.filter, ({ kind }) => kind === "not"))
    return [
      ...there,
      { ...deed(CAST, I, thing("a", { card, qualities: [], number: "one" })), purposes: [targeting(definite(victim))] },
    ];
  return [...there, castingAt(otherSide(holder), card, definite(victim), holder)];
};

/** "They counter my Ulamog", "in response to its enters trigger". */
export const objectWasCast: Implication = (said, told) => {
  const object = inRole(said, "object");
  if (said.verb !== COUNTER || said.means || object?.kind !== "thing") return undefined;
  if (object.card ? isNamedIn(told, object.card) : told.some(({ verb }) => verb === CAST)) return undefined;
  // "The spell" is one of the sort that a card of the story waits for.
  const [awaited] = nounsIn(told).flatMap((noun) =>
    triggersOf(cardIn(noun)).flatMap(({ event }) => (event.kind === "casts" ? event : [])),
  );
  const qualities =
    object.card || !awaited ? object.qualities : [...object.qualities, ...fitted(object.qualities, awaited.spell)];
  const isOthers = awaited && hasKind(awaited.player, "opponent") && !object.card;
  const caster = sideOf(object.whose) ?? (isOthers ? OPPONENT : otherSide(sideOf(said.subject) ?? OPPONENT));
  const cast = deed(CAST, caster, object.card ? object : { ...object, determiner: "a", qualities });
  return [...(hostWasThere(cast, told) ?? []), cast];
};

/** "In response to its enters trigger", "with the evoke trigger on the stack". */
export const triggerWasCaused: Implication = (said, told) => {
  const [trigger] =
    said.times?.flatMap((time) => (time.kind === "response" && time.to?.kind === "ability" ? time.to : [])) ?? [];
  if (!trigger || told.some(isEvent) || trigger.which.sort === "activated") return undefined;
  const { of, which } = trigger;
  const isMeant = ({ text }: Ability): boolean => text.toLowerCase().includes(which.word ?? "");
  const source = [of ?? [], ...nounsIn([said]), ...nounsIn(told)]
    .flat()
    .find((each) => triggersOf(cardIn(each)).some(isMeant));
  const [ability] = triggersOf(cardIn(source)).filter(isMeant);
  if (source?.kind !== "thing" || !ability) return undefined;
  if (!isOwnArrival(ability.event) || !isNew(source, told))
    return [{ verb: TRIGGER, object: { kind: "ability", of: source, which: { ...which, sort: "triggered" } } }];
  const responder = sideOf(said.subject) ?? OPPONENT;
  const isVictim = isHarmful(abilitiesIn(cardIn(said.object))) || /^(kill|destroy|exile|counter)$/.test(said.verb.name);
  const manner = which.word && which.word === wayToCast(source.card) ? { using: which.word } : undefined;
  return [{ ...deed(CAST, sideOf(source.whose) ?? (isVictim ? otherSide(responder) : responder), source), manner }];
};

/** "In response to their Bolt": it was cast, and at what the response is about, if at anything. */
export const answeredWasCast: Implication = (said, told) => {
  const spell = said.times?.flatMap((time) => (time.kind === "response" && time.to) || [])[0];
  const responder = sideOf(said.subject ?? told.at(-1)?.subject);
  if (!cardIn(spell) || !isNew(spell, told) || !spell.card || !responder || faceOf(spell)?.types.includes("Land"))
    return undefined;
  const caster = sideOf(spell.whose) ?? otherSide(responder);
  const slots = aimsOf(spell.card);
  const victim = nounsIn([said]).find((noun) => (noun.kind === "thing" && !spellIn(noun)) || isIt(noun));
  const isWanted = (thing: Thing): boolean =>
    slots.some(
      ({ filter }) =>
        !thing.card ||
        faceOf(thing)?.types.some((type) => contains(filter, (node) => node.type === type)) ||
        !hasKind(filter, "type"),
    );
  const own = victim?.kind === "thing" ? victim : undefined;
  const holder =
    own &&
    (sideOf(own.whose) ??
      (said.verb.name === "sacrifice" ? responder : undefined) ??
      (isHarmful(abilitiesIn(spell.card)) ? otherSide(caster) : caster));
  const there = own && holder && isNew(own, told) && said.object !== own ? [deed(CONTROL, holder, own)] : [];
  if (
    own &&
    holder &&
    zonesIn(slots).includes("battlefield") &&
    isWanted(own) &&
    !(said.verb === CAST && said.object === own)
  )
    return [
      ...(isNew(own, told) ? [deed(CONTROL, holder, own)] : []),
      { ...castingOf(spell.card, definite(own)), subject: caster, doer: SUBJECT },
    ];
  const isAtPlayer =
    slots.some(({ filter }) => admitsPlayers(filter)) && nounsIn(told).every((each) => each.kind !== "thing");
  // What the spell is aimed at may be what the question is about, so it is not guessed among the story's own cards.
  if (
    slots.length > 0 &&
    !isAtPlayer &&
    (nounsIn(told).some((each) => each.kind === "thing") || (said.verb === CAST && said.details))
  )
    return undefined;
  return [...there, { ...castingOf(spell.card, isAtPlayer ? responder : undefined), subject: caster, doer: SUBJECT }];
};

/** "Does it enter tapped?" */
export const newcomerWasCast: Implication = (said, told) => {
  const object = inRole(said, "object");
  const isEntering = said.verb === ENTER || said.verb === PUT_COUNTERS || said.verb === SICK.verb;
  if (!isEntering || told.some(isEvent) || said.means || !isNew(object, told) || (!object.card && said.verb !== ENTER))
    return undefined;
  return [deed(CAST, sideOf(object.whose) ?? I, object)];
};

/** "Can Llanowar Elves tap for mana right away?" */
export const justArrived: Implication = (said, told) => {
  const [object] = nounsIn([said]).filter(({ kind }) => kind === "thing");
  const isAtOnce = said.times?.some(({ kind }) => kind === "this turn") && said.verb !== CAST;
  return isAtOnce && !told.some(isEvent) && isNew(object, told) && !spellIn(object)
    ? [deed(CAST, sideOf(object.whose) ?? I, object)]
    : undefined;
};
