/** What has to be on the battlefield for a clause to make sense. */

import { canonical, contains } from "../../../../oracle/tree.ts";
import { thing } from "../../../grammar/nouns.ts";
import type { Clause, Noun, Thing } from "../../../meaning.ts";
import { abilitiesIn, aimsOf, hasKind, isAttachment, isHarmful } from "../../../pairs/traits.ts";
import { isSweeper } from "../../../pairs/uses.ts";
import { faceOf, printedNodes } from "../../../stage/card-facts.ts";
import { isKnownAs, typeLineOf } from "../../../story/discourse.ts";
import { isState } from "../../../verb.ts";
import { HAS_KEYWORD } from "../../../verbs/abilities.ts";
import { CAST } from "../../../verbs/casting.ts";
import { ATTACK, BLOCK } from "../../../verbs/combat.ts";
import { IS, TARGET } from "../../../verbs/core.ts";
import { CONTROL, IS_IN } from "../../../verbs/states.ts";
import { wearing } from "../../having.ts";
import { CREATURE, sizeOf } from "../../nouns.ts";
import {
  cardIn,
  conditionsOf,
  deed,
  I,
  inRole,
  isEvent,
  isNamedIn,
  isNew,
  nounsIn,
  OPPONENT,
  otherSide,
  sideOf,
  spellIn,
} from "../nouns-in.ts";
import type { Implication } from "./implication.ts";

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
export const itWasTapped: Implication = (said, told) => {
  const object = inRole(said, "object");
  const mayTap = (each: Clause): boolean =>
    isEvent(each) && (each.verb !== CAST || cardIn(each.object) === cardIn(object) || !cardIn(each.object));
  if (said.verb.name !== "untap" || !isNew(object, told) || conditionsOf(said).some(mayTap)) return undefined;
  const tapped: Thing = { ...object, qualities: [{ kind: "tapped" }, ...object.qualities] };
  return [deed(CONTROL, sideOf(object.whose) ?? I, tapped)];
};

/** "I play a second Thalia". */
export const firstIsThere: Implication = ({ verb, subject, object }, told) => {
  const isSecond =
    verb === CAST && object?.kind === "thing" && object.determiner === "another" && (object.ordinal ?? 2) === 2;
  const side = sideOf(subject);
  if (!isSecond || !side || !object.card || spellIn(object) || isNamedIn(told, object.card)) return undefined;
  return [deed(CONTROL, side, { ...object, determiner: "a", ordinal: undefined })];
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

/** "Can my tapped Serra Angel block?" */
export const fighterIsThere: Implication = (said, told) => {
  const object = inRole(said, "object");
  const isDescribed =
    object?.kind === "thing" && object.card !== undefined && object.qualities.length + object.relatives.length > 0;
  return (said.verb === ATTACK || said.verb === BLOCK) && isDescribed && isNew(object, told)
    ? [deed(CONTROL, sideOf(object.whose) ?? I, object)]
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
export const hostWasThere: Implication = ({ verb, subject, object, details, purposes }, told) => {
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
export const victimsAreThere: Implication = ({ verb, subject, object }, told) => {
  const side = sideOf(subject);
  const isCounted =
    verb.name === "sacrifice" &&
    object?.kind === "thing" &&
    object.wanted === "how many" &&
    object.qualities.every((each) => canonical(each) === canonical(CREATURE));
  const isOfCreatures = nounsIn(told).some((noun) =>
    contains(printedNodes(cardIn(noun), "sacrifice"), ({ type }) => type === "Creature"),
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
