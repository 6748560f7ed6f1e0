/** What a clause takes for granted: a spell that kills something was cast, and a creature that is unblocked attacked. */

import { KEYWORDS } from "../../../compile/keywords.ts";
import type { Ability } from "../../../ir/ability.ts";
import { canonical, contains } from "../../../oracle/tree.ts";
import { thing } from "../../grammar/nouns.ts";
import { type Clause, type NamedCard, type Noun, SUBJECT, type Thing } from "../../meaning.ts";
import { fitted, usesOf } from "../../pairs/reaching.ts";
import {
  abilitiesIn,
  admitsPlayers,
  aimsOf,
  guardsGraveyards,
  hasKind,
  isAttachment,
  isHarmful,
  isOwnArrival,
  triggersOf,
} from "../../pairs/traits.ts";
import { faceOf, targetSlotsIn, zonesIn } from "../../stage/card-facts.ts";
import { isKnownAs, isPermanentCard, typeLineOf } from "../../story/discourse.ts";
import { isState } from "../../verb.ts";
import { HAS_KEYWORD } from "../../verbs/abilities.ts";
import { DISCARD } from "../../verbs/card-actions.ts";
import { CAST, targeting } from "../../verbs/casting.ts";
import { ATTACK, BLOCK } from "../../verbs/combat.ts";
import { IS, TARGET } from "../../verbs/core.ts";
import { COUNTER } from "../../verbs/countering.ts";
import { DESTROY, DIE } from "../../verbs/dying.ts";
import { DAMAGE, PUT_COUNTERS } from "../../verbs/life.ts";
import { CONTROL, IS_IN } from "../../verbs/states.ts";
import { SICK } from "../../verbs/summoning-sickness.ts";
import { TRIGGER } from "../../verbs/triggers.ts";
import { ENTER } from "../../verbs/zones.ts";
import { wearing } from "../having.ts";
import { wayToCast } from "../keywords.ts";
import { CREATURE, sizeOf } from "../nouns.ts";
import { castingAt, castingOf } from "../spell-verbs.ts";
import {
  cardIn,
  conditionsOf,
  definite,
  I,
  inRole,
  isIt,
  nounsIn,
  OPPONENT,
  otherSide,
  sideOf,
  spellIn,
} from "./nouns-in.ts";

/** The clauses to tell before that one, or undefined if it needs none of this kind. */
type Implication = (said: Clause, told: readonly Clause[]) => Clause[] | undefined;

export const deed = (verb: Clause["verb"], subject: Noun, object: Noun): Clause => ({
  verb,
  subject,
  doer: SUBJECT,
  object,
});
export const isNamedIn = (told: readonly Clause[], card: NamedCard): boolean =>
  contains(told, ({ name }) => name === card.name);
