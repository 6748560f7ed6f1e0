/** Why a spell that can be cast can't be paid for in the way that is asked about. */

import { contains } from "../../../oracle/tree.ts";
import { entitiesOf } from "../../meaning.ts";
import type { Trace } from "../../play/trace.ts";
import { faceOf, printedNodes } from "../../stage/card-facts.ts";
import { placementOf } from "../../stage/draft.ts";
import type { Stage } from "../../stage/stage.ts";
import type { Attempt, Explanation } from "./attempt.ts";

/** How it is cast if nothing is said of the payment. */
function castPlainly(stage: Stage, { draft, clause }: Attempt): Trace | undefined {
  const known = stage.failures.length;
  const [done] = stage.attempting.tell(draft, { ...clause, details: undefined });
  stage.failures.splice(known);
  return done && stage.trace(done);
}

/** 702.51a: more creatures are to convoke it than its cost has room for, given their colors. */
export const tooManyHelpers: Explanation = ({ refusal, trace }, attempt, stage) => {
  const { verb, object, details = [] } = attempt.clause;
  const [face] = entitiesOf(object).map(faceOf);
  const helpers = details.flatMap((each) => (each.verb.name === "help to pay" ? entitiesOf(each.object) : []));
  const hasConvoke = face?.abilities.some((each) => each.kind === "keyword" && each.keyword === "convoke");
  const isColorShared = helpers.some(
    (each) => faceOf(each)?.colors.some((color) => face?.colors.includes(color)) !== false,
  );
  const isReady = helpers.every((each) => placementOf(trace.draft, each)?.entry.tapped === undefined);
  if (verb.name !== "cast" || !refusal?.rules.includes("118.3") || !hasConvoke || helpers.length === 0) return [];
  if (isColorShared || !isReady || !castPlainly(stage, attempt)) return [];
  const text = `A creature that convokes pays for {1}, or for one mana of its own color, so those can't pay for the colored part of ${face?.name}'s cost.`;
  return [{ text, rules: ["702.51a"] }];
};

/** 118.9a: the deeds are the card's own alternative cost, and it can be cast from there only for another one. */
export const twoAlternativeCosts: Explanation = ({ unmet }, attempt, stage) => {
  const { verb, object, details = [] } = attempt.clause;
  const [entity] = entitiesOf(object);
  const deeds = details.filter((each) => each.verb.name !== "target" && !each.negated);
  const own = printedNodes(entity?.card, "ownWay").filter((way) => !contains(way, ({ word }) => word === "flashback"));
  const isPartOfOwn = (name: string): boolean =>
    contains(own, ({ kind, to }) => `${kind}`.toLowerCase() === name.replace(" ", "") || to === name);
  if (verb.name !== "cast" || !unmet || deeds.length === 0 || !deeds.every((each) => isPartOfOwn(each.verb.name)))
    return [];
  if (attempt.failures.some(({ isCertain }) => !isCertain)) return [];
  const cast = castPlainly(stage, attempt)?.final.state.objects.findLast(
    (each) => each.cast && each.base.name === entity?.card?.name,
  )?.cast;
  if (cast?.manner?.word !== "flashback") return [];
  return [
    {
      text: "Its flashback cost is an alternative cost, and only one alternative cost can be applied to a spell.",
      rules: ["118.9a", "702.34a"],
    },
  ];
};
