/** Readings that the grammar allows and that can be played, but that nobody means. Each is given up for the next. */

import type { Ability } from "../../ir/ability.ts";
import type { Filter } from "../../ir/filter.ts";
import { SUBTYPES } from "../../ir/subtypes.ts";
import { contains, hasKind } from "../../oracle/tree.ts";
import { isWritten } from "../../scenario/write/written.ts";
import type { Clause, Entity, Question, Referent } from "../meaning.ts";
import { entitiesIn, entitiesOf } from "../meaning.ts";
import { Misfit, NotUnderstood } from "../not-understood.ts";
import { abilitiesIn } from "../pairs/traits.ts";
import type { Trace } from "../play/trace.ts";
import type { Draft, Placement } from "../stage/draft.ts";
import { isAnyCard, isKnownAs } from "../story/discourse.ts";
import { ME } from "../story/players.ts";
import { isState } from "../verb.ts";

type Bound = Clause<Referent>;

/** "Which permanents will phase out?" does not speak of the planeswalker type Will. */
function hasStrayType({ card, qualities }: Entity): boolean {
  const isOfPlaneswalkers = (filter: Filter): boolean =>
    filter.kind === "subtype" && (SUBTYPES.get(filter.subtype) ?? []).includes("Planeswalker");
  const isOtherNoun = (filter: Filter): boolean =>
    filter.kind === "type" ? filter.type !== "Planeswalker" : filter.kind === "or" || filter.kind === "subtype";
  return (
    !card &&
    qualities.some(isOfPlaneswalkers) &&
    qualities.some((each) => !isOfPlaneswalkers(each) && isOtherNoun(each))
  );
}

/** "Does the attacker get a bonus from Noor's creature?" is not asked of one creature twice. */
function isItsOwnMeans({ object, means }: Bound): boolean {
  const [patient] = object?.kind === "things" && means?.kind === "things" ? object.entities : [];
  return patient !== undefined && !patient.card && entitiesOf(means).includes(patient);
}

const overlap = (one: Referent | undefined, other: Referent | undefined): boolean =>
  entitiesOf(one).some((each) => entitiesOf(other).includes(each));

/** "Does Beast Whisperer draw off himself?" is not asked of another creature spell, which is what would be supplied. */
function isItsOwnCause({ doer, means }: Bound): boolean {
  return overlap(doer, means);
}

/** "Does Darksteel Forge protect itself?" would be tried with one copy that is both the shield and the threatened. */
function protectsItself({ verb, doer, object }: Bound): boolean {
  return verb.name === "protect" && overlap(doer, object);
}

/** "Do they lose a creature?" is not asked of the game. */
function losesToAnything({ verb, means }: Bound): boolean {
  return verb.name === "lose" && entitiesOf(means).some(({ card, isGiven }) => !card && !isGiven);
}

/** In "Do they reveal it when it is returned by Unsummon?", Unsummon does the returning. */
function takesMeansOfItsTime({ doer, means, times = [] }: Bound): boolean {
  const lacksCause = (each: Bound): boolean => each.verb.name === "move" && !each.doer && !each.means;
  const isSpell = ({ card }: Entity): boolean => abilitiesIn(card).some(({ kind }) => kind === "spell");
  return (
    doer !== undefined &&
    entitiesOf(means).some(isSpell) &&
    times.some((time) => time.kind === "as" && lacksCause(time.clause))
  );
}

/** An ability does not pay for itself. */
function paysForItself({ object, purposes = [] }: Bound): boolean {
  const isOwn = (each: Bound): boolean =>
    each.verb.name === "pay" && each.object?.kind === "ability" && overlap(each.object, object);
  return object?.kind === "ability" && purposes.some(isOwn);
}

/** "What is on the battlefield?" asks which things are there, and not what they are like. */
function isOnlyPlaced({ card, qualities, count }: Entity): boolean {
  return !card && count === undefined && qualities.length > 0 && qualities.every(({ kind }) => kind === "in");
}

