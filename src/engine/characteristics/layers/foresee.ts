import type { Game } from "../../game.ts";
import type { ObjectId } from "../../state/ids.ts";
import type { Known } from "../../state/object.ts";
import { objectOf } from "../../state/read.ts";
import { updateObject } from "../../state/write.ts";
import { asOf, lastKnownInformation, noAppearances, unchanged } from "../view.ts";
import { appearanceAlone } from "./amend.ts";
import type { LayerEffect } from "./layer-effects.ts";
import { applyLayers, type LayerStep, layerEffects } from "./layers.ts";
import { mayBeAffected } from "./unaffected.ts";

/** 614.12: works out what an arriving permanent would be on the battlefield, so that it can be asked about as that. */
export function foresee(game: Game, arriving: ObjectId): void {
  updateObject(game, arriving, { known: null, timestamp: game.state.clock + 1 });
  const look = (): Known => lastKnownInformation(game, arriving, game.state.clock);
  const own = mayBeAffected(game, arriving) ? appearanceAlone(game, objectOf(game, arriving)) : unchanged(game);
  const known = own ? asOf(game, own, look) : withLayers(game, look, arriving);
  updateObject(game, arriving, { known });
}

/** The effects that there are, with one that `arriving` would bring, and each step by which one changes an object. */
export function traceLayers(game: Game, arriving?: ObjectId): { effects: readonly LayerEffect[]; steps: LayerStep[] } {
  const steps: LayerStep[] = [];
  return { effects: withLayers(game, (effects) => effects, arriving, steps), steps };
}

/** Each effect that makes an object what it is, in the order in which they apply. */
export function layerSteps(game: Game, id: ObjectId): LayerStep[] {
  const arriving = objectOf(game, id).presence === "arriving" ? id : undefined;
  return traceLayers(game, arriving).steps.filter((step) => step.object === id);
}

function withLayers<T>(
  game: Game,
  work: (effects: readonly LayerEffect[]) => T,
  arriving?: ObjectId,
  trace?: LayerStep[],
): T {
  const effects = asOf(game, unchanged(game), () => layerEffects(game, arriving));
  const appearances = effects.length > 0 ? noAppearances(game) : unchanged(game);
  return asOf(game, appearances, () => {
    applyLayers(game, effects, appearances, arriving, trace);
    return work(effects);
  });
}
