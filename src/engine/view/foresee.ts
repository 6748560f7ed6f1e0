import type { Selector } from "../../ir/selector.ts";
import type { Context } from "../context.ts";
import { compiledFilter } from "../evaluate/fits.ts";
import { verdictOf } from "../evaluate/tests.ts";
import type { Game } from "../game.ts";
import type { ObjectId } from "../state/ids.ts";
import type { GameObject, Known } from "../state/object.ts";
import { NO_COUNTERS } from "../state/object.ts";
import { objectOf } from "../state/read.ts";
import { updateObject } from "../state/write.ts";
import { applyLayers, type LayerStep, layerEffects } from "./layers.ts";
import { asOf, lastKnownInformation, noAppearances, unchanged, viewOf } from "./view.ts";

/** False only if it is not among those selected, given that no effect has changed it. */
function mayInclude(game: Game, ctx: Context, selector: Selector, object: GameObject): boolean {
  switch (selector.kind) {
    case "self":
      return false;
    case "attached":
      return objectOf(game, ctx.source).attachedTo === object.id;
    case "union":
      return selector.of.some((part) => mayInclude(game, ctx, part, object));
    case "each": {
      const you = viewOf(game).appearances.controllers.size > 0 ? null : ctx.controller;
      return verdictOf(compiledFilter(selector.filter).test, object, ctx, you) !== false;
    }
    default:
      return true;
  }
}

/** If no effect applies to it as it is, none comes to, and the layers need not be gone through. */
function mayBeAffected(game: Game, id: ObjectId): boolean {
  const object = objectOf(game, id);
  const { isPresent, effects } = viewOf(game);
  if (!isPresent || object.makeup.abilities.modifies || object.counters !== NO_COUNTERS) return true;
  if (game.state.effects.some(({ affected }) => affected.includes(id))) return true;
  return effects.some(({ ability, ctx, node }) => ability && mayInclude(game, ctx, node.affected, object));
}

/** 614.12: works out what an arriving permanent would be on the battlefield, so that it can be asked about as that. */
export function foresee(game: Game, arriving: ObjectId): void {
  updateObject(game, arriving, { known: null, timestamp: game.state.clock + 1 });
  const look = (): Known => lastKnownInformation(game, arriving, game.state.clock);
  const known = mayBeAffected(game, arriving) ? withLayers(game, look, arriving) : asOf(game, unchanged(game), look);
  updateObject(game, arriving, { known });
}

/** Each effect that makes an object what it is, in the order in which they apply. */
export function layerSteps(game: Game, id: ObjectId): LayerStep[] {
  const steps: LayerStep[] = [];
  withLayers(game, () => undefined, undefined, steps);
  return steps.filter((step) => step.object === id);
}

function withLayers<T>(game: Game, work: () => T, arriving?: ObjectId, trace?: LayerStep[]): T {
  const effects = asOf(game, unchanged(game), () => layerEffects(game, arriving));
  const appearances = effects.length > 0 ? noAppearances(game) : unchanged(game);
  return asOf(game, appearances, () => {
    applyLayers(game, effects, appearances, arriving, trace);
    return work();
  });
}
