import type { Game } from "../game.ts";
import type { ObjectId } from "../state/ids.ts";
import { updateObject } from "../state/write.ts";
import { applyLayers, type LayerStep } from "./layers.ts";
import { asOf, emptyView, lastKnownInformation } from "./view.ts";

/** 614.12: works out what an arriving permanent would be on the battlefield, so that it can be asked about as that. */
export function foresee(game: Game, arriving: ObjectId): void {
  updateObject(game, arriving, { known: null, timestamp: game.state.clock + 1 });
  const { appearances } = emptyView(game);
  const known = asOf(game, appearances, () => {
    applyLayers(game, appearances, arriving);
    return lastKnownInformation(game, arriving, game.state.clock);
  });
  updateObject(game, arriving, { known });
}

/** Each effect that makes an object what it is, in the order in which they apply. */
export function layerSteps(game: Game, id: ObjectId): LayerStep[] {
  const steps: LayerStep[] = [];
  const { appearances } = emptyView(game);
  asOf(game, appearances, () => applyLayers(game, appearances, undefined, steps));
  return steps.filter((step) => step.object === id);
}
