/** Finds arriving objects that no continuous effect changes or counts. For those, the layers need not be applied again. */

import type { Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Frame } from "../../context.ts";
import type { Game } from "../../game.ts";
import type { ObjectId } from "../../state/ids.ts";
import type { GameObject } from "../../state/object.ts";
import { NO_COUNTERS } from "../../state/object.ts";
import { objectOf } from "../../state/read.ts";
import { compiledFilter } from "../evaluate/fits.ts";
import { verdictOf } from "../evaluate/tests.ts";
import { readsOf } from "../reads.ts";
import { viewOf } from "../view.ts";

/** False only if it does not fit, given that no effect has changed it. */
export function mayFit(game: Game, ctx: Frame, filter: Filter, object: GameObject): boolean {
  const you = viewOf(game).appearances.controllers.size > 0 ? null : ctx.controller;
  return verdictOf(compiledFilter(filter).test, object, you) !== false;
}

/** False only if it is not among those selected, given that no effect has changed it. */
export function mayInclude(game: Game, ctx: Frame, selector: Selector, object: GameObject): boolean {
  switch (selector.kind) {
    case "self":
      return false;
    case "attached":
      return objectOf(game, ctx.source).attachedTo === object.id;
    case "union":
      return selector.of.some((part) => mayInclude(game, ctx, part, object));
    case "each":
      return mayFit(game, ctx, selector.filter, object);
    default:
      return true;
  }
}

/** False only if no effect applies to its printed values, in which case none can apply in a later layer either. */
export function mayBeAffected(game: Game, id: ObjectId): boolean {
  const object = objectOf(game, id);
  const { isPresent, effects } = viewOf(game);
  if (!game.usesCaches || !isPresent || object.baseline.abilities.modifies || object.counters !== NO_COUNTERS)
    return true;
  if (game.state.effects.some(({ affected }) => affected.includes(id))) return true;
  return effects.some(({ ability, ctx, node }) => ability && mayInclude(game, ctx, node.affected, object));
}

/** Whether every other object is what it would be without this one, which has just come into its zone. */
export function changesNothingElse(game: Game, object: GameObject): boolean {
  if (object.attachedTo !== null || object.nature === "emblem" || mayBeAffected(game, object.id)) return false;
  const mayCount = (ctx: Frame, part: object | undefined): boolean =>
    part !== undefined && readsOf(game, part).filters.some((filter) => mayFit(game, ctx, filter, object));
  return !viewOf(game).effects.some(
    ({ ctx, node, ability }) =>
      mayCount(ctx, node.affected) || mayCount(ctx, node.changes) || mayCount(ctx, ability?.condition),
  );
}
