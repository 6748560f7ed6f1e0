import { type Characteristics, NO_CHARACTERISTICS } from "../../ir/card.ts";
import type { Cost } from "../../ir/cost.ts";
import type { Effect } from "../../ir/effect.ts";
import type { Filter } from "../../ir/filter.ts";
import type { NoFields } from "../../ir/node.ts";
import type { Selector } from "../../ir/selector.ts";
import type { Modification } from "../../ir/static.ts";

/** 708.2a */
export const FACE_DOWN: Characteristics = { ...NO_CHARACTERISTICS, types: ["Creature"], power: 2, toughness: 2 };

export type MorphWord = "morph" | "megamorph" | "disguise";

declare module "../../ir/static.ts" {
  /** These are read off what a face-down permanent would be face up. */
  interface StaticKinds {
    /** 702.37e, 702.168d */
    ownTurnUp: { word: MorphWord; cost: Cost };
    /** 708.11 */
    asTurnedFaceUp: { effect: Effect };
  }
}

declare module "../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.40a, or with ward in `as` 701.58a. */
    manifest: { cards: Selector; as: Characteristics; tapped?: true };
    /** 701.62a */
    manifestDread: NoFields;
    turnFaceUp: { objects: Selector };
    /** `listed` is what the text says that they are then (708.2). */
    turnFaceDown: { objects: Selector; listed?: readonly Modification[] };
    /** 708.3 */
    putFaceDown: { cards: Selector; listed?: readonly Modification[]; tapped?: true; underOwner?: true };
  }
}

declare module "../../ir/filter.ts" {
  interface FilterKinds {
    faceDown: NoFields;
  }
}

declare module "../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `object`, and `player` with who turned it. */
    turnedFaceUp: { object: Filter; player?: Filter };
    /** Fills `object`. */
    turnedFaceDown: { object: Filter };
  }
}

declare module "../actions/keyword-action/ir.ts" {
  interface KeywordActions {
    manifest: true;
    cloak: true;
    "manifest dread": true;
  }
}
