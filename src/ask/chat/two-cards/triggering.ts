/** "Does X trigger off Y?", where Y is a sort of card or of deed, or what a card yields. */

import type { Filter } from "../../../ir/filter.ts";
import { many, oneOf, phrase } from "../../../oracle/combinators.ts";
import type { Text } from "../../../oracle/declarations.ts";
import { rule, t } from "../../../oracle/rule.ts";
import { canonical, contains } from "../../../oracle/tree.ts";
import { instructs } from "../../answer/producers.ts";
import { active, bareNoun, noun, question, time, whose } from "../../grammar/categories.ts";
import { head } from "../../grammar/nouns.ts";
import { asksSomething } from "../../grammar/wanted.ts";
import type { Clause, Noun, Question } from "../../meaning.ts";
import { SUBJECT } from "../../meaning.ts";
import { abilitiesIn, hasKind, isOwnArrival, triggersOf } from "../../pairs/traits.ts";
import { faceOf } from "../../stage/card-facts.ts";
import { partsOf } from "../../stage/plain-cards.ts";
import { isStandIn } from "../../stage/stand-ins.ts";
import { isState } from "../../verb.ts";
import { TRIGGER, triggeredBy } from "../../verbs/triggers.ts";
import { CREATURE } from "../nouns.ts";
import { cardIn, I, nounsIn, OPPONENT, sideOf } from "../retell/nouns-in.ts";
import { COPIER, sortOfDeed } from "../sorts.ts";
import { agent, asWell, does, oneCard, owner, patient, result } from "./parties.ts";

/** A card that is named with what it yields. */
const yielded = oneOf<Noun>(
  phrase(t`${oneOf(bareNoun, whose)} ${result}`, (card, word) =>
    cardIn(card) && (word === "draw" || hasKind(abilitiesIn(cardIn(card)), word === "damage" ? "dealDamage" : word))
      ? card
      : undefined,
  ),
  phrase(t`[the] ${head} (from|off|i get from|i get off|made by) ${bareNoun}`, (kind, card) => {
    const speaksOf = (filter: Filter): boolean =>
      contains(
        abilitiesIn(cardIn(card)),
        (node) => canonical(node) === canonical(filter) || (filter.kind === "token" && node.kind === "create"),
      );
    return !kind.card && kind.qualities.every(speaksOf) ? card : undefined;
  }),
);

function triggering(cause: Noun, subject: Noun): Question | undefined {
  const said = triggeredBy({ verb: TRIGGER, object: SUBJECT }, cause);
  return said && { kind: "whether", clause: { ...said, subject } };
}

/** The card's one triggered ability that does what is said, and makes whatever that speaks of. */
function triggerThatDoes(subject: Noun, said: Clause): Noun | undefined {
  const { verb, object, amount, repeats, times, negated } = said;
  const [only, second] = triggersOf(cardIn(subject)).filter(
    ({ body }) => instructs(body, verb) || (verb.name === "get" && hasKind(body, "create")),
  );
  const kinds = object?.kind === "thing" ? partsOf(object.qualities) : [];
  const isMade = (each: Filter): boolean =>
    each.kind === "token" ||
    each.kind === "card" ||
    (each.kind === "subtype" &&
      contains(only?.body, ({ subtypes }) => Array.isArray(subtypes) && subtypes.includes(each.subtype)));
  const isPlain =
    (amount ?? repeats ?? times ?? negated) === undefined &&
    !asksSomething([said]) &&
    !cardIn(object) &&
    (object?.kind !== "thing" || (object.count ?? 1) === 1);
  const isOwn = nounsIn([said]).every(
    (each) =>
      each === SUBJECT ||
      each === object ||
      sideOf(each) ===
        (hasKind(only?.body, "loseLife", "dealDamage") && /^(lose life|deal damage)$/.test(verb.name) ? OPPONENT : I),
  );
  return only && !second && isPlain && isOwn && kinds.every(isMade)
    ? { kind: "ability", of: subject, which: { sort: "triggered", word: only.text.toLowerCase() } }
    : undefined;
}

const cause = oneOf<Noun>(
  phrase(t`${noun}`, (said) =>
    said.kind === "thing" && !said.wanted && said.relatives.length === 0 ? said : undefined,
  ),
  phrase(t`${owner} ${sortOfDeed}`, (side, card) => oneCard(card, side)),
);

export const triggeringWords: Text = [
  // To a card that waits for spells, "copies" are those of spells.
  rule(question, t`do|will|would ${agent} (trigger|proc|go off) (off|off of|on|from|for) [a] copy`, (subject) =>
    triggersOf(cardIn(subject)).some(({ event }) => hasKind(event, "casts"))
      ? triggering(oneCard(COPIER, null), subject)
      : undefined,
  ),
  // "Does Talrand make Drakes off copies?" asks whether the ability that makes them triggers.
  rule(question, t([does, "", "(off|off of|from|for|on)", asWell], agent, active, cause), (card, said, by) => {
    const subject = triggerThatDoes(card, said);
    // Tokens that die or are watched for as creatures are creatures.
    const isOfCreatures =
      by.kind === "thing" &&
      !by.card &&
      by.qualities.every(({ kind }) => kind === "token") &&
      contains(
        triggersOf(cardIn(card)).map(({ event }) => event),
        ({ type }) => type === "Creature",
      );
    return subject && triggering(isOfCreatures ? { ...by, qualities: [CREATURE, ...by.qualities] } : by, subject);
  }),
  // A card whose one ability waits for something "works" if that ability resolves.
  rule(
    question,
    t`do|will|would ${agent} (work|pump|buff|do anything|do its thing|kick in) ${many(time, 1)}`,
    (of, times) => {
      const [only, second] = faceOf({ card: cardIn(of) })?.abilities.filter(({ kind }) => kind !== "keyword") ?? [];
      const isWatcher =
        only?.kind === "triggered" &&
        !second &&
        !isOwnArrival(only.event) &&
        times.some((each) => "clause" in each && !isState(each.clause.verb));
      return isWatcher
        ? { kind: "whether", clause: { verb: TRIGGER, subject: of, object: SUBJECT, times } }
        : undefined;
    },
  ),
  // "Does Dark Confidant's card trigger it?", "does it trigger on lands from Splendid Reclamation?"
  rule(question, t([does, "(trigger|proc|set off)", asWell], yielded, agent), triggering),
  rule(question, t([does, "(trigger|proc) (off|off of|on|from|for)", asWell], agent, yielded), (subject, cause) =>
    triggering(cause, subject),
  ),
  rule(question, t([does, "(trigger|proc|set off)", asWell], sortOfDeed, agent), (card, subject) => {
    const said = triggeredBy({ verb: TRIGGER, object: SUBJECT }, oneCard(card, null));
    return said && { kind: "whether", clause: { ...said, subject } };
  }),
  rule(
    question,
    t([`${does} `, "(trigger|proc|go off) (off|off of|on|from|for)", asWell], agent, patient),
    (subject, { object, word }) => {
      const cause = object?.kind === "ability" ? object.of : object;
      const isSort =
        isStandIn(cardIn(cause)) ||
        (cause?.kind === "thing" && !cause.card && (word !== undefined || cause !== object));
      const said = cause && isSort && triggeredBy({ verb: TRIGGER, object: SUBJECT }, cause);
      return said ? { kind: "whether", clause: { ...said, subject } } : undefined;
    },
  ),
];
