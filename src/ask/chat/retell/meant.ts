/** What a player means by words that a judge would put more exactly. */

import type { Filter } from "../../../ir/filter.ts";
import { ofType } from "../../../oracle/nouns/vocabulary.ts";
import { type Branch, contains } from "../../../oracle/tree.ts";
import { couldBringAbout } from "../../answer/producers.ts";
import { thing } from "../../grammar/nouns.ts";
import { type Clause, type Noun, type Sentence, SUBJECT, type Thing, type Time } from "../../meaning.ts";
import { fitted, usesOf } from "../../pairs/reaching.ts";
import { abilitiesIn, aimsOf, hasKind, isOwnArrival, triggersOf } from "../../pairs/traits.ts";
import { hasCost, nodesIn } from "../../stage/card-facts.ts";
import { standIn } from "../../stage/stand-ins.ts";
import { isKnownAs } from "../../story/discourse.ts";
import { isState } from "../../verb.ts";
import { HAS_KEYWORD } from "../../verbs/abilities.ts";
import { CAST } from "../../verbs/casting.ts";
import { ATTACK, BLOCK } from "../../verbs/combat.ts";
import { IS, RESOLVE, TARGET } from "../../verbs/core.ts";
import { DIE, SACRIFICE } from "../../verbs/dying.ts";
import { DAMAGE, GAIN_LIFE } from "../../verbs/life.ts";
import { LIFE } from "../../verbs/life-totals.ts";
import { CONTROL, IS_IN, isUnnamedCards } from "../../verbs/states.ts";
import { CREATE } from "../../verbs/tokens.ts";
import { ENTER } from "../../verbs/zones.ts";
import { CREATURE, combatRoleOf } from "../nouns.ts";
import { castingOf } from "../spell-verbs.ts";
import { deed, isNamedIn, isSweeper, newcomersSide } from "./implied.ts";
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
  withClauses,
  withNouns,
} from "./nouns-in.ts";

/** "My creature gets Pathed": it is the other player who does that. */
export function withCaster(said: Clause, told: readonly Clause[] = []): Clause {
  const { subject = told.at(-1)?.subject, doer, object, details: [aim] = [] } = said;
  if (said.verb !== CAST || !subject || aim?.object !== SUBJECT || doer === SUBJECT || object === SUBJECT) return said;
  const holder = subject.kind === "thing" ? sideOf(subject.whose) : undefined;
  return {
    ...said,
    subject: doer ?? (holder ? otherSide(holder) : OPPONENT),
    doer: SUBJECT,
    details: [{ ...aim, object: said.subject ?? definite(subject) }],
    // "With an empty library" is not said of a caster who is not even named.
    times: said.times?.map((time) =>
      time.kind === "as" && isState(time.clause.verb) && !time.clause.subject && time.clause.doer === SUBJECT
        ? { ...time, clause: { ...time.clause, subject: holder ?? I } }
        : time,
    ),
  };
}

/** "I have Soul Warden and play Soul Warden" is of two cards, if nothing has happened to the first. */
export function withSecondCopy(said: Clause, told: readonly Clause[]): Clause {
  const { verb, object, subject = told.at(-1)?.subject } = said;
  if (verb !== CAST || object?.kind !== "thing" || !object.card || spellIn(object) || object.determiner === "the")
    return said;
  const isHad = (each: Clause): boolean =>
    sideOf(each.subject) === sideOf(subject) &&
    nounsIn([each]).some((noun) => cardIn(noun)?.name === object.card?.name);
  return told.some(isHad) && told.every((each) => each.verb === CONTROL)
    ? { ...said, object: { ...object, determiner: "another" } }
    : said;
}

