import type { Ability } from "../../../ir/ability.ts";
import type { Duration } from "../../../ir/duration.ts";
import type { Selector } from "../../../ir/selector.ts";

export type WordSort = "color word" | "basic land type" | "creature type";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 612.2: the actor picks a word of one of the sorts and, unless `to` says, another of that sort which is not `barred`. */
    changeText: { of: Selector; sorts: readonly WordSort[]; to?: string; barred?: string; duration: Duration };
    /** 612.5 */
    exchangeTextBoxes: { of: Selector; duration: Duration };
  }
}
declare module "../../../ir/static.ts" {
  interface ModificationKinds {
    /** 612.6 */
    takeFullText: { of: Selector; plus: { readonly abilities: readonly Ability[] } };
    takeTextBox: { abilities: readonly Ability[] };
    replaceWord: { from: string; to: string };
  }
}
