/** The record of what is worked out from the state and kept until a write outdates it. */

import type { EarlierIndex } from "../characteristics/ability-index.ts";
import type { ByTrait } from "../characteristics/by-trait.ts";
import type { LayerEffect } from "../characteristics/layers/layer-effects.ts";
import type { Application } from "../characteristics/layers/layers.ts";
import type { Appearances, Index } from "../characteristics/view.ts";
import type { KeptMana } from "../mana/cache.ts";
import type { ManaSources } from "../mana/sources.ts";
import type { Action } from "../turn/actions.ts";
import type { KeptByPlayer } from "./kept-by-player.ts";
import type { StateParts } from "./parts.ts";
import { EVERYTHING } from "./parts.ts";

export interface View {
  appearances: Appearances;
  /** This and the next are built when first needed. */
  index: Index | null;
  byTrait: ByTrait | null;
  /** The same two from an earlier view to which this one only adds objects. They are extended, and not built again. */
  earlierIndex: EarlierIndex | null;
  earlierByTrait: ByTrait | null;

  /** It shows the game as it is, and is whole: not another moment, and not still being built. */
  isPresent: boolean;
  /** What its effects read. A write to any of these parts drops the view. */
  reads: StateParts;
  /** What has been written since the `afterChanges` hooks last ran. */
  changedSinceHooks: StateParts;
  /** What has been written since a check for state-based actions last found none. */
  changedSinceCheck: StateParts;
  /** What the last check of the permanents for state-based actions read. */
  permanentsCheckReads: StateParts;
  /** The place of the first permanent that state-based actions must check: those before it have not changed. */
  firstPermanentToCheck: number;
  /** The effects that made it. Those of counters that change power and toughness may be out of date. */
  effects: readonly LayerEffect[];
  /** The order in which its static abilities applied. Null unless the view can be amended. */
  order: readonly Application[] | null;
  mana: KeptMana | null;
  /** The parts that have been written since `mana` was last used. */
  changedSinceManaLookup: StateParts;
  readonly manaSources: KeptByPlayer<ManaSources>;
  readonly candidates: KeptByPlayer<readonly Action[]>;
  /** What the list of candidates that is being made has read. */
  candidatesRead: StateParts;
}

const NOTHING: readonly never[] = [];

export function newView(appearances: Appearances, index: Index | null = null): View {
  return {
    appearances,
    index,
    byTrait: null,
    earlierIndex: null,
    earlierByTrait: null,
    firstPermanentToCheck: 0,
    isPresent: false,
    reads: EVERYTHING,
    changedSinceHooks: EVERYTHING,
    changedSinceCheck: EVERYTHING,
    permanentsCheckReads: EVERYTHING,
    effects: NOTHING,
    order: null,
    mana: null,
    changedSinceManaLookup: 0,
    manaSources: [],
    candidates: [],
    candidatesRead: 0,
  };
}

/** What objects look like carries over to a copy of the game. The index does not, since its contexts hold the game. */
export function forkView(view: View | null): View | null {
  if (!view?.isPresent) return null;
  const copy = withSameLayers(view);
  copy.byTrait = view.byTrait;
  return copy;
}

export function withSameLayers({ appearances, reads, effects, order }: View): View {
  const view = newView(appearances);
  view.isPresent = true;
  view.reads = reads;
  view.effects = effects;
  view.order = order;
  return view;
}

export function atClock({ changed, copiable, controllers, grants }: Appearances, clock: number): Appearances {
  return { clock, changed, copiable, controllers, grants };
}
