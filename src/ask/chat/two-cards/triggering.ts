/** "Does X trigger off Y?", where Y is a sort of card or of deed, or what a card yields. */

import type { Filter } from "../../../ir/filter.ts";
import { many, oneOf, phrase } from "../../../oracle/combinators.ts";
import type { Text } from "../../../oracle/declarations.ts";
import { rule, t } from "../../../oracle/rule.ts";
import { canonical, contains } from "../../../oracle/tree.ts";
import { bareNoun, question, time, whose } from "../../grammar/categories.ts";
import { head } from "../../grammar/nouns.ts";
import type { Noun, Question } from "../../meaning.ts";
import { SUBJECT } from "../../meaning.ts";
import { abilitiesIn, hasKind, isOwnArrival } from "../../pairs/traits.ts";
import { faceOf } from "../../stage/card-facts.ts";
import { isStandIn } from "../../stage/stand-ins.ts";
import { isState } from "../../verb.ts";
import { TRIGGER, triggeredBy } from "../../verbs/triggers.ts";
import { cardIn } from "../retell/nouns-in.ts";
import { sortOfDeed } from "../sorts.ts";
import { agent, asWell, does, oneCard, patient, result } from "./parties.ts";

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

export const triggeringWords: Text = [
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