const isEvent = ({ verb }: Clause): boolean => !isState(verb);
const isNew = (noun: Noun | undefined, told: readonly Clause[]): noun is Thing =>
  noun?.kind === "thing" &&
  !noun.wanted &&
  (noun.card
    ? !isNamedIn(told, noun.card)
    : noun.determiner === "a" || nounsIn(told).every((each) => each.kind !== "thing"));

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
const causeWasCast: Implication = (said, told) => {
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
const objectWasCast: Implication = (said, told) => {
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
const triggerWasCaused: Implication = (said, told) => {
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
const answeredWasCast: Implication = (said, told) => {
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
  const holder = own && (sideOf(own.whose) ?? (isHarmful(abilitiesIn(spell.card)) ? otherSide(caster) : caster));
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

/** "Does Rancor come back if the creature dies?" */
export function hostIsThere(asked: Clause, told: readonly Clause[]): Clause[] {
  const nouns = nounsIn([...told, asked, ...conditionsOf(asked)]);
  const worn = nouns.find((noun) => isAttachment(cardIn(noun)));
  const host = nouns.find(
    (noun) =>
      noun.kind === "thing" && !noun.card && noun.determiner === "the" && noun.count === 1 && isKnownAs(noun, CREATURE),
  );
  const isAlone = nouns.every(
    (noun) =>
      noun.kind !== "thing" ||
      noun === host ||
      cardIn(noun) === cardIn(worn) ||
      spellIn(noun) ||
      !faceOf(noun)?.types.includes("Creature"),
  );
  if (told.length > 0 || worn?.kind !== "thing" || host?.kind !== "thing" || host.relatives.length > 0 || !isAlone)
    return [];
  const isCast = contains(asked.times, ({ kind }) => kind === "response");
  return isCast
    ? []
    : [deed(CONTROL, sideOf(host.whose) ?? I, { ...host, determiner: "a", relatives: [wearing(worn)] })];
}

/** "Does it untap?" is asked of what is tapped. */
const itWasTapped: Implication = (said, told) => {
  const object = inRole(said, "object");
  const mayTap = (each: Clause): boolean =>
    isEvent(each) && (each.verb !== CAST || cardIn(each.object) === cardIn(object) || !cardIn(each.object));
  if (said.verb.name !== "untap" || !isNew(object, told) || conditionsOf(said).some(mayTap)) return undefined;
  const tapped: Thing = { ...object, qualities: [{ kind: "tapped" }, ...object.qualities] };
  return [deed(CONTROL, sideOf(object.whose) ?? I, tapped)];
};

/** "I play a second Thalia". */
const firstIsThere: Implication = ({ verb, subject, object }, told) => {
  const isSecond =
    verb === CAST && object?.kind === "thing" && object.determiner === "another" && (object.ordinal ?? 2) === 2;
  const side = sideOf(subject);
  if (!isSecond || !side || !object.card || spellIn(object) || isNamedIn(told, object.card)) return undefined;
  return [deed(CONTROL, side, { ...object, determiner: "a", ordinal: undefined })];
};

/** "My 2/2 is unblocked". */
const itAttacked: Implication = (said, told) => {
  const attacker = inRole(said, "other");
  if (said.verb !== BLOCK || !said.negated || told.some(({ verb }) => verb === ATTACK) || attacker?.kind !== "thing")
    return undefined;
  return [{ verb: ATTACK, subject: attacker, object: SUBJECT }];
};

/** A creature that "hits" a player or a planeswalker, and has no other way to, has attacked. */
const attackerHit: Implication = (said, told) => {
  const [source, other] = [inRole(said, "doer"), inRole(said, "other")];
  const isCreature =
    source?.kind === "thing" && isKnownAs(source, CREATURE) && !hasKind(abilitiesIn(source.card), "dealDamage");
  const isAtCreature = other?.kind === "thing" && isKnownAs(other, CREATURE);
  if (said.verb.says !== DAMAGE.says || !isCreature || isAtCreature || said.means || told.some(isEvent))
    return undefined;
  // "An attacker" is the other player's, and is one only once it attacks.
  const isAttacker = source.determiner === "a" && hasKind(source.qualities, "attacking");
  const side = sideOf(source.whose) ?? (sideOf(other) === I || isAttacker ? OPPONENT : I);
  if (isAttacker) return [deed(ATTACK, side, { ...source, qualities: [CREATURE] })];
  const defender = other?.kind === "thing" ? other : undefined;
  return [
    ...(isNew(source, told) ? [deed(CONTROL, side, source)] : []),
    { verb: ATTACK, subject: definite(source), object: SUBJECT, other: defender },
  ];
};

/** "Does it enter tapped?" */
const newcomerWasCast: Implication = (said, told) => {
  const object = inRole(said, "object");
  const isEntering = said.verb === ENTER || said.verb === PUT_COUNTERS || said.verb === SICK.verb;
  if (!isEntering || told.some(isEvent) || said.means || !isNew(object, told) || (!object.card && said.verb !== ENTER))
    return undefined;
  return [deed(CAST, sideOf(object.whose) ?? I, object)];
};

/** "Does Blood Artist see itself die?" */
const watcherDied: Implication = (said, told) => {
  const [source, seen] = [inRole(said, "object"), inRole(said, "other")];
  const isItself = seen?.kind === "pronoun" && seen.word === "itself";
  if (said.word !== "dies" || !isItself || told.length > 0 || !isNew(source, told)) return undefined;
  return [deed(CONTROL, sideOf(source.whose) ?? I, source), { verb: DIE, subject: definite(source), object: SUBJECT }];
};

/** "Does it get its death trigger?" */
const sourceDied: Implication = (said, told) => {
  const ability = said.verb.name === "trigger" ? inRole(said, "object") : undefined;
  const source =
    ability?.kind === "ability" && ability.which.word === "dies"
      ? cardIn(ability.of)
        ? ability.of
        : said.subject
      : undefined;
  if (told.some(isEvent) || !isNew(source, told) || !source.card || said.other) return undefined;
  return [deed(CONTROL, sideOf(source.whose) ?? I, source), { ...deed(DESTROY, OPPONENT, definite(source)) }];
};

/** Whose "my creature" is, if nothing that was told can be it. */
export function newcomersSide({ card, whose, qualities }: Thing, told: readonly Clause[]): Noun | undefined {
  const side = card ? undefined : sideOf(whose);
  const mayBeIt = (noun: Noun, { verb, subject }: Clause): boolean => {
    if (noun.kind !== "thing" || !side) return false;
    const holder =
      sideOf(noun.whose) ?? ([CAST, CONTROL, ATTACK].some((each) => each === verb) ? sideOf(subject) : undefined);
    if (
      hasKind(abilitiesIn(noun.card), "create", "addTypes") ||
      contains(abilitiesIn(noun.card), ({ to }) => to === "battlefield")
    )
      return true;
    const { power, toughness } = noun.card?.printed ?? {};
    const size = qualities.find(({ kind }) => kind === "and");
    if (size && power && JSON.stringify(size) !== JSON.stringify(sizeOf(Number(power), Number(toughness))))
      return false;
    return holder !== otherSide(side) && (!noun.card || typeLineOf(noun.card).includes("Creature"));
  };
  return told.some((each) => nounsIn([each]).some((noun) => mayBeIt(noun, each))) ? undefined : side;
}

/** "They Wrath. Do my creatures die?" */
export const victimIsThere: Implication = (said, told) => {
  const victim = inRole(said, "object");
  const isOfPermanent =
    said.verb.roles.object?.zones?.[0] === "battlefield" ||
    [IS, HAS_KEYWORD].some((each) => each === said.verb) ||
    (said.verb === IS_IN && said.word === "battlefield");
  if (victim?.kind !== "thing" || !isOfPermanent || "stacks" in said.verb) return undefined;
  const isKind = !victim.card && victim.determiner === "bare" && !told.some(isEvent) && isState(said.verb);
  const side = newcomersSide(isKind ? { ...victim, whose: I } : victim, told);
  return side && [deed(CONTROL, side, victim)];
};

/** A card is not simply put in a graveyard where something would have exiled it on its way there. */
const wentToGraveyard: Implication = ({ verb, subject, object, manner, from }, told) => {
  const side = sideOf(subject);
  const isFromGraveyard =
    verb === CAST && (from === "graveyard" || KEYWORDS.get(manner?.using ?? "")?.castsFromGraveyard);
  const exiles = nounsIn(told).some((noun) => guardsGraveyards(cardIn(noun)));
  return side && isFromGraveyard && exiles && isNew(object, told) ? [deed(DISCARD, side, object)] : undefined;
};

/** "Can my tapped Serra Angel block?" */
const fighterIsThere: Implication = (said, told) => {
  const object = inRole(said, "object");
  const isDescribed =
    object?.kind === "thing" && object.card !== undefined && object.qualities.length + object.relatives.length > 0;
  return (said.verb === ATTACK || said.verb === BLOCK) && isDescribed && isNew(object, told)
    ? [deed(CONTROL, sideOf(object.whose) ?? I, object)]
    : undefined;
};

/** "Can Llanowar Elves tap for mana right away?" */
const justArrived: Implication = (said, told) => {
  const [object] = nounsIn([said]).filter(({ kind }) => kind === "thing");
  const isAtOnce = said.times?.some(({ kind }) => kind === "this turn") && said.verb !== CAST;
  return isAtOnce && !told.some(isEvent) && isNew(object, told) && !spellIn(object)
    ? [deed(CAST, sideOf(object.whose) ?? I, object)]
    : undefined;
};

/** "Brash Taunter is hit by Blasphemous Act": a spell without targets finds it there. */
export function aimIsThere(said: Clause, told: readonly Clause[]): Clause[] {
  const [aim] = said.details ?? [];
  const isUnaimed =
    said.verb === CAST &&
    aim?.verb === TARGET &&
    isSweeper(spellIn(said.object)) &&
    aimsOf(spellIn(said.object)).length === 0;
  const victim = isUnaimed ? aim.object : undefined;
  const side = victim?.kind === "thing" && (sideOf(victim.whose) ?? otherSide(sideOf(said.subject) ?? OPPONENT));
  return side && isNew(victim, told) ? [deed(CONTROL, side, victim)] : [];
}

/** An Aura is cast on something. */
const hostWasThere: Implication = ({ verb, subject, object, details, purposes }, told) => {
  const card = verb === CAST && !details && !purposes ? cardIn(object) : undefined;
  const side = sideOf(subject);
  const isOfCreatures =
    card && /Aura/.test(typeLineOf(card)) && contains(aimsOf(card), ({ type }) => type === "Creature");
  return isOfCreatures && side && nounsIn(told).every((each) => each.kind !== "thing")
    ? [
        deed(
          CONTROL,
          isHarmful(abilitiesIn(card)) ? otherSide(side) : side,
          thing("a", { qualities: [CREATURE], number: "one" }),
        ),
      ]
    : undefined;
};

const PLENTY = 9;

/** "How many do they sacrifice?" takes for granted that they have enough creatures. */
const victimsAreThere: Implication = ({ verb, subject, object }, told) => {
  const side = sideOf(subject);
  const isCounted =
    verb.name === "sacrifice" &&
    object?.kind === "thing" &&
    object.wanted === "how many" &&
    object.qualities.every((each) => canonical(each) === canonical(CREATURE));
  const isOfCreatures = nounsIn(told).some((noun) =>
    /sacrifices? a creature/.test(cardIn(noun)?.printed.oracle_text ?? ""),
  );
  const hasSome = told.some(
    (each) =>
      sideOf(each.subject) === side ||
      nounsIn([each]).some((noun) => noun.kind === "thing" && sideOf(noun.whose) === side),
  );
  return side && isCounted && isOfCreatures && !hasSome
    ? [deed(CONTROL, side, thing("a", { qualities: [CREATURE], number: "many" }, { count: PLENTY }))]
    : undefined;
};

const isPlainCreature = (noun: Noun | undefined): noun is Thing =>
  noun?.kind === "thing" &&
  isKnownAs(noun, CREATURE) &&
  noun.count === 1 &&
  !noun.wanted &&
  abilitiesIn(noun.card).every((each) => !isHarmful(each));

/** "Does a 2/2 with deathtouch kill a 10/10?" They have no other way to meet than in combat. */
const theyMet: Implication = (said, told) => {
  const [killer, victim] = [inRole(said, "doer") ?? inRole(said, "means"), inRole(said, "object")];
  if (!/^(kill|die)$/.test(said.verb.name) || told.some(isEvent) || conditionsOf(said).some(isEvent)) return undefined;
  if (!isPlainCreature(killer) || !isPlainCreature(victim) || !isNew(killer, told) || !isNew(victim, told))
    return undefined;
  const side = sideOf(killer.whose) ?? otherSide(sideOf(victim.whose) ?? OPPONENT);
  const block = { verb: BLOCK, subject: definite(killer), object: SUBJECT, other: definite(victim) };
  return [deed(CONTROL, side, killer), deed(CONTROL, otherSide(side), victim), block];
};

type Standing = "told" | "whether" | "can";

const IMPLICATIONS: Readonly<Record<Standing, readonly Implication[]>> = {
  told: [hostWasThere, answeredWasCast, triggerWasCaused, objectWasCast, firstIsThere, itAttacked, attackerHit],
  whether: [
    sourceDied,
    theyMet,
    victimsAreThere,
    itWasTapped,
    causeWasCast,
    newcomerWasCast,
    watcherDied,
    victimIsThere,
  ],
  can: [answeredWasCast, triggerWasCaused, wentToGraveyard, justArrived, fighterIsThere],
};

export function impliedBy(said: Clause, told: readonly Clause[], standing: Standing): Clause[] {
  for (const implication of IMPLICATIONS[standing]) {
    const implied = implication(said, told);
    if (implied) return implied;
  }
  return [];
}

/** It acts on each permanent of some sort, and has nobody choose one. */
export const isSweeper = (card: NamedCard | undefined): boolean =>
  usesOf(card).some(({ zone }) => zone === "battlefield") && !hasKind(abilitiesIn(card), "choose");
