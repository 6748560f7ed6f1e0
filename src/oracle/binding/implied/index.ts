/** Where nothing that was named settles a pronoun, the rules that find something which the text has only implied. */

import type { Pronoun } from "../../said.ts";
import type { Antecedent } from "../antecedents.ts";
import type { Preference } from "../contest.ts";
import {
  DIFFERENT_SETS,
  type Discourse,
  NOTHING,
  type NounPronoun,
  SEVERAL,
  SEVERAL_DONE,
  visibleFrom,
} from "../discourse.ts";
import type { Site } from "../sites.ts";
import {
  howManyWereChosen,
  theAmountBeside,
  theDifference,
  theNumberAskedFor,
  whatItIsAttachedTo,
  whatWasCounted,
} from "./conditions.ts";
import { itsOwnHolder, partiesBeside, theOneDescribed, theOtherParty, thePlayersBeside } from "./descriptions.ts";
import { itsPartInTheEvent, severalInOneRole, theEventsVerb, theGrantedSource, whatItTargets } from "./events.ts";
import {
  allThatWereSo,
  allWhoDidSo,
  eachPlayersPart,
  namedOneByOne,
  theLastSoTreated,
  theOneReached,
  theOneSoCalled,
  thePluralName,
  theTokenItMade,
  thoseSoDescribed,
  whatWasCast,
  whatWasChosenFrom,
  whatWasHandled,
  whoseNameItIs,
} from "./groups.ts";
import { whoHasTheTargets, whoIsAttacked, whosePlaceItIs, whoseTurnItIs, whoWasTargeted } from "./players.ts";
import type { Question } from "./question.ts";

type Rules<Wanted extends Pronoun> = readonly (readonly [
  Preference,
  (question: Question<Wanted>) => Antecedent | undefined,
])[];

/** Tries a rule on the event's other parties, for a pronoun that stands in the event's own words. */
const withinEvent =
  (find: (question: Question) => Antecedent | undefined) =>
  (question: Question): Antecedent | undefined => {
    const beside = partiesBeside(question);
    const found = beside && find({ ...question, visible: beside.parties });
    return found && { ...found, tested: beside.tested };
  };

const UNNAMED: Rules<NounPronoun> = [
  ["the one described", theOneDescribed],
  ["the one described", itsOwnHolder],
  ["the players beside it", thePlayersBeside],
  ["what it targets", withinEvent(whatItTargets)],
  ["the event's other party", withinEvent(theOtherParty)],
  ["the event's verb", theEventsVerb],
  ["several in one role", severalInOneRole],
  ["what it targets", whatItTargets],
  ["what was counted", whatWasCounted],
  ["what it is attached to", whatItIsAttachedTo],
  ["whose place it is", whosePlaceItIs],
  ["who has the targets", whoHasTheTargets],
  ["whose turn it is", whoseTurnItIs],
  ["what was handled", whatWasHandled],
  ["what it was chosen from", whatWasChosenFrom],
  ["whose name it is", whoseNameItIs],
  ["what was handled", whatWasCast],
  ["those so described", thoseSoDescribed],
  ["who was targeted", whoWasTargeted],
  ["named one by one", namedOneByOne],
  ["a plural name", thePluralName],
  ["just made", theTokenItMade],
  ["the players beside it", whoIsAttacked],
  ["the event's subject", theGrantedSource],
];

const UNSETTLED: Rules<NounPronoun> = [
  ["the one described", (question) => question.wanted.otherThan && theOneDescribed(question)],
  ["its part in the event", itsPartInTheEvent],
  ["what it was chosen from", whatWasChosenFrom],
  ["all that were so", allThatWereSo],
  ["the last such instruction", theLastSoTreated],
];

const AMOUNTS: Rules<Pronoun & { wants: "amount" }> = [
  ["the difference", theDifference],
  ["the amount beside it", theAmountBeside],
  ["the number asked for", theNumberAskedFor],
  ["how many were chosen", howManyWereChosen],
];

/** `reason` is why nothing that was named would do. */
export function resolveImplied(site: Site, wanted: Pronoun, reason: string, all: Discourse): Antecedent | undefined {
  const firstOf = <Wanted extends Pronoun>(rules: Rules<Wanted>, asked: Wanted): Antecedent | undefined => {
    const question = { site, wanted: asked, visible: visibleFrom(site, all), all };
    for (const [rule, find] of rules) {
      const chosen = find(question);
      if (!chosen) continue;
      all.contests.push({ rule, chosen, pronoun: site, over: [] });
      return chosen;
    }
    return undefined;
  };
  if (wanted.wants === "amount") return reason === NOTHING ? firstOf(AMOUNTS, wanted) : undefined;
  if (wanted.wants === "outcome")
    return reason === SEVERAL ? firstOf([["all that were so", allWhoDidSo]], wanted) : undefined;
  if (reason === DIFFERENT_SETS) return firstOf([["each player's part", eachPlayersPart]], wanted);
  if (reason === SEVERAL_DONE)
    return firstOf(
      [
        ["the one reached", theOneReached],
        ["called so", theOneSoCalled],
      ],
      wanted,
    );
  return firstOf(reason === NOTHING ? UNNAMED : reason === SEVERAL ? UNSETTLED : [], wanted);
}
