/** What "he", "she" and "it" stand for in a chat, where the binder's rules for a judge's wording would not find it. */

import { ofType } from "../../../oracle/nouns/vocabulary.ts";
import { contains } from "../../../oracle/tree.ts";
import { thing } from "../../grammar/nouns.ts";
import { type Clause, type Noun, ROLES, type Sentence } from "../../meaning.ts";
import { abilitiesIn } from "../../pairs/traits.ts";
import { choicesIn, faceOf } from "../../stage/card-facts.ts";
import { isStandIn } from "../../stage/stand-ins.ts";
import { isKnownAs } from "../../story/discourse.ts";
import { isState } from "../../verb.ts";
import { CAST } from "../../verbs/casting.ts";
import { ATTACK } from "../../verbs/combat.ts";
import { LIFE } from "../../verbs/life-totals.ts";
import { IS_IN } from "../../verbs/states.ts";
import { ENTER } from "../../verbs/zones.ts";
import { onTheBattlefield, TOPIC } from "../having.ts";
import {
  cardIn,
  conditionsOf,
  deed,
  I,
  IT,
  inRole,
  isIt,
  nounsIn,
  OPPONENT,
  SOMEBODY,
  sideOf,
  spellIn,
  withClauses,
  withNouns,
} from "./nouns-in.ts";

const isPersonal = (noun: Noun): boolean => noun.kind === "pronoun" && noun.isSingular === true;
/** Only a permanent does these, or has them done to it. */
const OF_PERMANENTS =
  /^(trigger|enter|leave|return|move|untap|tap|be|be in|be attached|have ability|have counters|destroy|exile|sacrifice|activate|cast|counter|flicker|bounce|reanimate|mill|stop|hit|reach)$/;

const clausesOf = ({ statements, question }: Sentence): Clause[] => {
  const asked = question && "clause" in question ? [question.clause] : [];
  const times = question && "times" in question ? conditionsOf(question) : [];
  return [...statements, ...asked, ...times].flatMap((said) => [said, ...conditionsOf(said)]);
};

/** A named creature or planeswalker is "he" or "she", unless that can be the other player. */
export function withCharacters(sentences: readonly Sentence[]): readonly Sentence[] {
  const all = sentences.flatMap(clausesOf);
  const nouns = nounsIn(all);
  const isCharacter = (noun: Noun): boolean =>
    noun.kind === "thing" && (["Creature", "Planeswalker"] as const).some((type) => isKnownAs(noun, ofType(type)));
  if (!nouns.some(isCharacter)) return sentences;
  // Among several creatures, it is the legend that is a person.
  const [legend, another] = new Map(
    nouns
      .filter((noun) => isCharacter(noun) && faceOf({ card: cardIn(noun) })?.supertypes.includes("Legendary"))
      .map((noun) => [cardIn(noun)?.printed, noun]),
  ).values();
  const character =
    legend && !another && nouns.some((noun) => isCharacter(noun) && cardIn(noun)?.printed !== cardIn(legend)?.printed)
      ? thing("the", { card: cardIn(legend), qualities: [], number: "one" })
      : IT;
  const hasOpponent = contains(all, ({ kind }) => kind === "opponent");
  const meant =
    (said: Clause, actor: Noun | undefined) =>
    (noun: Noun): Noun => {
      if (!isPersonal(noun)) return noun;
      const role = ROLES.find((each) => inRole(said, each) === noun);
      if (
        role === "other" &&
        said.verb === ATTACK &&
        hasOpponent &&
        sideOf(actor) === I &&
        !nouns.some((each) => isKnownAs({ card: cardIn(each), qualities: [] }, ofType("Planeswalker")))
      )
        return OPPONENT;
      const isPlayer = all.some(
        (each) => each.verb.name === "block" && (each.means ?? each.doer) && each.subject && isPersonal(each.subject),
      );
      if (role === "other" && said.verb.name === "deal damage" && isPlayer) return OPPONENT;
      const isPlayers =
        role === "doer" &&
        (OF_PERMANENTS.test(said.verb.name) || said.verb.roles.doer?.wants === "player" || said.object !== undefined);
      const isMortal = said.verb.name === "die" && !all.some(({ verb }) => verb === LIFE || verb === ATTACK);
      const isPermanents = role === "object" && (isMortal || OF_PERMANENTS.test(said.verb.name));
      const isVictim = noun !== said.subject && sideOf(actor) === OPPONENT && !isPersonal(actor ?? IT);
      return isPermanents ||
        isVictim ||
        (!hasOpponent && !isPlayers && said.verb !== LIFE && !all.some(({ verb }) => verb === LIFE))
        ? character
        : noun;
    };
  let actor: Noun | undefined;
  const described = (sentence: Sentence): Sentence => {
    const { question } = sentence;
    const isOfIt =
      (question?.kind === "aspects" && !question.aspects.some(({ isOfPlayers }) => isOfPlayers)) ||
      (question?.kind === "outcome" && !hasOpponent);
    return isOfIt && question.of && isPersonal(question.of)
      ? { ...sentence, question: { ...question, of: character } }
      : sentence;
  };
  return sentences.map(described).map((each) =>
    withClauses(each, (said) => {
      actor = said.subject ?? actor;
      return withNouns(said, meant(said, actor));
    }),
  );
}

