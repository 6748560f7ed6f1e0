/** Whose a named permanent is, where a player asks about it and does not say. */

import { contains } from "../../../oracle/tree.ts";
import { guessedHolder } from "../../answer/unknowns.ts";
import { actorOf, type Clause, entitiesOf, type Noun, type Sentence, SUBJECT, type Thing } from "../../meaning.ts";
import { isOfArrival } from "../../pairs/deeds.ts";
import { abilitiesIn, hasKind, isAgainstOpponents, isHarmful, isOwnArrival, triggersOf } from "../../pairs/traits.ts";
import { faceOf } from "../../stage/card-facts.ts";
import { assuming, type Draft } from "../../stage/draft.ts";
import { isState, type StateVerb } from "../../verb.ts";
import { DAMAGE, LOSE_LIFE } from "../../verbs/life.ts";
import { CONTROL, IS_IN } from "../../verbs/states.ts";
import { isTrial } from "../two-cards/trials.ts";
import {
  cardIn,
  conditionsOf,
  deed,
  definite,
  I,
  inRole,
  isIt,
  isNamedIn,
  nounsIn,
  OPPONENT,
  sideOf,
  spellIn,
  withClauses,
  withNouns,
} from "./nouns-in.ts";

/** It is the asker's, and the question is asked again with it on the other side. */
const MAY_CONTROL: StateVerb = {
  ...CONTROL,
  *ways(stage, draft, clause): Generator<Draft> {
    const [{ card } = {}] = entitiesOf(clause.object);
    const guessed = assuming(draft, guessedHolder(`${card?.name}`, `${actorOf(clause)}`));
    yield* stage.tell(guessed, { verb: IS_IN, object: clause.object, word: "battlefield" });
  },
};

/** The side that acts in the story, or else whose cards are asked about. */
function sideAtIssue(clauses: readonly Clause[]): Noun | undefined {
  const actors = clauses.flatMap((said) => (isState(said.verb) ? [] : (sideOf(said.subject) ?? [])));
  const holders = nounsIn(clauses).flatMap((noun) => sideOf(noun.kind === "thing" ? noun.whose : noun) ?? []);
  return actors[0] ?? holders[0];
}

/** Each of its static abilities is against opponents. */
function holdsBack({ card }: Thing): boolean {
  const statics = abilitiesIn(card).filter(
    (each) => each.kind === "static" && faceOf({ card })?.abilities.includes(each) && !isOfArrival(each),
  );
  return statics.length > 0 && statics.every((each) => isAgainstOpponents([each]));
}

const addsToOwnDamage = ({ card }: Thing): boolean =>
  contains(abilitiesIn(card), ({ kind, source }) => kind === "damage" && hasKind(source, "you"));

/** The permanents whose abilities are asked about. */
export function sourcesIn(asked: Clause): (Noun | undefined)[] {
  const roles = [inRole(asked, asked.verb.name === "trigger" ? "object" : "doer"), inRole(asked, "means")];
  const isOfItself =
    asked.object === SUBJECT &&
    /^(return|put counters|move|untap|explore|connive)$/.test(asked.verb.name) &&
    !asked.means &&
    !asked.doer;
  return [...roles, ...(isOfItself ? [asked.subject] : [])].map((each) => (each?.kind === "ability" ? each.of : each));
}

/** The permanent whose fate is asked about, where the story does not tell of it at all. */
function patientIn(asked: Clause, told: readonly Clause[]): Noun | undefined {
  const isOfFate = asked.object === SUBJECT && /^(die|destroy|exile|leave)$/.test(asked.verb.name);
  const events = told.filter(({ verb }) => !isState(verb));
  return isOfFate && events.length > 0 && !nounsIn(events).some(isIt) ? asked.subject : undefined;
}

/**
 * A player asks about their own card. One that holds back opponents is the other player's where the asker acts, and one
 * that only watches opponents may then be either's.
 */
export function withOwners(sentences: readonly Sentence[]): readonly Sentence[] {
  const question = sentences.at(-1)?.question;
  const asked = question && "clause" in question ? question.clause : undefined;
  const told = [...sentences.flatMap(({ statements }) => statements), ...conditionsOf(asked ?? {})];
  const lying = told.filter(({ verb, word, doer }) => verb === IS_IN && word === "battlefield" && !doer);
  const others = told.filter((each) => !lying.includes(each));
  // "Can its ability be used on my opponent's turn?" is not asked for that opponent.
  const isInTheirTurn = asked?.times?.some((time) => "whose" in time && sideOf(time.whose) === OPPONENT);
  const sources =
    !asked || isTrial(asked)
      ? []
      : question?.kind === "whether"
        ? sourcesIn(asked)
        : isInTheirTurn && asked.subject?.kind === "ability"
          ? [asked.subject.of]
          : [];

  const there = nounsIn(lying);
  const patient = asked && question?.kind === "whether" && !isTrial(asked) ? patientIn(asked, told) : undefined;
  const unowned = [
    ...there,
    ...[...sources, patient].filter((each) => !there.some((one) => cardIn(one) === cardIn(each))),
  ].filter(
    (noun): noun is Thing =>
      noun?.kind === "thing" &&
      !noun.whose &&
      noun.card !== undefined &&
      !spellIn(noun) &&
      (there.includes(noun) || !isNamedIn(told, noun.card)),
  );
  const story = [...others, ...(asked ? [asked] : [])];
  const isOwn = contains(story, (node) => node.isOwn === true);
  const isActed = others.some(({ verb }) => !isState(verb));
  const isWatching = (noun: Thing): boolean =>
    !isOwn && !addsToOwnDamage(noun) && sideAtIssue(story) === I && isAgainstOpponents(abilitiesIn(noun.card));
  const isLoss = asked !== undefined && (asked.verb.name === LOSE_LIFE.name || asked.verb === DAMAGE);
  const isOthers = (noun: Thing): boolean =>
    isWatching(noun) &&
    (holdsBack(noun) || (isLoss && sideOf(inRole(asked, asked.verb === DAMAGE ? "other" : "doer")) === I));
  const mindsBoth = (noun: Thing): boolean =>
    triggersOf(noun.card).some(({ event }) => !hasKind(event, "opponent", "stepBegins") && !isOwnArrival(event));
  const isAttacked = (noun: Thing): boolean =>
    noun === patient &&
    others.some(
      ({ verb, subject, object }) =>
        verb.name === "cast" && sideOf(subject) === I && isHarmful(abilitiesIn(spellIn(object))),
    );
  const guessed = unowned.filter(
    (noun) => isAttacked(noun) || (isWatching(noun) && !isOthers(noun) && isActed && !mindsBoth(noun)),
  );
  const owned = (noun: Noun): Noun => {
    if (noun.kind === "ability" && noun.of && question?.kind === "can") return { ...noun, of: owned(noun.of) };
    if (noun.kind !== "thing" || !unowned.includes(noun)) return noun;
    return guessed.includes(noun)
      ? definite(noun)
      : { ...noun, determiner: "the", whose: isOthers(noun) ? OPPONENT : I };
  };
  return sentences.map((sentence, at) => {
    const whole = withClauses(sentence, (said) => withNouns(said, owned));
    const setting = at === 0 ? guessed.map((noun) => deed(MAY_CONTROL, I, noun)) : [];
    return { ...whole, statements: [...setting, ...whole.statements] };
  });
}
