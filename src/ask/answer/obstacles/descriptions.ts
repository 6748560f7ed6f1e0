/** A named card that is not what a spell or ability has a player choose. */

import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { filterFact } from "../../../engine/characteristics/words/facts.ts";
import { type Context, contextOf } from "../../../engine/context.ts";
import { isObject } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { Zone } from "../../../ir/terms.ts";
import { contains } from "../../../oracle/tree.ts";
import { entitiesOf } from "../../meaning.ts";
import { denoted } from "../../play/denote.ts";
import { type Scene, scenesIn } from "../../play/trace.ts";
import { faceOf, targetSlotsIn, zonesIn } from "../../stage/card-facts.ts";
import { placementOf } from "../../stage/draft.ts";
import type { Explanation } from "./attempt.ts";

function selectionsIn(text: unknown): { filter: Filter }[] {
  const found: { filter: Filter }[] = [];
  const isSelection = (node: object): node is { filter: Filter } =>
    "kind" in node && node.kind === "choose" && "filter" in node;
  contains(text, (node) => isSelection(node) && found.push(node) < 0);
  return found;
}

/** What an ability or a spell would have a player choose from that zone, with the context in which that is read. */
function descriptionsIn({ notice, game }: Scene, zone: Zone): { ctx: Context; filter: Filter }[] {
  const stack = notice.kind === "resolving" ? objectOf(game, notice.object).stack : undefined;
  const { frame, ability } = notice.kind === "triggered" ? notice.triggered : (stack ?? {});
  if (!frame) return [];
  const text = ability && "body" in ability ? ability.body : stack?.parts.map(({ instructions }) => instructions);
  const filters = [...targetSlotsIn(text), ...selectionsIn(text)].map(({ filter }) => filter);
  const isThere = (filter: Filter): boolean =>
    zonesIn(filter).includes(zone) ||
    (zone === "library" && zonesIn(filter).length === 0 && zonesIn(text).includes(zone));
  return filters.filter(isThere).map((filter) => ({ ctx: contextOf(game, frame), filter }));
}

/** The card is where the spell or ability looks, and is not what that describes. */
export const notAsDescribed: Explanation = ({ trace, unmet }, { draft, failures }) => {
  if (!unmet || unmet.clause.negated || draft.expected.includes(unmet) || failures.some(({ isCertain }) => !isCertain))
    return [];
  const { object, verb } = unmet.clause;
  const [entity, second] = entitiesOf(object);
  if (
    !object ||
    !entity?.card ||
    second ||
    !/^(move|return|reanimate|find|choose|exile|discard|enter|target)$/.test(verb.name)
  )
    return [];
  const judged = scenesIn(trace, unmet.span).flatMap((scene) => {
    const { game } = scene;
    const ids =
      scene.notice.kind === "resolving" || scene.notice.kind === "triggered"
        ? denoted({ game, names: trace.names, draft: trace.draft }, object).filter(isObject)
        : [];
    return ids
      .filter((id) => objectOf(game, id).zone !== "battlefield")
      .flatMap((id) => descriptionsIn(scene, objectOf(game, id).zone).map((each) => ({ ...each, id })));
  });
  if (judged.some(({ ctx, filter, id }) => fits(ctx, filter, id) || JSON.stringify(filter).includes("recall")))
    return [];
  const [why] = judged.flatMap(({ ctx, filter, id }) => filterFact(ctx, filter, id) ?? []);
  const isOnlyHere = failures.every(
    (each) =>
      each.trace === trace ||
      placementOf(each.trace.draft, entity)?.player === placementOf(trace.draft, entity)?.player,
  );
  if (!why || (!isOnlyHere && /own|control|'s (graveyard|hand|library)/.test(why.text))) return [];
  return [
    {
      text: `${entity.card.name} is not what can be chosen for that, because ${why.text}.`,
      rules: [...why.rules, verb.name === "find" ? "701.23a" : "608.2d"],
    },
  ];
};

/** The same of what is told to have been done, where only the card's printed types or colors are against it. */
export const plainlyNotAsDescribed: Explanation = (failure, attempt, stage) => {
  const [card] = entitiesOf(attempt.clause.object);
  const filters = selectionsIn(faceOf(card ?? {})?.abilities);
  const isPrinted =
    filters.length === 1 &&
    !contains(
      filters[0]?.filter,
      ({ kind }) => !/^(and|or|not|card|in|ownedBy|you|type|subtype|supertype|color)$/.test(`${kind ?? "and"}`),
    );
  const isOnlyUnmet = attempt.failures.every(({ unmet }) => unmet?.clause === failure.unmet?.clause);
  return isPrinted && isOnlyUnmet ? notAsDescribed(failure, attempt, stage) : [];
};