function isOddQuestion(question: Question<Referent>): boolean {
  if (question.kind === "aspects") return entitiesOf(question.of).some(isOnlyPlaced);
  if (!("clause" in question)) return false;
  const { clause } = question;
  return (
    entitiesOf(clause.object).some(hasStrayType) ||
    isItsOwnMeans(clause) ||
    isItsOwnCause(clause) ||
    protectsItself(clause) ||
    losesToAnything(clause) ||
    takesMeansOfItsTime(clause) ||
    paysForItself(clause)
  );
}

export function requireLikelyQuestion(question: Question<Referent>): void {
  if (isOddQuestion(question)) throw new Misfit("It is not clear what the question asks about.");
  const times = "clause" in question ? (question.clause.times ?? []) : [];
  if (times.some((time) => "whose" in time && time.whose && "wanted" in time.whose && time.whose.wanted))
    throw new NotUnderstood("In whose turn that happens is not understood as a question.");
}

/** "An Aura enchanting Hill Giant, which has two +1/+1 counters" is said of the creature. */
function isAuraWithCounters({ entity, entry }: Placement): boolean {
  const counters = isWritten(entry.counters) ? Object.keys(entry.counters) : [];
  return (
    isKnownAs(entity, { kind: "subtype", subtype: "Aura" }) &&
    !isKnownAs(entity, { kind: "type", type: "Creature" }) &&
    counters.some((kind) => kind === "+1/+1" || kind === "-1/-1")
  );
}

/** In "casts Opt with no lands and four cards in hand", those cards are not cast. */
function castsItsHand({ verb, object }: Bound): boolean {
  const isOnlyHeld = ({ card, count = 2, qualities, relatives }: Entity): boolean =>
    !card &&
    count > 1 &&
    qualities.every(({ kind }) => kind === "card" || kind === "in") &&
    (qualities.length > 1 || relatives.length > 0);
  return verb.name === "cast" && entitiesOf(object).some(isOnlyHeld);
}

/** In "has one card in their library, a Forest", the second says what the first is. */
function listsOneTwice({ verb, object }: Bound): boolean {
  const [first, ...rest] = isState(verb) ? entitiesOf(object) : [];
  const isCountedInZone = first && isAnyCard(first) && first.relatives.some((each) => each.verb.name === "be in");
  return (
    Boolean(isCountedInZone) &&
    first?.count === rest.length &&
    rest.every(({ card, relatives }) => card && relatives.length === 0)
  );
}

/** A counter that marks what a named card has changed was put there by that card, and not by an effect of ours. */
function putsAnothersMark({ steps, placed }: Draft, { verb, word }: Bound): boolean {
  const isMark = (ability: Ability): boolean =>
    contains(ability, ({ kind, counter }) => kind === "putCounters" && counter === word) &&
    hasKind(ability, "continuous");
  const isUnnamed = steps.some(({ effect }) => typeof effect === "string" && effect.includes(` ${word} counter`));
  return (
    verb.name === "put counters" &&
    !/^[+-]/.test(word ?? "+") &&
    isUnnamed &&
    placed.some(({ entity }) => abilitiesIn(entity.card).some(isMark))
  );
}

export function requireLikelyStory({ draft }: Trace, statements: readonly Bound[]): void {
  if (draft.placed.some(isAuraWithCounters)) throw new Misfit("It is not clear which card has those counters.");
  if (statements.some(listsOneTwice)) throw new Misfit("It is not clear where that card is.");
  if (statements.some((each) => putsAnothersMark(draft, each)))
    throw new Misfit("It is not clear what puts that counter there.");
  if (statements.some(castsItsHand)) throw new Misfit("It is not clear what is cast.");
  // A card that is only named, in a story that has named players, has a part that was not read.
  const named = draft.players.includes(ME) ? [] : statements.filter(({ verb }) => verb.name === "be the topic");
  const [idle] = named.flatMap(entitiesIn);
  if (idle) throw new NotUnderstood(`It is not clear what part ${idle.card?.name} plays.`);
}