/** "The blocker" is the one creature that was said to block. */
export function combatant(noun: Noun, told: readonly Clause[]): Noun {
  const role = combatRoleOf(noun);
  const [first, second] = told.flatMap((said) => {
    if (said.verb === BLOCK)
      return (
        (role === "blocker"
          ? inRole(said, "object")
          : told.some(({ verb }) => verb === ATTACK)
            ? []
            : inRole(said, "other")) ?? []
      );
    return (said.verb === ATTACK && role === "attacker" && inRole(said, "object")) || [];
  });
  const isTelling = first?.kind === "thing" && (first.card !== undefined || first.qualities.length > 1 || first.whose);
  return role && isTelling && !second && first.count === 1 ? definite(first) : noun;
}

/** After one creature has blocked or fought another, "do they both die?" is asked of those two. */
export function withPair(said: Clause, told: readonly Clause[]): Clause {
  const { subject, verb } = said;
  const isPlural = subject?.kind === "pronoun" && (subject.word === "both" || subject.word === "they");
  if (!isPlural || verb.name !== "die" || told.some((each) => each.verb === LIFE)) return said;
  const [meeting, second] = told.filter((each) => (each.verb === BLOCK && !each.negated) || each.verb.name === "fight");
  if (!meeting) return said;
  const attack = told.find((each) => each.verb === ATTACK);
  const pair = [inRole(meeting, "object"), (attack && inRole(attack, "object")) ?? inRole(meeting, "other")];
  const of = pair.flatMap((noun) => (noun?.kind === "thing" && noun.count === 1 ? definite(noun) : []));
  return second || of.length < 2
    ? { ...said, subject: { kind: "pronoun", word: "both" } }
    : { ...said, subject: { kind: "list", join: "and", of } };
}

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
    said.verb.name === HAS_KEYWORD.name && !said.negated && subject?.kind === "thing" && newcomersSide(subject, told);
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