/** Whether the card is somewhere else than on the battlefield as that is done, or is put where it is needed by that. */
function bringsItsObject(said: Clause, isIts: (noun: Noun) => boolean): boolean {
  const object = inRole(said, "object");
  const isMoved =
    said.verb === CAST ||
    said.verb === ENTER ||
    said.verb === IS_IN ||
    /^(cost|counter|discard|mill)$/.test(said.verb.name);
  return object !== undefined && isIts(object) && isMoved;
}

/** "Gravecrawler, can I cast it?" is asked of the card, and "Teysa, my creature dies" with it on the battlefield. */
export function withTopic(sentences: readonly Sentence[]): readonly Sentence[] {
  const [opening, ...later] = sentences;
  const [topic, ...rest] = opening?.statements ?? [];
  const { object: card } = topic?.verb === TOPIC ? topic : {};
  if (!opening || !card) return sentences;
  const others = [{ ...opening, statements: rest }, ...later];
  const all = others.flatMap(clausesOf);
  const nouns = nounsIn(all);
  const isSame = (noun: Noun): boolean => cardIn(noun)?.printed === cardIn(card)?.printed;
  const pronoun = nouns.find((noun) => isIt(noun) || (noun.kind === "thing" && !isStandIn(noun.card)));
  const isIts = (noun: Noun): boolean => isSame(noun) || (noun === pronoun && isIt(noun));
  const use = all.find((said) => nounsIn([said]).some(isIts));
  const isAskedOfIt = use !== undefined && use === all[0] && rest.length === 0 && conditionsOf(use).length === 0;
  if (use && (isAskedOfIt || bringsItsObject(use, isIts)))
    return others.map((each) =>
      withClauses(each, (said) => withNouns(said, (noun) => (isIts(noun) && isIt(noun) ? card : noun))),
    );
  // "Flare of Denial, can I sacrifice a token?" is asked of its cost.
  const [only, more] = others;
  const asked = only?.question?.kind === "can" && !more && rest.length === 0 ? only.question.clause : undefined;
  if (asked && !asked.means && choicesIn(abilitiesIn(cardIn(card))).some(({ verb }) => verb === asked.verb.name))
    return [{ statements: [], question: { kind: "can", clause: { ...asked, means: card } } }];
  if (!spellIn(card)) return [{ ...opening, statements: [onTheBattlefield(card), ...rest] }, ...later];
  const setting = rest.findIndex(({ verb }) => !isState(verb));
  const statements = rest.toSpliced(setting < 0 ? rest.length : setting, 0, deed(CAST, SOMEBODY, card));
  return [{ ...opening, statements }, ...later];
}

/** "The tutor" is the Demonic Tutor that was named. */
export function withSortsNamed(sentences: readonly Sentence[]): readonly Sentence[] {
  const named = nounsIn(sentences.flatMap(clausesOf)).filter((noun) => cardIn(noun) && !isStandIn(cardIn(noun)));
  const meant = (noun: Noun): Noun => {
    if (noun.kind !== "thing" || !isStandIn(noun.card) || noun.determiner !== "the") return noun;
    const word = noun.card?.name.split(" ").at(-1) ?? "";
    const isAlike = (each: Noun): boolean =>
      spellIn(noun)
        ? spellIn(each) !== undefined
        : `${faceOf({ card: cardIn(each) })?.types}` === `${faceOf(noun)?.types}`;
    const [only, second] = noun.whose ? [] : named.filter(isAlike);
    const same = named.find((each) => cardIn(each)?.name.endsWith(` ${word}`)) ?? (second ? undefined : only);
    return same ? { ...noun, card: cardIn(same) } : noun;
  };
  return sentences.map((each) => withClauses(each, (said) => withNouns(said, meant)));
}
