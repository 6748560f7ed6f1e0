/** What one permanent does to the way in which another enters. */

import { SUBTYPES } from "../../../ir/subtypes.ts";
import type { Noun, Sentence } from "../../meaning.ts";
import { isOfArrival } from "../../pairs/deeds.ts";
import { hasKind } from "../../pairs/traits.ts";
import { faceOf } from "../../stage/card-facts.ts";
import { CAST } from "../../verbs/casting.ts";
import { PUT_COUNTERS } from "../../verbs/life.ts";
import { CONTROL } from "../../verbs/states.ts";
import { CREATE } from "../../verbs/tokens.ts";
import { ENTER } from "../../verbs/zones.ts";
import { withSamples } from "./meant/kinds.ts";
import { deed, definite, I, inRole, otherSide, sideOf, withNouns } from "./nouns-in.ts";

/**
 * "Does Root Maze make my Sol Ring enter tapped?", "does Doubling Season make Jace enter with 6?". With those two alone
 * in the story, and a newcomer that does not enter so by itself, whatever comes of it is the first card's doing.
 */
export function withArrivalTold(sentence: Sentence): Sentence {
  const { question, statements } = sentence;
  if (question?.kind !== "whether" || statements.length > 0) return sentence;
  const { verb, qualities = [], amount, times, negated } = question.clause;
  const asked = withSamples(question.clause);
  const [kind, cause] = [inRole(asked, "object"), inRole(asked, "means")];
  const newcomer: Noun | undefined =
    kind?.kind === "thing" && !kind.card ? { ...kind, determiner: "a", count: 1 } : kind;
  if (newcomer?.kind !== "thing" || cause?.kind !== "thing" || times?.length || negated) return sentence;
  const [own, causes] = [faceOf(newcomer), faceOf(cause)?.abilities ?? []];
  const standsBy = causes.some((each) => each.kind === "static" && !isOfArrival(each));
  const isUntapped =
    verb === ENTER && qualities.length === 1 && qualities[0]?.kind === "not" && qualities[0].of.kind === "tapped";
  // It is the cause's doing only if the newcomer would always enter the other way.
  const entersTapped =
    own?.abilities.some(
      (each) => each.kind === "static" && isOfArrival(each) && !each.condition && !hasKind(each, "may", "if", "while"),
    ) ?? false;
  if (!standsBy || (isUntapped ? !entersTapped : own?.abilities.some(({ kind }) => kind === "static"))) return sentence;
  const isTapped = verb === ENTER && qualities.length === 1 && qualities[0]?.kind === "tapped";
  const loyalty = Number(newcomer.card?.printed.loyalty);
  const isMoreLoyalty = verb === PUT_COUNTERS && typeof amount === "number" && amount > loyalty;
  if (!isTapped && !isUntapped && !isMoreLoyalty) return sentence;
  const causesSide = sideOf(cause.whose);
  const across = (side: Noun): Noun => (isTapped ? otherSide(side) : side);
  const side = sideOf(newcomer.whose) ?? (causesSide ? across(causesSide) : I);
  const isMade = newcomer.qualities.some(
    (each) =>
      each.kind === "token" ||
      (each.kind === "subtype" &&
        SUBTYPES.get(each.subtype)?.join() === "Artifact" &&
        !/^(Equipment|Vehicle)$/.test(each.subtype)),
  );
  const subject = asked.subject === cause ? undefined : asked.subject;
  const clause = withNouns({ ...asked, subject, means: undefined }, (noun) =>
    definite(noun === kind ? newcomer : noun),
  );
  return {
    ...sentence,
    statements: [deed(CONTROL, causesSide ?? across(side), cause), deed(isMade ? CREATE : CAST, side, newcomer)],
    question: { ...question, clause },
  };
}
