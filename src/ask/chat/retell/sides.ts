/** Whose a card is, where a player leaves that unsaid: harm is done to the other side. */

import { ofType } from "../../../oracle/nouns/vocabulary.ts";
import { contains } from "../../../oracle/tree.ts";
import { type Clause, type Sentence, SUBJECT } from "../../meaning.ts";
import { abilitiesIn, isHarmful } from "../../pairs/traits.ts";
import { targetSlotsIn, zonesIn } from "../../stage/card-facts.ts";
import { isKnownAs } from "../../story/discourse.ts";
import { ACTIVATE, CAST, USE } from "../../verbs/casting.ts";
import { BLOCK } from "../../verbs/combat.ts";
import { IS } from "../../verbs/core.ts";
import { COST } from "../../verbs/paying.ts";
import { CONTROL } from "../../verbs/states.ts";
import {
  cardIn,
  deed,
  I,
  inRole,
  isNamedIn,
  OPPONENT,
  otherSide,
  SOMEBODY,
  sideOf,
  spellIn,
  withClauses,
  withNouns,
} from "./nouns-in.ts";

/** "Can I Bolt a Slippery Bogle?" and "can Murder kill it?" are not asked of the caster's own. */
export function withOthersTarget(said: Clause, told: readonly Clause[]): Clause {
  const isCast = said.verb === CAST || said.verb === USE || said.verb.name === COST.name;
  const aim = [...(said.details ?? []), ...(said.purposes ?? [])][0];
  const source = isCast ? said.object : (inRole(said, "means") ?? inRole(said, "doer"));
  const target = isCast
    ? aim?.object
    : said.verb.roles.object?.zones?.[0] === "battlefield"
      ? inRole(said, "object")
      : undefined;
  if (
    said.verb.name === "sacrifice" ||
    (isCast && /^(sacrifice|discard|exile|tap)$/.test(aim?.verb.name ?? "") && said.details?.[0] === aim) ||
    !isHarmful(abilitiesIn(cardIn(source))) ||
    source?.kind !== "thing" ||
    target?.kind !== "thing"
  )
    return said;
  const isUnsaid = source.card && !isNamedIn(told, source.card);
  const side = sideOf(said.subject) ?? sideOf(source.whose) ?? (isUnsaid ? I : undefined);
  const isNew = target.card ? !isNamedIn(told, target.card) : target.determiner === "a" && isCast;
  const isStolen = target.relatives.some(({ verb }) => verb.name === "be stolen");
  if (
    !side ||
    target.whose ||
    isStolen ||
    !isNew ||
    zonesIn(targetSlotsIn(abilitiesIn(source.card))).includes("graveyard")
  )
    return said;
  return withNouns(said, (noun) => (noun === target ? { ...target, determiner: "the", whose: otherSide(side) } : noun));
}

/** "Goldspan Dragon is targeted by their Murder": it is the other player's, unless the spell is a helpful one. */
export function withOwnVictim(said: Clause, told: readonly Clause[]): Clause {
  const { subject, object, means } = said;
  const side = means?.kind === "thing" && spellIn(means) && sideOf(means.whose);
  return side &&
    object === SUBJECT &&
    subject?.kind === "thing" &&
    subject.card &&
    !subject.whose &&
    !isNamedIn(told, subject.card)
    ? {
        ...said,
        subject: {
          ...subject,
          determiner: "the",
          whose: isHarmful(abilitiesIn(spellIn(means))) && !means.isOwn ? otherSide(side) : side,
        },
      }
    : said;
}

/** "Does Dauthi Voidwalker stop my creature from …?": the permanent that is in the way is the other player's. */
export function withOpponentsObstacle(sentence: Sentence): Sentence {
  const { question, statements } = sentence;
  if (question?.kind !== "whether" || !question.clause.negated) return sentence;
  const { subject, times: [time] = [] } = question.clause;
  const obstacle = time?.kind === "as" && time.clause.verb === IS ? time.clause.object : undefined;
  const side = sideOf(subject?.kind === "thing" ? subject.whose : subject);
  if (!side || obstacle?.kind !== "thing" || !obstacle.card || spellIn(obstacle) || statements.length > 0)
    return sentence;
  return { ...sentence, statements: [deed(CONTROL, sideOf(obstacle.whose) ?? otherSide(side), obstacle)] };
}

/** "Does Collector Ouphe stop my own Sol Ring?" is asked of the asker's Ouphe. */
export function withOwnSide(said: Clause): Clause {
  const { subject } = said;
  const isOwn = subject?.kind === "thing" && !subject.whose && contains(said, (node) => node.isOwn === true);
  return isOwn ? { ...said, subject: { ...subject, whose: I } } : said;
}

/** "Serra Angel attacks me": it is the other player's. */
export function withOthersAttacker(said: Clause, told: readonly Clause[]): Clause {
  const { verb, subject, other } = said;
  const side = verb.name === "attack" && sideOf(other);
  return side && subject?.kind === "thing" && !subject.whose && !(subject.card && isNamedIn(told, subject.card))
    ? { ...said, subject: { ...subject, whose: otherSide(side) } }
    : said;
}

/** "Can it be evoked on their turn?" is asked for the asker, and not for the player whose turn it is. */
export function withAskerActing(said: Clause): Clause {
  const { verb, subject, object, doer } = said;
  const isOpen =
    (verb === CAST || verb === ACTIVATE) && !doer && object === SUBJECT && subject?.kind === "thing" && !subject.whose;
  return isOpen ? { ...said, doer: I } : said;
}

/** "Cyclonic Rift overloaded, does my creature stay?": a harmful spell that nobody is said to cast is aimed at whoever is asked about. */
export function withCastersSettled(sentences: readonly Sentence[]): readonly Sentence[] {
  const question = sentences.at(-1)?.question;
  const asked =
    question && "clause" in question
      ? inRole(question.clause, "object")
      : question?.kind === "outcome"
        ? question.of
        : undefined;
  const isAskersFate = asked?.kind === "thing" && sideOf(asked.whose) === I && !asked.isOwn && !spellIn(asked);
  const settled = (said: Clause): Clause =>
    said.subject === SOMEBODY
      ? { ...said, subject: isAskersFate && isHarmful(abilitiesIn(spellIn(said.object))) ? OPPONENT : I }
      : said;
  return sentences.map((each) => withClauses(each, settled));
}

/** "I tap four lands", "Vampire Nighthawk blocks a 7/7": those are the asker's, unless a card is used on them. */
export function withOwnMeant(said: Clause, told: readonly Clause[]): Clause {
  const own = said.verb === BLOCK ? said.subject : said.verb.name === "tap" && !said.means ? said.object : undefined;
  const isOpen =
    own?.kind === "thing" &&
    !own.whose &&
    (said.verb === BLOCK
      ? said.object === SUBJECT && own.card && told.length === 0 && !(said.other?.kind === "thing" && said.other.whose)
      : !own.card && own.determiner === "a" && isKnownAs(own, ofType("Land")));
  return isOpen
    ? withNouns(said, (noun) => (noun === own ? { ...own, whose: sideOf(said.subject) ?? I } : noun))
    : said;
}
