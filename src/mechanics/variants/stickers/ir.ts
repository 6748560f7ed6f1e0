import type { Amount } from "../../../ir/amount.ts";
import type { CompiledCard } from "../../../ir/card.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Modification } from "../../../ir/static.ts";
import type { Comparison } from "../../../ir/terms.ts";

export type StickerSort = "name" | "ability" | "power and toughness" | "art";

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** A line of a sticker sheet (123.2): a sticker, with its ticket cost. */
    sticker: { tickets: number; does: Modification<"gainAbilities" | "stickerSize"> };
  }
  interface ModificationKinds {
    /** 123.8 */
    stickerSize: { power: number; toughness: number };
    /** 123.6c: `position` is how many words come before it. */
    stickerWord: { word: string; position: number };
    /** 123.7a */
    gainStickerAbilities: { on: Selector };
  }
}
declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 123.3. With `upTo`, any number up to that. With `freeUpTo`, one that costs no more than that, for nothing. */
    putSticker: { on: Selector; sort?: StickerSort; upTo?: number; freeUpTo?: Amount };
  }
}
declare module "../../../ir/amount.ts" {
  interface MeasureKinds {
    /** How many of its stickers are such. `initial` is that they begin with the chosen letter. */
    stickers: {
      sort?: StickerSort;
      letters?: { readonly comparison: Comparison; readonly amount: Amount };
      initial?: true;
    };
    /** 123.6d, 123.8a: the total over its stickers of a printed number, or of how often a letter is there. */
    onStickers: { total: "power" | "toughness" | { readonly letter: string } };
  }
  interface AmountKinds {
    /** 123.6e, of the sticker that this ability has just put on something. */
    uniqueVowels: NoFields;
  }
}
declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `player` and `object`, and `amount` with the sticker's place among that player's. */
    putsSticker: { player: Filter; object?: Filter; sort?: StickerSort };
  }
}
declare module "../../../ir/condition.ts" {
  interface ConditionKinds {
    /** Of the sticker of the trigger event. */
    stickerIs: { sort: StickerSort };
  }
}

export const isStickerSheet = ({ whole }: CompiledCard): boolean => whole.types.length === 0;
