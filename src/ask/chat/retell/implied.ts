/** What a clause takes for granted: a spell that kills something was cast, and a creature that is unblocked attacked. */
import { contains } from "../../../oracle/tree.ts";
import { thing } from "../../grammar/nouns.ts";
import { type Clause, type NamedCard, type Noun, SUBJECT, type Thing } from "../../meaning.ts";
import { faceOf } from "../../stage/card-facts.ts";
import { isPermanentCard, typeLineOf } from "../../story/discourse.ts";
import { isState } from "../../verb.ts";
import { DISCARD } from "../../verbs/card-actions.ts";
import { CAST } from "../../verbs/casting.ts";
import { ATTACK, BLOCK } from "../../verbs/combat.ts";
import { COUNTER } from "../../verbs/countering.ts";
import { DIE } from "../../verbs/dying.ts";
import { DAMAGE, PUT_COUNTERS } from "../../verbs/life.ts";
import { CONTROL } from "../../verbs/states.ts";
import { SICK } from "../../verbs/summoning-sickness.ts";
import { CREATE } from "../../verbs/tokens.ts";
import { ENTER } from "../../verbs/zones.ts";
import { CREATURE, sizeOf } from "../nouns.ts";
import { castingAt } from "../spell-verbs.ts";
import {
  cardIn,
  conditionsOf,
  definite,
  I,
  inRole,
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
  !isPermanentCard(card) || /^When [^,]* enters,|control get -/m.test(card.printed.oracle_text ?? "");

/** "Does Wrath of God kill it?" */
const causeWasCast: Implication = (said, told) => {
  if (isState(said.verb) || "stacks" in said.verb || said.verb === COUNTER || conditionsOf(said).some(isEvent))
    return undefined;
  const card = cardIn(inRole(said, "means") ?? inRole(said, "doer"));
  const isAtPlayer =
    said.verb === DAMAGE && card && !isPermanentCard(card) && /any target/.test(card.printed.oracle_text ?? "");
  const victim = inRole(said, "object") ?? inRole(said, "other") ?? (isAtPlayer ? OPPONENT : undefined);
  const holder = victim && holderOf(victim, told);
  if (!card || !actsAtOnce(card) || !victim || !holder || isNamedIn(told, card)) return undefined;
  if (said.verb.roles.object && said.verb.roles.object.zones?.[0] !== "battlefield") return undefined;
  const there = isNew(victim, told) ? [deed(CONTROL, holder, victim)] : [];
  return [...there, castingAt(otherSide(holder), card, definite(victim), holder)];
};

/** "They counter my Ulamog", "in response to its enters trigger". */
const objectWasCast: Implication = (said, told) => {
  const object = inRole(said, "object");
  const isAtTrigger = said.times?.some(
    (time) =>
      time.kind === "response" &&
      time.to?.kind === "ability" &&
      time.to.which.sort === "triggered" &&
      time.to.of?.kind !== "thing",
  );
  const [victim] =
    said.verb === COUNTER
      ? [said.means ? undefined : object]
      : isAtTrigger && !told.some(isEvent)
        ? nounsIn([said]).filter((each) => each.kind === "thing" && each.whose)
        : [];
  if (victim?.kind !== "thing") return undefined;
  const isUntold = (said.verb === COUNTER && !victim.card) || Boolean(isNew(victim, told));
  if (!isUntold || (!victim.card && told.some(({ verb }) => verb === CAST))) return undefined;
  return [deed(CAST, sideOf(victim.whose) ?? otherSide(sideOf(said.subject) ?? OPPONENT), victim)];
};

/** "In response to their Bolt": it was cast, and at what the response is about, if at anything. */
const answeredWasCast: Implication = (said, told) => {
  const spell = said.times?.flatMap((time) => (time.kind === "response" && time.to) || [])[0];
  const card = spellIn(spell);
  const responder = sideOf(said.subject ?? told.at(-1)?.subject);
  if (!card || !isNew(spell, told) || !responder || /\bchoose\b/i.test(card.printed.oracle_text ?? "choose"))
    return undefined;
  const caster = sideOf(spell.whose) ?? otherSide(responder);
  const victim = nounsIn([said]).find((noun) => noun.kind === "thing" && noun.whose && !spellIn(noun));
  const holder = victim && holderOf(victim, told);
  if (victim && holder)
    return [
      ...(isNew(victim, told) ? [deed(CONTROL, holder, victim)] : []),
      castingAt(caster, card, definite(victim), responder),
    ];
  const text = card.printed.oracle_text ?? "";
  const isAtPlayer =
    /any target|target (player|opponent)/i.test(text) && nounsIn(told).every((each) => each.kind !== "thing");
  return isAtPlayer || !/target/i.test(text) ? [castingAt(caster, card, responder, responder)] : undefined;
};

/** "Does it untap?" is asked of what is tapped. */
const itWasTapped: Implication = (said, told) => {
  const object = inRole(said, "object");
  if (said.verb.name !== "untap" || !isNew(object, told) || conditionsOf(said).some(isEvent)) return undefined;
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

/** Whose "my creature" is, if nothing that was told can be it. */
export function newcomersSide({ card, whose, qualities }: Thing, told: readonly Clause[]): Noun | undefined {
  const side = card ? undefined : sideOf(whose);
  const mayBeIt = (noun: Noun, { verb, subject }: Clause): boolean => {
    if (noun.kind !== "thing" || !side) return false;
    const holder =
      sideOf(noun.whose) ?? ([CAST, CONTROL, ATTACK].some((each) => each === verb) ? sideOf(subject) : undefined);
    if (
      noun.card &&
      /\b(create|onto the battlefield|becomes?)\b/i.test(
        noun.card.printed.oracle_text ?? (noun.card.printed.card_faces ? "create" : ""),
      )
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
const victimIsThere: Implication = (said, told) => {
  const victim = inRole(said, "object");
  if (victim?.kind !== "thing" || said.verb.roles.object?.zones?.[0] !== "battlefield" || "stacks" in said.verb)
    return undefined;
  const side = newcomersSide(victim, told);
  return side && [deed(CONTROL, side, victim)];
};

/** "Does Impact Tremors trigger off tokens?": the event is that of the card's one trigger. */
const triggerHadEvent: Implication = (said, told) => {
  const [source, cause] = [inRole(said, "object"), inRole(said, "other")];
  const card = cardIn(source);
  const [text, second] =
    (card && faceOf({ card })?.abilities.flatMap((each) => (each.kind === "triggered" ? each.text : []))) ?? [];
  if (said.verb.name !== "trigger" || said.details || told.some(isEvent) || !source || !text || second)
    return undefined;
  if (cause?.kind === "pronoun" && cause.word === "itself")
    return /\benters\b/.test(text) && isNew(source, told) ? [deed(CAST, I, source)] : undefined;
  if (cause?.kind !== "thing") return undefined;
  const event = text.split(", ")[0] ?? "";
  const owner = (source.kind === "thing" && sideOf(source.whose)) || I;
  const side = sideOf(cause.whose) ?? (/opponent/.test(event) ? otherSide(owner) : owner);
  const one: Thing = { ...cause, determiner: "a", count: cause.count ?? 1 };
  const there = isNew(source, told) ? [deed(CONTROL, owner, source)] : [];
  const spell = spellIn(cause);
  if (spell && !/\bcasts?\b/.test(event)) {
    const victim = thing("a", { qualities: [sizeOf(1, 1), CREATURE], number: "one" });
    return /\bdies\b/.test(event)
      ? [...there, deed(CONTROL, owner, victim), castingAt(otherSide(owner), spell, definite(victim), owner)]
      : undefined;
  }
  const isToken = cause.qualities.some(({ kind }) => kind === "token");
  if (/\b(dies|die)\b/.test(event)) return [...there, { verb: DIE, subject: { ...one, whose: side }, object: SUBJECT }];
  if (isToken) return /\benters?\b/.test(event) ? [...there, deed(CREATE, side, one)] : undefined;
  return /\b(enters?|casts?)\b/.test(event) ? [...there, deed(CAST, side, one)] : undefined;
};

/** A card is not simply put in a graveyard where something would have exiled it on its way there. */
const wentToGraveyard: Implication = ({ verb, subject, object, manner, from }, told) => {
  const side = sideOf(subject);
  const isFromGraveyard =
    verb === CAST &&
    (from === "graveyard" || /^(flashback|escape|disturb|retrace|jump-start)$/.test(manner?.using ?? ""));
  const exiles = nounsIn(told).some((noun) =>
    /would be put into [^.]*graveyard[^.]*exile/.test(cardIn(noun)?.printed.oracle_text ?? ""),
  );
  return side && isFromGraveyard && exiles && isNew(object, told) ? [deed(DISCARD, side, object)] : undefined;
};

/** "Can Llanowar Elves tap for mana right away?" */
const justArrived: Implication = (said, told) => {
  const [object] = nounsIn([said]).filter(({ kind }) => kind === "thing");
  const isAtOnce = said.times?.some(({ kind }) => kind === "this turn") && said.verb !== CAST;
  return isAtOnce && !told.some(isEvent) && isNew(object, told) && !spellIn(object)
    ? [deed(CAST, sideOf(object.whose) ?? I, object)]
    : undefined;
};

/** "Does Mana Leak counter Abrupt Decay?" */
const counterWasCast: Implication = (said, told) => {
  const [card, spell] = [spellIn(inRole(said, "doer") ?? inRole(said, "means")), inRole(said, "object")];
  if (said.verb !== COUNTER || !card || told.some(isEvent) || !isNew(spell, told)) return undefined;
  const side = sideOf(spell.whose) ?? OPPONENT;
  return [deed(CAST, side, spell), castingAt(otherSide(side), card, definite(spell), side)];
};

/** "Can I Negate a Grizzly Bears?", "can I counter it with Negate?" */
const spellWasCast: Implication = (said, told) => {
  const [counter, spell] = said.verb === COUNTER ? [said.means, said.object] : [said.object, said.details?.[0]?.object];
  const side = sideOf(said.subject);
  const onlyCounters = /^Counter target [^.]*spell/.test(spellIn(counter)?.printed.oracle_text ?? "");
  if (!onlyCounters || !side || told.some(isEvent) || !isNew(spell, told) || !spell.card) return undefined;
  return [deed(CAST, sideOf(spell.whose) ?? otherSide(side), spell)];
};

/** "Does Wall of Omens draw a card with Torpor Orb out?", of a card whose only trigger is on entering. */
const sourceEntered: Implication = (said, told) => {
  const entersOnly = (card: NamedCard | undefined): boolean => {
    const [only, second] = faceOf({ card })?.abilities.filter(({ kind }) => kind !== "keyword") ?? [];
    return /^When [^,]* enters,/.test(only?.text ?? "") && !second;
  };
  const named =
    said.verb.name === "trigger"
      ? said
      : {
          ...said,
          object: undefined,
          other: undefined,
          subject: said.doer === SUBJECT || said.means === SUBJECT ? said.subject : undefined,
        };
  const source = nounsIn([named]).find((noun) => entersOnly(cardIn(noun)));
  if (isState(said.verb) || told.some(isEvent) || !isNew(source, told)) return undefined;
  return [deed(CAST, sideOf(source.whose) ?? I, source)];
};

type Standing = "told" | "whether" | "can";

const IMPLICATIONS: Readonly<Record<Standing, readonly Implication[]>> = {
  told: [answeredWasCast, objectWasCast, firstIsThere, itAttacked],
  whether: [
    itWasTapped,
    causeWasCast,
    newcomerWasCast,
    watcherDied,
    counterWasCast,
    triggerHadEvent,
    sourceEntered,
    victimIsThere,
  ],
  can: [answeredWasCast, spellWasCast, wentToGraveyard, justArrived],
};

export function impliedBy(said: Clause, told: readonly Clause[], standing: Standing): Clause[] {
  for (const implication of IMPLICATIONS[standing]) {
    const implied = implication(said, told);
    if (implied) return implied;
  }
  return [];
}
