/** Whose a card is, where a player leaves that unsaid: harm is done to the other side. */

import { contains } from "../../../oracle/tree.ts";
import { type Clause, type Sentence, SUBJECT } from "../../meaning.ts";
import { abilitiesIn, isHarmful } from "../../pairs/traits.ts";
import { targetSlotsIn, zonesIn } from "../../stage/card-facts.ts";
import { CAST, USE } from "../../verbs/casting.ts";
import { IS } from "../../verbs/core.ts";
import { CONTROL } from "../../verbs/states.ts";
import { deed, isNamedIn } from "./implied.ts";
import { cardIn, I, inRole, otherSide, sideOf, spellIn, withNouns } from "./nouns-in.ts";

/** "Can I Bolt a Slippery Bogle?" and "can Murder kill it?" are not asked of the caster's own. */
export function withOthersTarget(said: Clause, told: readonly Clause[]): Clause {
  const isCast = said.verb === CAST || said.verb === USE;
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

/** "Goldspan Dragon is targeted by their spell": it is the other player's. */
export function withOwnVictim(said: Clause, told: readonly Clause[]): Clause {
  const { subject, object, means } = said;
  const side = means?.kind === "thing" && spellIn(means) && sideOf(means.whose);
  return side &&
    object === SUBJECT &&
    subject?.kind === "thing" &&
    subject.card &&
    !subject.whose &&
    !isNamedIn(told, subject.card)
    ? { ...said, subject: { ...subject, determiner: "the", whose: otherSide(side) } }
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
