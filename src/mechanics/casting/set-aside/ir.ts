import type { Cost } from "../../../ir/cost.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";

/** Why a card in exile can be cast on a later turn. */
export type SetAside = "foretold" | "plotted" | "warped";

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** 116.2e, 116.2f, 116.2h, 116.2k: a special action for a card in its owner's hand. */
    specialAction: { word: "suspend" | "foretell" | "plot" | "discard"; cost: Cost; effect: Effect; leastX?: number };
    /** 702.170f: the ability's controller may plot these cards though they are not in a hand. */
    mayPlot: { cards: Selector };
    /** Of the ability's controller. */
    foretellsOnAnyTurn: NoFields;
  }
}

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** Those of the cards that are in exile become so. `cost` is the foretell cost. */
    setAside: { cards: Selector; as: SetAside; cost?: Cost };
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    setAside: { as: SetAside };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** With `player`, only the special action fits (702.143c). Fills `player` and `object`. */
    setsAside: { as: SetAside; player?: Filter; object?: Filter };
  }
}