/** "When my opponent's creature enters": the plainest way is that they cast it. */
export function castToEnter(said: Clause, told: readonly Clause[]): Clause {
  const { verb, subject, object, qualities, means, negated, times } = said;
  const side =
    verb === ENTER &&
    object === SUBJECT &&
    !(qualities ?? means ?? negated) &&
    subject?.kind === "thing" &&
    (newcomersSide(subject, told) ??
      (subject.determiner === "a" && !subject.card && !subject.whose && !told.some((each) => !isState(each.verb))
        ? I
        : undefined));
  if (!side) return said;
  const isToken = hasKind(subject.qualities, "token");
  const { count = 1 } = subject;
  // Spells resolve one by one, so several cards do not enter together by being cast.
  if (count > 1 && !isToken) return said;
  return { ...deed(isToken ? CREATE : CAST, side, { ...subject, determiner: "a", count, whose: undefined }), times };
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

/** "Does it trigger?" and "does it ping?" are asked of the last card that has such an ability, and not of one named since. */
export function withTriggerer(said: Clause, told: readonly Clause[]): Clause {
  const { subject, verb, object, doer } = said;
  const isOfSource =
    verb.name === "trigger" ? object === SUBJECT : doer === SUBJECT && !("stacks" in verb) && !isState(verb);
  if (!isOfSource || !subject || !isIt(subject)) return said;
  const things = nounsIn(told).filter(({ kind }) => kind === "thing");
  const mayDoIt = (noun: Noun | undefined): boolean =>
    abilitiesIn(cardIn(noun)).some((each) => couldBringAbout(each, verb));
  const source = things.findLast(mayDoIt);
  // Any creature can deal damage.
  const last = things.at(-1);
  const isLikely = mayDoIt(last) || (verb.name !== "trigger" && !spellIn(last));
  return source && !isLikely ? { ...said, subject: definite(source) } : said;
}

/** 502.3: what untaps "on their turn" does so as that turn starts. */
export function inUntapStep(said: Clause): Clause {
  const [time, second] = said.times ?? [];
  return said.verb.name === "untap" && time?.kind === "turn" && !second && !sideOf(said.subject)
    ? { ...said, times: [{ kind: "step", step: "untap", whose: time.whose, next: true }] }
    : said;
}

/** "Does Lightning Helix gain life?" is asked of its caster, and "does it draw?" of its controller. */
export function withGainer(said: Clause): Clause {
  const { verb, subject, doer, means } = said;
  const isGain =
    verb === GAIN_LIFE && doer === SUBJECT && !means && subject?.kind === "thing" && subject.card !== undefined;
  return isGain ? { ...said, doer: sideOf(subject.whose) ?? I, means: SUBJECT } : said;
}

/** "They block" is with some creature. */
export function withBlocker(said: Clause): Clause {
  const { verb, subject, object, negated } = said;
  const blocker = thing("a", { qualities: [CREATURE], number: "one" });
  if (verb !== BLOCK || negated) return said;
  if (!object && said.other === SUBJECT && !sideOf(subject)) return { ...said, object: blocker };
  return object === SUBJECT && sideOf(subject) ? { ...said, doer: SUBJECT, object: blocker } : said;
}

/** "I cast two spells. Do they draw 2?" is asked of both together. */
export function inTotal(said: Clause, told: readonly Clause[]): Clause {
  const isSeveral = (noun: Noun | undefined): boolean => noun?.kind === "thing" && (noun.count ?? 1) > 1;
  const events = told.filter(({ verb }) => !isState(verb));
  const [deeds, more] = events;
  const isWatched = told[0]?.verb === CONTROL && cardIn(told[0].object) !== undefined;
  const isOneAfterAnother = events.every(
    ({ verb, subject, times, negated }) =>
      verb === CAST && !times?.length && !negated && (!subject || sideOf(subject) === sideOf(deeds?.subject)),
  );
  const isRepeated = more
    ? isWatched && isOneAfterAnother && !said.means && sideOf(said.subject) !== undefined
    : deeds?.verb === CAST && (isSeveral(deeds.object) || deeds.repeats !== undefined);
  const isCounted =
    (said.amount ?? said.repeats) !== undefined ||
    isSeveral(said.object) ||
    (said.object?.kind === "thing" && said.object.wanted === "how many");
  return isRepeated &&
    isCounted &&
    !isState(said.verb) &&
    !("stacks" in said.verb && said.verb.name !== "trigger") &&
    !said.times?.length
    ? { ...said, times: [{ kind: "in total" }] }
    : said;
}

/** "I have Reliquary Tower and 12 cards", "I have a Bolt": those are in a hand. */
export function withHands(sentence: Sentence): Sentence {
  const statements = sentence.statements.flatMap((said): Clause[] => {
    const all = said.verb !== CONTROL ? [] : said.object?.kind === "list" ? said.object.of : [said.object ?? SUBJECT];
    const cards = all.find(
      (each) =>
        (isUnnamedCards(each) || spellIn(each)) &&
        each.kind === "thing" &&
        each.relatives.length === 0 &&
        !each.qualities.some(({ kind }) => kind === "faceDown"),
    );
    const of = all.filter((each) => each !== cards);
    if (!cards) return [said];
    return [
      ...(of.length > 0 ? [{ ...said, object: { kind: "list", join: "and", of } } as const] : []),
      { ...said, verb: IS_IN, object: cards, word: "hand" },
    ];
  });
  return { ...sentence, statements };
}

const REMOVING = Object.entries({ kill: "Destroy", destroy: "Destroy", exile: "Exile" }).map(([verb, does]) => ({
  verb,
  card: standIn("Removal", "Instant", `${does} target permanent.`),
}));

/** "They destroy my Sol Ring, can I tap it in response?" There is no response but to a spell or an ability. */
export function withSpellsToAnswer(sentences: readonly Sentence[]): readonly Sentence[] {
  if (!contains(sentences, ({ kind, to, isResponded }) => (kind === "response" && !to) || isResponded === true))
    return sentences;
  return sentences.map((each) =>
    withClauses(each, (said, isAsked) => {
      const { verb, object, means, negated, times, details, purposes } = said;
      const card = REMOVING.find((one) => one.verb === verb.name)?.card;
      const isPlain = !isAsked && !means && !negated && !times?.length && !details && !purposes && sideOf(said.subject);
      return card && isPlain && object && object !== SUBJECT
        ? { ...castingOf(card, object), subject: said.subject, doer: SUBJECT }
        : said;
    }),
  );
}

/** "They attack me" is with some creature, where they are not said to have one. */
export function withAttacker(said: Clause, told: readonly Clause[]): Clause {
  const isBare = said.verb === ATTACK && !said.negated && said.object === SUBJECT && sideOf(said.subject);
  const hasCreature = nounsIn(told).some((noun) => noun.kind === "thing" && isKnownAs(noun, CREATURE));
  return isBare && !hasCreature
    ? { ...said, doer: SUBJECT, object: thing("a", { qualities: [CREATURE], number: "one" }) }
    : said;
}

/** "They Wrath me", "they overload Cyclonic Rift on me": a spell without targets is only said to be at a player's expense. */
export function withoutAim(said: Clause, told: readonly Clause[]): Clause {
  const isThere = (noun: Noun | undefined): boolean =>
    noun !== undefined &&
    told.length > 0 &&
    (isIt(noun) || (noun.kind === "thing" && (!noun.card || isNamedIn(told, noun.card))));
  const [aim, more] = said.details ?? [];
  const card =
    said.verb === CAST &&
    aim?.verb === TARGET &&
    !more &&
    (sideOf(aim.object) || (isThere(aim.object) && isSweeper(spellIn(said.object))))
      ? spellIn(said.object)
      : undefined;
  return card && (said.manner?.using === "overload" || aimsOf(card).length === 0)
    ? { ...said, details: undefined }
    : said;
}

/** "When I sacrifice stuff" is tried with one of what a card of the story waits for, or else with a creature. */
export function withStuff(said: Clause, told: readonly Clause[]): Clause {
  if (isState(said.verb)) return said;
  const [awaited] = nounsIn(told).flatMap((noun) =>
    triggersOf(cardIn(noun)).flatMap(({ event }) => nodesIn(event, isType)),
  );
  const isStuff = (noun: Noun): noun is Thing =>
    noun.kind === "thing" &&
    !noun.card &&
    !noun.whose &&
    noun.qualities.length === 1 &&
    noun.qualities[0]?.kind === "in";
  return withNouns(said, (noun) =>
    isStuff(noun) ? { ...noun, determiner: "a", count: 1, qualities: [awaited ?? CREATURE] } : noun,
  );
}

const isType = (node: object): node is Filter<"type"> => "kind" in node && node.kind === "type";

/** "Does it die to Wrath of God if I don't animate it?": that nothing was done is so of a story in which nothing is told. */
export function withoutUndone(sentence: Sentence): Sentence {
  const { question, statements } = sentence;
  if (!question || !("clause" in question) || statements.some(({ verb }) => !isState(verb))) return sentence;
  const isUndone = (time: Time): boolean =>
    time.kind === "as" && time.clause.negated === true && /^(become|activate)$/.test(time.clause.verb.name);
  const times = question.clause.times?.filter((time) => !isUndone(time));
  return { ...sentence, question: { ...question, clause: { ...question.clause, times } } };
}

/** "Do I get the ETB if they kill Mulldrifter in response?": it is that trigger which is responded to, and asked to resolve. */
export function withAnsweredTrigger(sentences: readonly Sentence[]): readonly Sentence[] {
  let source: Noun | undefined;
  let isFirst = true;
  const last = sentences.at(-1)?.question;
  const spell = last?.kind === "whether" ? [last.clause.subject, last.clause.means].find(spellIn) : undefined;
  const cards = sentences.flatMap(({ statements, question }) =>
    nounsIn([
      ...statements,
      ...(question && "clause" in question ? [question.clause, ...conditionsOf(question.clause)] : []),
    ]),
  );
  const [only, second] = [
    ...new Map(
      cards
        .filter((noun) => triggersOf(cardIn(noun)).some(({ event }) => isOwnArrival(event)))
        .map((noun) => [cardIn(noun)?.name, noun]),
    ).values(),
  ];
  return sentences.map((sentence) =>
    withClauses(sentence, (said, isAsked) => {
      const isOpen = (time: Time): boolean => time.kind === "response" && !time.to;
      const isUntold = isFirst && !isAsked && said.times?.some(isOpen);
      const isResponse = isUntold && only && !second;
      isFirst &&= isState(said.verb);
      if (isUntold && !only && spell)
        return { ...said, times: said.times?.map((time) => (isOpen(time) ? { kind: "response", to: spell } : time)) };
      if (isResponse) source = only;
      const to: Noun = { kind: "ability", of: source, which: { sort: "triggered", word: "enters" } };
      if (isResponse)
        return { ...said, times: said.times?.map((time) => (isOpen(time) ? { kind: "response", to } : time)) };
      return isAsked && source && said.verb.name === "trigger" && said.object?.kind === "ability"
        ? { ...said, verb: RESOLVE, doer: undefined, subject: undefined }
        : said;
    }),
  );
}

/** A player who "hits" another, or a planeswalker, does so with an attacking creature. */
export function withHitter(said: Clause, told: readonly Clause[]): Clause {
  const side = sideOf(said.subject);
  const isHit = said.verb === DAMAGE && said.doer === SUBJECT && /^hits? /.test(said.quote ?? "") && !said.means;
  if (!isHit || !side || said.amount !== undefined || told.some(({ verb }) => verb === ATTACK)) return said;
  const other =
    said.other?.kind === "thing" ? { ...said.other, whose: said.other.whose ?? otherSide(side) } : said.other;
  if (other?.kind === "thing" && !isKnownAs(other, ofType("Planeswalker"))) return said;
  const times = said.times?.filter((time) => time.kind !== "step" || time.step !== "begin-combat");
  const object = thing("a", { qualities: [CREATURE], number: "one" });
  return { ...deed(ATTACK, side, object), other, times };
}

/** "I Reverberate a spell", "I find a land with Rampant Growth": it is one of the sort that the card asks for. */
export function withFittingAim(said: Clause): Clause {
  const source = said.verb === CAST ? said.object : said.means;
  const aim = said.verb === CAST ? [...(said.details ?? []), ...(said.purposes ?? [])][0]?.object : said.object;
  const [use, second] = usesOf(cardIn(source));
  if (!use || second || aim?.kind !== "thing" || aim.card || aim.determiner !== "a") return said;
  const more = fitted(aim.qualities, use.filter).filter(({ kind }) => kind === "type" || kind === "supertype");
  return withNouns(said, (noun) => (noun === aim ? { ...aim, qualities: [...aim.qualities, ...more] } : noun));
}

/** "I have Yahenni and sacrifice something": it is done with the one ability of the story's cards that has that cost. */
export function withOutlet(said: Clause, told: readonly Clause[]): Clause {
  if (said.verb.name !== "sacrifice" || said.means || said.negated || sideOf(said.subject) !== I) return said;
  const isOutlet = (noun: Noun): boolean =>
    noun.kind === "thing" && sideOf(noun.whose) !== OPPONENT && hasCost(noun.card, "sacrifice a");
  const own = told.filter(({ subject }) => sideOf(subject) !== OPPONENT);
  const [means, second] = new Map(
    nounsIn(own)
      .filter(isOutlet)
      .map((noun) => [cardIn(noun)?.name, noun]),
  ).values();
  const isVague =
    !said.object || (said.object.kind === "thing" && !said.object.card && said.object.qualities.length === 0);
  const object = thing("another", { qualities: [CREATURE], number: "one" });
  return means && !second && isVague ? { ...said, verb: SACRIFICE, object, means: definite(means) } : said;
}
