/** What a player means by a spell's caster, its aim and its success. */

import { WHETHER_IT_WORKS } from "../../../grammar/possibilities.ts";
import type { Clause, Noun, Sentence } from "../../../meaning.ts";
import { SUBJECT } from "../../../meaning.ts";
import { abilitiesIn, aimsOf, hasKind } from "../../../pairs/traits.ts";
import { fitted, isSweeper, usesOf } from "../../../pairs/uses.ts";
import { isState } from "../../../verb.ts";
import { CAST } from "../../../verbs/casting.ts";
import { TARGET } from "../../../verbs/core.ts";
import { CONTROL } from "../../../verbs/states.ts";
import {
  cardIn,
  definite,
  I,
  isIt,
  isNamedIn,
  nounsIn,
  OPPONENT,
  otherSide,
  sideOf,
  spellIn,
  withNouns,
} from "../nouns-in.ts";

/** "My creature gets Pathed": it is the other player who does that. */
export function withCaster(said: Clause, told: readonly Clause[] = []): Clause {
  const { subject = told.at(-1)?.subject, doer, object, details: [aim] = [] } = said;
  if (said.verb !== CAST || !subject || aim?.object !== SUBJECT || doer === SUBJECT || object === SUBJECT) return said;
  const holder = sideOf(subject.kind === "thing" ? subject.whose : subject);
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

/** "I Reverberate a spell", "I find a land with Rampant Growth": it is one of the sort that the card asks for. */
export function withFittingAim(said: Clause): Clause {
  const source = said.verb === CAST ? said.object : said.means;
  const aim = said.verb === CAST ? [...(said.details ?? []), ...(said.purposes ?? [])][0]?.object : said.object;
  const [use, second] = usesOf(cardIn(source));
  if (!use || second || aim?.kind !== "thing" || aim.card || aim.determiner !== "a") return said;
  const more = fitted(aim.qualities, use.filter).filter(({ kind }) => kind === "type" || kind === "supertype");
  return withNouns(said, (noun) => (noun === aim ? { ...aim, qualities: [...aim.qualities, ...more] } : noun));
}

/** That a spell can be cast at something does not show that it "works" on it, so the answer tells what comes of it. */
export function withSuccessAsked(sentences: readonly Sentence[]): readonly Sentence[] {
  const last = sentences.flatMap(({ statements }) => statements).at(-1);
  const mayFail = hasKind(abilitiesIn(spellIn(last?.object)), "destroy", "dealDamage", "counter", "boost");
  return sentences.map((each) =>
    mayFail && each.question === WHETHER_IT_WORKS ? { ...each, question: { kind: "outcome", times: [] } } : each,
  );
}

/** "Cyclonic Rift overloaded", "Kindred Dominance naming Zombies": what is said of a spell in passing goes with its casting. */
export function withMannerTold(said: Clause): Clause {
  const { verb, object, manner, details = [] } = said;
  const [how, more] = verb === CAST && object?.kind === "thing" ? object.relatives : [];
  if (!how || more || object?.kind !== "thing") return said;
  const plain = { ...said, object: { ...object, relatives: [] } };
  if (how.verb === CAST) return how.manner && !manner && !how.doer ? { ...plain, manner: how.manner } : said;
  return spellIn(object) && how.verb.name === "choose"
    ? { ...plain, details: [...details, { verb: how.verb, word: how.word, doer: SUBJECT }] }
    : said;
}

/** "I get Wheeled and discard 5": the second clause goes on with the subject that the first was written with. */
export function withSubjectKept(sentence: Sentence): Sentence {
  const statements = sentence.statements.map((said, at, all) => {
    const last = all[at - 1];
    const isPassive = last?.verb === CAST && last.details?.[0]?.object === SUBJECT;
    return isPassive && last.subject && !said.subject ? { ...said, subject: definite(last.subject) } : said;
  });
  return { ...sentence, statements };
}
