/** The attacks and deaths that a clause takes to have happened. */

import { KEYWORDS } from "../../../../compile/keywords.ts";
import type { Noun, Thing } from "../../../meaning.ts";
import { SUBJECT } from "../../../meaning.ts";
import { abilitiesIn, guardsGraveyards, hasKind, isHarmful } from "../../../pairs/traits.ts";
import { isKnownAs } from "../../../story/discourse.ts";
import { DISCARD } from "../../../verbs/card-actions.ts";
import { CAST } from "../../../verbs/casting.ts";
import { ATTACK, BLOCK } from "../../../verbs/combat.ts";
import { DESTROY, DIE } from "../../../verbs/dying.ts";
import { DAMAGE } from "../../../verbs/life.ts";
import { CONTROL } from "../../../verbs/states.ts";
import { CREATURE } from "../../nouns.ts";
import {
  cardIn,
  conditionsOf,
  deed,
  definite,
  I,
  inRole,
  isEvent,
  isNew,
  nounsIn,
  OPPONENT,
  otherSide,
  sideOf,
} from "../nouns-in.ts";
import type { Implication } from "./implication.ts";

/** "My 2/2 is unblocked". */
export const itAttacked: Implication = (said, told) => {
  const attacker = inRole(said, "other");
  if (said.verb !== BLOCK || !said.negated || told.some(({ verb }) => verb === ATTACK) || attacker?.kind !== "thing")
    return undefined;
  return [{ verb: ATTACK, subject: attacker, object: SUBJECT }];
};

/** A creature that "hits" a player or a planeswalker, and has no other way to, has attacked. */
export const attackerHit: Implication = (said, told) => {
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

/** "Does Blood Artist see itself die?" */
export const watcherDied: Implication = (said, told) => {
  const [source, seen] = [inRole(said, "object"), inRole(said, "other")];
  const isItself = seen?.kind === "pronoun" && seen.word === "itself";
  if (said.word !== "dies" || !isItself || told.length > 0 || !isNew(source, told)) return undefined;
  return [deed(CONTROL, sideOf(source.whose) ?? I, source), { verb: DIE, subject: definite(source), object: SUBJECT }];
};

/** "Does it get its death trigger?" */
export const sourceDied: Implication = (said, told) => {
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

/** A card is not simply put in a graveyard where something would have exiled it on its way there. */
export const wentToGraveyard: Implication = ({ verb, subject, object, manner, from }, told) => {
  const side = sideOf(subject);
  const isFromGraveyard =
    verb === CAST && (from === "graveyard" || KEYWORDS.get(manner?.using ?? "")?.castsFromGraveyard);
  const exiles = nounsIn(told).some((noun) => guardsGraveyards(cardIn(noun)));
  return side && isFromGraveyard && exiles && isNew(object, told) ? [deed(DISCARD, side, object)] : undefined;
};

const isPlainCreature = (noun: Noun | undefined): noun is Thing =>
  noun?.kind === "thing" &&
  isKnownAs(noun, CREATURE) &&
  noun.count === 1 &&
  !noun.wanted &&
  abilitiesIn(noun.card).every((each) => !isHarmful(each));

/** "Does a 2/2 with deathtouch kill a 10/10?" They have no other way to meet than in combat. */
export const theyMet: Implication = (said, told) => {
  const [killer, victim] = [inRole(said, "doer") ?? inRole(said, "means"), inRole(said, "object")];
  if (!/^(kill|die)$/.test(said.verb.name) || told.some(isEvent) || conditionsOf(said).some(isEvent)) return undefined;
  if (!isPlainCreature(killer) || !isPlainCreature(victim) || !isNew(killer, told) || !isNew(victim, told))
    return undefined;
  const side = sideOf(killer.whose) ?? otherSide(sideOf(victim.whose) ?? OPPONENT);
  const block = { verb: BLOCK, subject: definite(killer), object: SUBJECT, other: definite(victim) };
  return [deed(CONTROL, side, killer), deed(CONTROL, otherSide(side), victim), block];
};
