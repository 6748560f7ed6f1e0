/** A kind of thing that a player speaks of is tried with one of that kind. */

import type { Filter } from "../../../../ir/filter.ts";
import type { Branch } from "../../../../oracle/tree.ts";
import { contains } from "../../../../oracle/tree.ts";
import type { Clause, Noun, Sentence, Thing } from "../../../meaning.ts";
import { SUBJECT } from "../../../meaning.ts";
import { hasKind, triggersOf } from "../../../pairs/traits.ts";
import { nodesIn } from "../../../stage/card-facts.ts";
import { isState } from "../../../verb.ts";
import { HAS_KEYWORD } from "../../../verbs/abilities.ts";
import { IS } from "../../../verbs/core.ts";
import { COUNTERS } from "../../../verbs/counters.ts";
import { DIE, SACRIFICE } from "../../../verbs/dying.ts";
import { CONTROL } from "../../../verbs/states.ts";
import { CREATURE } from "../../nouns.ts";
import { newcomersSide } from "../implied/presence.ts";
import { cardIn, deed, nounsIn, sideOf, spellIn, withClauses, withNouns } from "../nouns-in.ts";

/** "My creature has hexproof" is the first word of that creature. */
export function introducing(said: Clause, told: readonly Clause[]): Clause {
  const { subject, ...trait } = said;
  if (said.verb === IS && !said.negated && subject?.kind === "thing" && !subject.card && said.qualities) {
    const isFirst = nounsIn(told).every((each) => each.kind !== "thing" || spellIn(each));
    const own = sideOf(subject.whose);
    return isFirst && own
      ? deed(CONTROL, own, { ...subject, determiner: "a", qualities: [...subject.qualities, ...said.qualities] })
      : said;
  }
  const side =
    (said.verb.name === HAS_KEYWORD.name || said.verb === COUNTERS) &&
    said.object === SUBJECT &&
    !said.negated &&
    subject?.kind === "thing" &&
    newcomersSide(subject, told);
  return side
    ? {
        ...deed(CONTROL, side, { ...subject, relatives: [...subject.relatives, { ...trait, times: undefined }] }),
        times: said.times,
      }
    : said;
}

/** A token that is said to die, or that is watched for as a creature, is one. */
export function withCreatureToken(said: Clause, told: readonly Clause[]): Clause {
  const isToken = (noun: Noun): noun is Thing =>
    noun.kind === "thing" &&
    (noun.determiner === "a" || (noun.whose !== undefined && newcomersSide(noun, told) !== undefined)) &&
    !noun.card &&
    noun.qualities.length > 0 &&
    noun.qualities.every(({ kind }) => kind === "token") &&
    !noun.wanted;
  const isWatched = nounsIn(told).some((noun) => hasKind(triggersOf(cardIn(noun)), "type"));
  return said.verb === DIE || said.verb === SACRIFICE || isWatched
    ? withNouns(said, (noun) => (isToken(noun) ? { ...noun, qualities: [CREATURE, ...noun.qualities] } : noun))
    : said;
}

/** "My Bears" is one creature for whoever goes on to say "it" of nothing else. */
export function withSingulars(sentences: readonly Sentence[]): readonly Sentence[] {
  const isBarePlural = (noun: Noun): noun is Thing =>
    noun.kind === "thing" &&
    noun.determiner === "the" &&
    noun.count === undefined &&
    !noun.card &&
    noun.qualities.every(({ kind }) => kind === "subtype");
  const isOtherSingular = ({ kind, count, card }: Branch): boolean =>
    kind === "thing" && count === 1 && !contains(card, ({ type_line }) => /Instant|Sorcery|Aura/.test(`${type_line}`));
  if (!contains(sentences, ({ word }) => word === "it") || contains(sentences, isOtherSingular)) return sentences;
  return sentences.map((each) =>
    withClauses(each, (said) => withNouns(said, (noun) => (isBarePlural(noun) ? { ...noun, count: 1 } : noun))),
  );
}

/** "Can I cast instants?" is asked of one. */
export function withSamples(said: Clause): Clause {
  const isKind = (noun: Noun): noun is Thing =>
    noun.kind === "thing" && !noun.card && noun.determiner === "bare" && noun.count === undefined && !noun.isName;
  return withNouns(said, (noun) => (isKind(noun) ? { ...noun, determiner: "a", count: 1 } : noun));
}

/** "When tokens enter" is tried with one. */
export const withOneOfAKind = (said: Clause, told: readonly Clause[]): Clause =>
  isState(said.verb) || told.some(({ verb }) => !isState(verb)) || said.object !== SUBJECT ? said : withSamples(said);

/** "When I sacrifice stuff" is tried with one of what a card of the story waits for, or else with a creature. */
export function withStuff(said: Clause, told: readonly Clause[]): Clause {
  if (isState(said.verb)) return said;
  const [awaited] = nounsIn(told).flatMap((noun) =>
    triggersOf(cardIn(noun)).flatMap(({ event }) => nodesIn(event, isType)),
  );
  const isStuff = (noun: Noun): noun is Thing =>
    noun.kind === "thing" && !noun.card && noun.qualities.length === 1 && noun.qualities[0]?.kind === "in";
  return withNouns(said, (noun) =>
    isStuff(noun) ? { ...noun, determiner: "a", count: 1, qualities: [awaited ?? CREATURE] } : noun,
  );
}

const isType = (node: object): node is Filter<"type"> => "kind" in node && node.kind === "type";
