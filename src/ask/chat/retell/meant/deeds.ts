/** What a player means by a deed that a judge would put more exactly. */

import { couldBringAbout } from "../../../answer/producers.ts";
import { thing } from "../../../grammar/nouns.ts";
import type { Clause, Noun, Sentence, Time } from "../../../meaning.ts";
import { SUBJECT } from "../../../meaning.ts";
import { abilitiesIn, hasKind } from "../../../pairs/traits.ts";
import { hasCost } from "../../../stage/card-facts.ts";
import { isState } from "../../../verb.ts";
import { CAST } from "../../../verbs/casting.ts";
import { SACRIFICE } from "../../../verbs/dying.ts";
import { GAIN_LIFE } from "../../../verbs/life.ts";
import { CONTROL, IS_IN, isUnnamedCards } from "../../../verbs/states.ts";
import { CREATE } from "../../../verbs/tokens.ts";
import { ENTER } from "../../../verbs/zones.ts";
import { CREATURE } from "../../nouns.ts";
import { newcomersSide } from "../implied/presence.ts";
import { cardIn, deed, definite, I, isIt, nounsIn, OPPONENT, sideOf, spellIn } from "../nouns-in.ts";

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

/** "Does it die to Wrath of God if I don't animate it?": that nothing was done is so of a story in which nothing is told. */
export function withoutUndone(sentence: Sentence): Sentence {
  const { question, statements } = sentence;
  if (!question || !("clause" in question) || statements.some(({ verb }) => !isState(verb))) return sentence;
  const isUndone = (time: Time): boolean =>
    time.kind === "as" && time.clause.negated === true && /^(become|activate)$/.test(time.clause.verb.name);
  const times = question.clause.times?.filter((time) => !isUndone(time));
  return { ...sentence, question: { ...question, clause: { ...question.clause, times } } };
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
